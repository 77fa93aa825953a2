# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

mkdir -p ../deep/down/below/www
mv data ../deep/down/below/www
slot=$PWD/save/file1.rmmzsave
cd ../deep/down/below

# opens FOLDER: it is the sample game, and a save in it finds its data.
opens() {
    run 0 dbcheck "$1"
    same "$out" "Nothing wrong in 18 files"
    mkdir "$1/save" && cp "$slot" "$1/save"
    run 0 saveinfo --json "$1/save/${slot##*/}"
    json .location.map.name '"Reedwick"'
}

# words NUMBER...: each in four bytes, lowest first.
words() {
    for word; do
        printf '%b' "$(printf '\\x%02x' $((word & 255)) $((word >> 8 & 255)) $((word >> 16)) 0)"
    done
}

# asar [UNPACKED]
asar() {
    local index='' offset=0 size unpacked
    for file in www/data/*; do
        size=$(wc -c <"$file")
        [[ ${file##*/} == "${1-}" ]] && unpacked=true || unpacked=false
        index+=",\"${file##*/}\":{\"unpacked\":$unpacked,\"size\":$size,\"offset\":\"$offset\"}"
        offset=$((offset + size))
    done
    index="{\"files\":{\"data\":{\"files\":{${index#,}}}}}"
    words 4 $((${#index} + 8)) $((${#index} + 4)) ${#index}
    printf %s "$index"
    cat www/data/*
}

games=$scratch/a/b/c
for root in nw/package.nw apk/assets electron/resources/app Game.app/Contents/Resources/app.nw; do
    mkdir -p "$games/$root" && cp -R www "$games/$root"
    opens "$games/${root%%/*}"
done

mkdir -p "$games/packed" "$games/asar/resources" "$games/boxed"
tar cf "$games/packed/package.nw" www
opens "$games/packed"
asar >"$games/asar/resources/app.asar"
opens "$games/asar"
# A member that is marked as unpacked is read from the folder beside the archive.
mkdir -p loose.asar.unpacked/data
sed 's/"Potion"/"Tonic"/' www/data/Items.json >loose.asar.unpacked/data/Items.json
asar Items.json >loose.asar
run 0 dbinfo --json loose.asar show item 1
json .name '"Tonic"'
head -c 100 "$games/asar/resources/app.asar" >cut.asar
run 2 dbcheck cut.asar
has "$err" "cut short"
echo MZ >"$games/boxed/Game.exe"
run 2 dbcheck "$games/boxed"
has "$err" "Game.exe may be encrypted"

# js/ is beside the link, and not beside the folder that it leads to.
mkdir -p linked/js/plugins
ln -s ../www/data linked/data
touch linked/js/plugins/Other.js
echo "var \$plugins = [{\"name\":\"Gone\",\"status\":true}];" >linked/js/plugins.js
run 1 dbcheck linked/data
has "$out" 'plugin "Gone" is on'

# MZ plays only .ogg; MV plays .m4a on a phone.
mkdir -p www/audio/se
touch www/audio/se/Bell.m4a
jq -c '.sounds[0].name = "Bell"' www/data/System.json >system.json
cp system.json www/data/System.json
out=$(dbcheck --all www) || true
has "$out" "Bell.ogg does not exist"
jq -c 'del(.advanced, .battleSystem)' system.json >www/data/System.json
out=$(dbcheck --all www) || true
lacks "$out" "Bell.ogg"

gzip <www/data/Items.json >items && mv items www/data/Items.json
base64 <www/data/Skills.json >skills && mv skills www/data/Skills.json
run 1 dbcheck www
has "$out" "not JSON: it is compressed with gzip, so it was not checked"
has "$out" "in base64"
run 2 dbinfo www show item 1
has "$err" "compressed with gzip"
