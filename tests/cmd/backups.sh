# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# Undo follows links that the user made, and takes no orders from a backup.
. "$SOURCE_DIR/tests/cmd/common.bash"

# line FILE: the manifest's line for a file that still holds what a write left there.
line() {
    local checksum
    checksum=$(gzip -c <"$1" | tail -c 8 | od -An -tu4 -N4)
    echo "1 1 $(($(wc -c <"$1"))) $((checksum)) ${#1} $1"
}

# forge SUBJECT FILE...: a backup in this folder which says that each file held "planted".
forge() {
    local staged=$scratch/forged file
    rm -rf "$staged"
    mkdir -p "$staged/.rpgkit" "$staged/data" .rpgkit
    echo 'rpgkit-backup 1' >"$staged/.rpgkit/manifest"
    for file in "${@:2}"; do
        line "$file" >>"$staged/.rpgkit/manifest"
        echo planted >"$staged/$file"
    done
    tar -C "$staged" -cf ".rpgkit/$1.00000009.20270101T000000Z.tar" .rpgkit/manifest "${@:2}"
}

echo mine >"$scratch/victim"
cd save
ln -s "$scratch/victim" extra
forge file1.rmmzsave extra
run 2 saveedit --undo file1.rmmzsave
has "$err" 'would not have written'
forge file1.rmmzsave file1.rmmzsave extra
run 2 saveedit --undo file1.rmmzsave
has "$err" 'would not have written'
mv global.rmmzsave "$scratch"
mv extra global.rmmzsave
forge file1.rmmzsave file1.rmmzsave global.rmmzsave
run 2 saveedit --undo file1.rmmzsave
has "$err" 'a link to another file'
same "$(<"$scratch/victim")" mine

# A save and a global file that are kept elsewhere.
rm -r .rpgkit
ln -sf "$scratch/global.rmmzsave" global.rmmzsave
mv file1.rmmzsave "$scratch/mine.rmmzsave"
ln -s "$scratch/mine.rmmzsave" file1.rmmzsave
run 0 saveedit file1.rmmzsave leader Bram
run 1 cmp -s global.rmmzsave "$SOURCE_DIR/samples/save/global.rmmzsave"
run 0 saveedit --undo file1.rmmzsave
cmp "$scratch/mine.rmmzsave" "$SOURCE_DIR/samples/save/file1.rmmzsave"
cmp "$scratch/global.rmmzsave" "$SOURCE_DIR/samples/save/global.rmmzsave"

cd ..
forge database README.md
run 2 dbedit data --undo
has "$err" 'would not have written'
rm -r .rpgkit

# A data folder that is kept elsewhere.
mkdir "$scratch/kept"
mv data "$scratch/kept"
ln -s "$scratch/kept/data" data
run 0 dbedit data set item 1 price 7
same "$(jq '.[1].price' "$scratch/kept/data/Items.json")" 7
run 0 dbedit . --undo
cmp data/Items.json "$SOURCE_DIR/samples/data/Items.json"
