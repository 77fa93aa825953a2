# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

global=save/global.rmmzsave
raw() { saveinfo --get "$1" "$2"; }
cp -R save before

# A copy takes its source's entry, plugin keys included.
saveconv --to json $global | jq -c '.[1].chapter = "II"' | saveconv --to mz - -o $global
cp $global before/
run 0 saveedit -n --to-slot 5 save/file1.rmmzsave
has "$out" "would write slot 5"
[[ ! -e save/file5.rmmzsave ]] || fail "-n wrote a file"
run 0 saveedit --to-slot 5 save/file1.rmmzsave 'gold 9' 'leader Bram'
cmp before/file1.rmmzsave save/file1.rmmzsave
same "$(raw /system/_savefileId save/file5.rmmzsave) $(raw /party/_gold save/file5.rmmzsave)" "5 9"
run 0 raw "" $global
json '[.[3], .[5].chapter, .[5].faces[0][1], .[1].faces[0][1]]' '[null,"II",1,0]'
run 0 saveedit --undo save/file5.rmmzsave
diff -r -x .rpgkit before save

# Undo takes back one slot's entry, whatever was written since.
run 0 saveedit --to-slot 2 save/file1.rmmzsave
has "$out" "over the save that was there"
run 0 saveedit --to-slot 3 save/file1.rmmzsave
run 0 saveedit --undo save/file2.rmmzsave
cmp before/file2.rmmzsave save/file2.rmmzsave
run 0 raw "" $global
json '[.[2].playtime, .[3].playtime]' '["02:41:09","01:23:45"]'
run 0 saveedit --undo save/file3.rmmzsave

for slot in 0 20; do
    run 1 saveedit --to-slot $slot save/file1.rmmzsave
    has "$err" "lists slots 1 to 19"
done
run 0 saveedit -n --force --to-slot 20 save/file1.rmmzsave
run 1 saveedit --force --to-slot 2000000000 save/file1.rmmzsave
run 1 saveedit --to-slot 2 save1.json

# A missing global file is built as the game would build it; a damaged one is left alone.
wanted=$(raw /1 save-mv/global.rpgsave | jq -c 'del(.timestamp)')
rm save-mv/global.rpgsave
run 0 saveedit --to-slot 20 save-mv/file1.rpgsave
run 0 raw /20 save-mv/global.rpgsave
json 'del(.timestamp)' "$wanted"
run 0 saveinfo save-mv
has "$out" $'01:23:45  *\n  20'
run 0 saveedit --to-slot 1 save-mv/file1.rpgsave
run 0 saveinfo save-mv
lacks "$out" "*"
echo damaged >save-mv/global.rpgsave
run 2 saveedit --to-slot 2 save-mv/file1.rpgsave
same "$(<save-mv/global.rpgsave)" damaged

# Wide characters take two columns.
saveconv --to json before/file1.rmmzsave | sed 's/"Ada"/"勇者たち"/' >wide.json
mkdir wide
saveconv --to mz wide.json -o wide/file1.rmmzsave
cp save/file2.rmmzsave $global wide
run 0 saveinfo wide
has "$out" "勇者たち, Bram"
same "$(while read -r; do wc -L <<<"$REPLY"; done <<<"$out" | sort -u | wc -l)" 1

# Several saves: all or none, and each once.
echo 'gold -2000' >script
run 1 saveedit -f script save/file2.rmmzsave save/file1.rmmzsave
has "$err" "no save was written"
cmp before/file2.rmmzsave save/file2.rmmzsave
run 2 saveedit save/file2.rmmzsave save/absent.rmmzsave 'gold +1'
cmp before/file2.rmmzsave save/file2.rmmzsave
run 0 saveedit save ./save/file1.rmmzsave gold +1
same "$out" $'save/file1.rmmzsave\n  gold: 1250 -> 1251\nsave/file2.rmmzsave\n  gold: 3480 -> 3481'
run 1 saveedit save1.json 'glod +1'
has "$err" gold
chmod a-w save/file2.rmmzsave
run 2 saveedit save save1.json 'gold +1'
has "$out" "1251 -> 1252"
has "$err" $'file2.rmmzsave: not written\nsaveedit: save1.json: not written'
run 2 saveedit --to-slot 3 save

# -o onto the source keeps the global file in step.
run 0 saveedit -o ./save/file1.rmmzsave save/file1.rmmzsave 'leader Bram'
same "$(raw /1/faces/0/1 $global)" 1
run 2 saveedit $global 'gold 1'
has "$err" "global file"
run 0 saveedit $global 'set /1/playtime "00:00:01"'
same "$(raw /1/playtime $global)" '"00:00:01"'
run 0 flock save timeout 60 saveedit -n save 'gold +1'

