# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

run 0 saveinfo --has potion save1.json
same "$out" "yes: 7 in the bag"
run 0 saveinfo --has 'Thorn Dagger' save1.json
same "$out" "yes: 0 in the bag; worn by Cleo"
run 1 saveinfo --in-bag 'Thorn Dagger' save1.json
run 1 saveinfo --has "Hero's Sword" save1.json
same "$out" no
run 0 saveinfo --json --who-wears 'armor:Oak Shield' save1.json
json '[.answer, .item.kind, (.actors | map(.name))]' '[true,"armor",["Bram"]]'
run 2 saveinfo --has Potoin save1.json
has "$err" Potion
run 2 saveinfo --who-wears item:Potion save1.json

run 0 saveinfo --can-use Potion save1.json
run 0 saveedit -o empty.json save1.json 'item Potion 0'
run 1 saveinfo --can-use Potion save1.json empty.json
has "$out" "empty.json: no: Potion is not in the bag"

run 0 saveinfo --can-act save1.json
has "$out" "yes: Ada"
jq -c '(.actors._data[] | objects) += {_hp: 0, _states: [1]}' save1.json >down.json
run 1 saveinfo --can-act down.json
run 1 saveinfo --can-use Potion down.json
has "$out" "nobody in the party can move"
run 2 saveinfo --can-act - <save1.json
has "$err" --data

run 0 saveinfo --json --battle-test data
json '[.party[] | [.id, .level, .hp == .params.mhp]]' '[[1,5,true],[2,5,true]]'
json '[(.items | map(.count) | unique), .weapons, .party[1].equips[1].item.id]' '[[99],[],1]'

run 0 saveinfo save1.json
lacks "$out" "during an event"
jq -c '.map._interpreter += {_mapId: 1, _eventId: 1, _index: 0,
    _list: [{code: 201, indent: 0, parameters: [0, 2, 1, 1, 0, 0]}]}' save1.json >event.json
run 0 saveinfo event.json
has "$out" "Saved during an event: event 1"
has "$out" "with a transfer still ahead"
