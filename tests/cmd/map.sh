# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# change FILE FILTER: rewrites a data file through jq.
change() {
    jq -c "$2" "data/$1.json" >changed.json
    mv changed.json "data/$1.json"
}

run 0 dbinfo data map Reedwick
has "$out" $'As in a new game'
has "$out" $'\n     0    5    10   15   20\n'
has "$out" $'  event 2 "Inn door", page 1: to map 2 '
has "$out" $'Event 4 "Carpenter" at (15, 5)\n  page 1, action button,'
has "$out" $'    needs switch 14 Bridge fixed\n      turned on by map 1 "Reedwick", event 4 "Carpenter", page 3'
has "$out" $'needs switch 15 Beacon lit\n      not set here or in a common event; try --everywhere'

run 0 dbinfo data map 1 --event 7 --everywhere
has "$out" $'needs switch 15 Beacon lit\n      turned on by map 4 '
lacks "$out" Carpenter
run 2 dbinfo data map 1 --event 8
has "$err" 'map 1 has no event 8'

run 0 dbinfo --json data map 1 --save save1.json
json '[.events[].page]' '[2,1,1,2,2,2,1]'
json '[.events[3].pages[].status]' '["overridden","active","waiting","waiting"]'
json '.drawing.rows | [length, (.[4] | .[5:6]), (.[5] | .[15:16])]' "[$(jq .height data/Map001.json),\"X\",\"E\"]"
json '.drawing.rows[7][12:13]' '"@"'

jq -c '.map._events[4]._x = 16 | .map._events[2]._erased = true' save1.json >moved.json
run 0 dbinfo data map --save moved.json
has "$out" 'Event 4 "Carpenter" at (15, 5), now at (16, 5)'
has "$out" 'event 2 "Inn door", page 1 (inactive)'
run 0 dbinfo --json data map 2 --save moved.json
json '[.player, .events[3].position]' '[null,null]'

change Tilesets '.[2] = (.[1] | .id = 2 | .flags |= map(0))'
jq -c '.map._tilesetId = 2' save1.json >retiled.json
run 0 dbinfo --json data map --save retiled.json
json '[.tileset.id, .drawing.rows[0][:3]]' '[2,"..."]'
run 0 saveedit retiled.json 'teleport 3 1 8'
run 0 dbinfo --json data map --save retiled.json
json '[.id, .tileset.id, .events[0].position]' "[3,$(jq .tilesetId data/Map003.json),null]"

change CommonEvents '.[1].list = [{code: 123, indent: 0, parameters: ["A", 0]}]'
change Map003 '.events[3].pages[0].list = [{code: 117, indent: 0, parameters: [1]}]'
run 0 dbinfo --json data map 3
json '[.events[2, 3].pages[1].conditions[0].setters[].where | split(" \"")[0]]' '["common event 1","map 3"]'

cp data/Map001.json data/Map077.json
run 0 dbinfo data map 77
has "$out" 'Map 77 (not in MapInfos)'
run 2 dbinfo data map 78
has "$err" 'map 78 does not exist'

change Map077 '.data |= .[:700]'
run 0 dbinfo --json data map 77
json '.drawing.problem' null
for size in '.width = 2000000000 | .height = 2000000000' '.width = -4' '.height = 0' 'del(.width)'; do
    change Map077 "$size"
    run 0 dbinfo data map 77
    has "$out" 'Not drawn: '
    has "$out" Carpenter
done

echo '{' >data/Map002.json
run 0 dbinfo data map 1
same "$err" ''
run 0 dbinfo data map 1 --everywhere
has "$err" 'Map002.json: not searched'
run 2 dbinfo data map 2
