# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# Writes that meet a signal or a failing system call.
. "$SOURCE_DIR/tests/cmd/common.bash"

strace -o /dev/null true 2>/dev/null || exit 77
# The leak checker cannot work under strace.
export ASAN_OPTIONS=detect_leaks=0

# inject CALLS FAULT COMMAND...
inject() { strace -o /dev/null -e "trace=$1" -e "inject=$1:$2" "${@:3}"; }
values() { jq -s -j '.[0][1].price, " ", .[1][1].price, " ", .[2].startX' data/{Items,Weapons,System}.json; }
litter() { find . -name '.rpgkit-*'; }

run 0 inject fchmod error=EIO saveedit save1.json gold 5
run 0 saveinfo --json save1.json
json .gold 5

edits=('set item 1 price 1' 'set weapon 1 price 2' 'set system startX 3')
old=$(values)
run 0 dbedit data set item 2 price 9

# A signal that can wait does.
run 143 inject /^rename signal=TERM:when=2 dbedit data "${edits[@]}"
same "$(values)" '1 2 3'
same "$(litter)" ''
run 0 dbedit data --undo

# A write that was killed before its first rename is dropped.
run 137 inject /^rename signal=KILL:when=1 dbedit data "${edits[@]}"
run 0 dbedit data --backups
same "$(values)" "$old"
same "$(litter)" ''

# After that it is finished, with its backup, wherever the game has been moved.
for rename in 2 3 4; do
    run 137 inject /^rename "signal=KILL:when=$rename" dbedit data "${edits[@]}"
    mv "$PWD" "$scratch/moved$rename"
    cd "$scratch/moved$rename"
    run 0 dbedit data 'set system startX 3'
    same "$out" 'nothing to change'
    same "$(values)" '1 2 3'
    same "$(litter)" ''
    run 0 dbedit data --undo
    same "$(values)" "$old"
done
run 0 dbedit data --undo
diff -r data "$SOURCE_DIR/samples/data"

# It is found in the data folder even if its first file is a link to elsewhere.
mkdir elsewhere
mv data/Items.json elsewhere
ln -s ../elsewhere/Items.json data
run 137 inject /^rename signal=KILL:when=2 dbedit data "${edits[@]}"
run 0 dbedit data 'set system startX 3'
same "$out" 'nothing to change'
same "$(values)" '1 2 3'
same "$(litter)" ''
