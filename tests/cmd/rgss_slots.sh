# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"
cd ace

# slots: the name and number of each slot in the folder.
slots() { saveinfo --json . | jq -r '"\(.file | ltrimstr("./")):\(.slot)"' | paste -sd ' '; }

# Only the names that the game reads are slots.
for name in Save10 Save3 Save004 old-Save05 Autosave; do
    cp Save01.rvdata2 "$name.rvdata2"
done
same "$(slots)" "Autosave.rvdata2:0 Save01.rvdata2:1 Save02.rvdata2:2 Save10.rvdata2:10"
rm Save10.* Save3.* Save004.* old-* Autosave.*

# There is no global file, and none is missed or made.
run 0 saveinfo .
lacks "$out" "*"
run 0 saveinfo --json Save02.rvdata2
json '[.slot, .listed]' '[2,true]'
run 0 saveedit --to-slot 3 Save01.rvdata2
cmp Save01.rvdata2 Save03.rvdata2
run 0 saveedit --to-slot 16 Save01.rvdata2 'set /party/@gold 5'
run 0 saveinfo --json Save16.rvdata2
json .gold 5
same "$(echo ./*.rvdata2)" "./Save01.rvdata2 ./Save02.rvdata2 ./Save03.rvdata2 ./Save16.rvdata2"

# What a slot held comes back.
run 0 saveedit --to-slot 3 Save02.rvdata2
cmp Save02.rvdata2 Save03.rvdata2
run 0 saveedit --undo Save03.rvdata2
cmp Save01.rvdata2 Save03.rvdata2

# A slot past the engine's last needs force, or a later one that the game has written.
for slot in 0 17; do
    run 1 saveedit --to-slot "$slot" Save01.rvdata2
    has "$err" "the game lists slots 1 to 16, not $slot, unless a script adds it"
done
run 0 saveedit --force --to-slot 20 Save01.rvdata2
run 0 saveedit --to-slot 17 Save01.rvdata2

# A script may name the slots its own way.
mkdir ../renamed
cp Save01.rvdata2 ../renamed/Partie1.rvdata2
run 0 saveinfo ../renamed
lacks "$out" "global file"
run 0 saveinfo --json ../renamed
json .gold 1250
run 1 saveedit --to-slot 2 ../renamed/Partie1.rvdata2
has "$err" "files like Save01.rvdata2"

# Another engine's folder.
cp Save01.rvdata2 ../save
run 1 saveedit --to-slot 2 ../save/Save01.rvdata2
has "$err" "a save of VX Ace in the folder of a game of MZ"

# A save's game is the nearest of its own engine.
mkdir -p Saves/old && cp Save01.rvdata2 ../save/file1.rmmzsave Saves/old
run 0 saveinfo --json Saves/old/Save01.rvdata2
json .location.map.name '"Reedwick"'
rm -r Data/MapInfos.rvdata2
run 0 saveinfo --json Saves/old/file1.rmmzsave
json .location.map.name '"Reedwick"'
run 0 saveinfo --json ../save/Save01.rvdata2
json .location.map.name null
