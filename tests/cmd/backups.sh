# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# Stepping through backups. Undo follows links that the user made, and takes no orders from one.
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

gold() { saveinfo --json "$1" | jq .gold; }
price() { jq '.[1].price' "$1"; }

# walk OPTION GOLD...: each option in turn must leave save1.json with that gold.
walk() {
    while (($#)); do
        run 0 saveedit "$1" save1.json
        same "$(gold save1.json)" "$2"
        shift 2
    done
}

for amount in 1 2 3; do
    run 0 saveedit save1.json gold $amount
done
run 0 saveedit --backups save1.json
has "$out" 'edit: gold 2'
walk --undo 2 --undo 1 --undo 1250
run 2 saveedit --undo save1.json
has "$err" 'nothing to undo'
walk --redo 1 --redo 2 --undo 1 --redo 2
run 0 saveedit save1.json gold 4
run 2 saveedit --redo save1.json
has "$err" 'nothing to redo'
walk --undo 2 --undo 1 --restore=3 2 --undo 1

# After later play only --restore writes, and it keeps what it replaces.
run 0 saveedit --no-backup save1.json gold 5
run 1 saveedit --undo save1.json
run 1 saveedit --redo save1.json
walk --restore=1 1250 --prune=1 1250 --restore=1 5
run 2 saveedit --restore 3 save1.json
run 2 saveedit --undo --prune 0 save1.json
run 0 saveedit --backups save1.json
same "$(awk '{ print $1, $3 }' <<<"$out")" $'1 restore:\n2 restore:'

# A backup's file is read as a save, and never written.
backup=$(awk 'NR == 1 { print $NF }' <<<"$out")
same "$(gold "$backup")" 5
run 0 savecheck "$backup"
run 2 saveedit "$backup" gold 6
has "$err" 'a backup cannot be changed'

# Restoring a slot takes its entry from the later write that changed it.
run 0 saveedit save/file1.rmmzsave gold 1
run 0 saveedit save/file1.rmmzsave leader Bram
run 0 saveedit --restore 1 save/file1.rmmzsave
diff -r -x .rpgkit save "$SOURCE_DIR/samples/save"

# Each data folder has its own series, and restoring covers the tables of later writes.
cp -R data data_en
run 0 dbedit data set item 1 price 7
run 0 dbedit data_en set item 1 price 8
run 0 dbedit data set weapon 1 price 9
run 0 dbedit data --backups
has "$out" 'edit: item 1 "Potion": price 40 -> 7'
same "$(wc -l <<<"$out")" 2
run 0 dbedit data --restore 1
diff -r data "$SOURCE_DIR/samples/data"
same "$(price data_en/Items.json)" 8

# The first release filed the backups of every data folder under one name.
mv .rpgkit/data_en/*.tar .rpgkit/database.00000001.20270101T000000Z.tar
run 0 dbedit data --prune 0
run 0 dbedit data_en --undo
same "$(price data_en/Items.json)" 40
rm -r .rpgkit save/.rpgkit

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
