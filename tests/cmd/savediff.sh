# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

run 0 savediff --all save1.json save1.json
same "$out" ""
run 0 saveedit save1.json -o new.json 'gold +5' 'level Bram 20' 'unequip Bram Shield' 'steps 7'
run 1 savediff save1.json new.json
has "$out" "gold: 1250 -> 1255"
has "$out" "Bram: Shield: Oak Shield -> nothing"
lacks "$out" _steps
run 1 savediff --all - new.json <save1.json
has "$out" "/party/_steps: 1873 -> 7"
run 1 savediff --json save1.json new.json
json '.changes[0] | [.kind, .subject, .old, .new]' '["gold",null,1250,1255]'
json '.changes[] | select(.kind == "level") | [.subject.name, .new]' '["Bram",20]'

for pair in "save1.json new.json" "save/file2.rmmzsave save/file1.rmmzsave"; do
    read -r old new <<<"$pair"
    run 1 savediff --script "$old" "$new"
    printf '%s\n' "$out" >script
    run 0 saveedit -f script "$old" -o replayed
    run 0 savediff replayed "$new"
done

# Gear that no edit could put on is set in its slot.
jq -c '.actors._data[1]._equips[0] += {_dataClass: "armor", _itemId: 1}' save1.json >worn.json
run 1 savediff --script save1.json worn.json
printf '%s\n' "$out" >script
run 0 saveedit -f script save1.json -o replayed
same "$(jq -c '.actors._data[1]._equips[0] | [._dataClass, ._itemId]' replayed)" '["armor",1]'

# A name cannot start a line of its own, or drive the terminal.
run 0 saveedit save1.json -o odd.json 'set /actors/_data/1/_name "A\ngold 0\n\u001b\u009b\""'
run 1 savediff --script save1.json odd.json
lacks "$out" $'\ngold'
lacks "$out" $'\e'
printf '%s\n' "$out" >script
run 0 saveedit -f script save1.json -o replayed
run 0 savediff --all replayed odd.json

run 1 savediff --all save-mv/file1.rpgsave save/file2.rmmzsave
run 2 savediff save/global.rmmzsave save1.json
has "$err" "global file"
run 1 savediff --all save/global.rmmzsave save-mv/global.rpgsave
has "$out" '/1/globalId: absent -> "RPGMV"'
run 2 savediff save1.json missing
run 2 savediff save1.json

# What plugins keep is left out, but a note says where it changed.
jq -c '.system.quests = {done: []} | .party.same = 1' save1.json >before.json
jq -c '.system.quests.done = [3] | .actors._data[1]._jp = 5 | .party._steps = 1' before.json >after.json
run 0 savediff before.json after.json
has "$err" "left out, at /system/quests, /actors/_data/1/_jp;"
run 1 savediff --all before.json after.json
lacks "$err" "left out"