# Nothing is quietly done to another slot than the one that was meant.
rm -rf save
cp -R before save
run 2 saveedit --slot 2 save 'gold 9'
has "$err" 'name a slot by its file'
run 0 savediff --slot 2 save1.json save1.json
run 1 saveedit -o save/file2.rmmzsave save1.json 'gold 9'
has "$err" 'stored as mz'
cp save/file1.rmmzsave save/file01.rmmzsave
run 0 saveedit save/file01.rmmzsave 'leader Bram'
diff -r -x .rpgkit -x file01.rmmzsave before save
ln -s save/file1.rmmzsave latest
run 0 saveedit latest 'leader Bram'
same "$(raw /1/faces/0/1 $global)" 1
run 0 saveedit --undo latest
diff -r -x .rpgkit -x file01.rmmzsave before save

for slot in 0 1; do saveconv --to bugfables-store --slot $slot bugfables/save0.dat -o store; done
run 0 saveedit --slot 1 -o other store 'gold 900'
run 0 saveedit --slot 0 -o other store 'gold 5'
run 1 saveedit -o other bugfables/save0.dat 'gold 3'
run 2 saveedit --undo --slot 1 other
same "$(raw /global/berries other)" $'5\n900'

# Output does not decide what is written: here its reader has gone, and then it is closed.
mkdir many
for slot in {1..19}; do cp before/file1.rmmzsave "many/file$slot.rmmzsave"; done
exec {gone}> >(:)
wait $!
saveedit many 'item all 9' 'weapon all 9' 'armor all 9' 'gold 22' >&"$gone" 2>&1 || true
same "$(saveinfo --json many | jq -sc 'map(.gold) | unique')" '[22]'
saveedit many 'item all 8' 'weapon all 8' 'armor all 8' 'gold 23' >&- 2>&- || true
same "$(saveinfo --json many | jq -sc 'map(.gold) | unique')" '[23]'

# Slots with a prefix, which a player's copy does not make.
mkdir prefixed
cp before/file1.rmmzsave prefixed/Gamefile1.rmmzsave
cp before/file1.rmmzsave prefixed/old-file1.rmmzsave
cp before/global.rmmzsave prefixed/Gameglobal.rmmzsave
run 0 saveedit --to-slot 10 prefixed/Gamefile1.rmmzsave
run 0 saveedit --to-slot 4 prefixed/old-file1.rmmzsave
same "$(raw /4/playtime prefixed/Gameglobal.rmmzsave)" '"01:23:45"'
run 0 saveedit prefixed 'gold 1'
same "$(grep -v gold <<<"$out" | xargs)" "$(echo prefixed/Gamefile{1,4,10}.rmmzsave)"

# Slots that a plugin names are found, but none is added.
mkdir -p story/save story/js
cp -R data story
cp before/file1.rmmzsave story/save/story1.rmmzsave
cp before/global.rmmzsave story/save/index.rmmzsave
run 0 saveinfo --json story
json .gold 1250
run 1 saveedit --to-slot 2 story/save/story1.rmmzsave
has "$err" "a plugin may name them"
cat >story/js/plugins.js <<'END'
var $plugins = [{"name":"VisuMZ_1_SaveCore","status":true,
"parameters":{"Save:struct":"{\"FilenameFmt:str\":\"story%1\"}"}}];
END
run 1 saveedit --force --to-slot 2 story/save/story1.rmmzsave
has "$err" "story%1"
cp save-mv/file1.rpgsave save/other.rpgsave
run 1 saveedit --force --to-slot 3 save/other.rpgsave
has "$err" "a save of MV in the folder of a game of MZ"

# One kind of file does not replace another.
for target in save/file2.rmmzsave $global story/save/{story1,index}.rmmzsave; do
    run 1 saveconv --to mz data/Items.json -o "$target"
    has "$err" "cannot replace"
done
run 1 saveedit save/file1.rmmzsave 'gold 2' -o $global
run 1 saveconv --to mz $global -o save/file2.rmmzsave
cmp before/file2.rmmzsave save/file2.rmmzsave
cmp before/global.rmmzsave $global

# Other forms of a save, and of a folder's name.
for gold in 1 22 333 4444; do
    run 0 saveedit -o padded save-mv/file1.rpgsave "gold $gold"
    same "$(tr -d = <padded | raw /party/_gold -)" $gold
done
run 2 saveinfo - <<<eJyrrgUAAXUA+Q==
has "$err" "base64 of zlib"
run 2 saveinfo - <<<'{"RPG File1":"N4XyA==="}'
has "$err" "browser's storage"
cp -R before $'caf\xe9'
run 0 saveedit $'caf\xe9' 'gold 5'
run 0 savecheck $'caf\xe9'
same "$(saveinfo --json $'caf\xe9' | iconv -f UTF-8 -t UTF-8 | jq -sc 'map(.gold)')" '[5,5]'
