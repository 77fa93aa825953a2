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
