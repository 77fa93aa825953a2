# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# change FILE FILTER: rewrites a data file through jq.
change() {
    jq -c "$2" "data/$1.json" >changed.json
    mv changed.json "data/$1.json"
}

# detail FIELD LINES: what show --json gave for a field.
detail() { json "[.details[] | select(.field == \"$1\").lines[]]" "$2"; }

places() { json '[.uses[] | "\(.file)#\(.pointer) \(.access)"]' "$1"; }

for table in actors classes skills items weapons armors enemies troops states animations tilesets \
    common-events maps switches variables elements skill-types weapon-types armor-types \
    equipment-types; do
    run 0 dbinfo --json data list "$table"
    json '.records[0].id' 1
    json '[.columns[].key] == (.records[0] | keys_unsorted)' true
    name=$(jq '.records[0].name' <<<"$out")
    run 0 dbinfo --json data show "$table" 1
    json .name "$name"
done

run 0 dbinfo data list items
has "$out" $'Id  Name            Type      Price  Scope          Usable\n'
has "$out" $'\n 3  Smelling Salts  regular     200  one dead ally  always\n'
run 0 dbinfo --json data list common-events
json '[.records[0, 2] | .switch.name]' '[null,"In the marsh"]'

run 0 dbinfo --json data show weapon "hero's sword"
detail price '["0 G, cannot be sold"]'
detail params '["Attack +34, Agility +4, Luck +8"]'
json '[.wearers[] | map(.id)]' '[[1,2,3,6],[1,2,3]]'
json .record "$(jq -c '.[4]' data/Weapons.json)"
run 0 dbinfo data show item 3
has "$out" $'Price        200 G, sells for 100 G\n'
has "$out" $'100% chance\n             recover HP: 25% of the maximum\n'
run 0 dbinfo --json data show skill Flare
detail damage '["HP damage: 25 + a.mat * 2 - b.mdf","variance 10%, element Fire (#2)"]'
run 0 dbinfo --json data show class Scout
detail learnings '["level 1: Head Start (#3)","level 6: Double Cut (#4)","level 14: Nettle Edge (#7)"]'

run 0 dbinfo data uses switch "story begun"
has "$out" 'write: map 1 "Reedwick", event 1 "Opening", page 1, command 10 (Control Switches)'
same "${out##*$'\n'}" 'switch 1 "Story begun": 1 read, 1 write'
run 0 dbinfo --json data uses variable 2
json '.uses[0] | [.file, .line, .column, .access, .reads]' '["CommonEvents.json",3,229,"write",true]'
json '[.uses[] | select(.file == "Items.json") | .pointer, .access]' '["/7/damage/formula","read"]'
run 0 dbinfo data uses state 1
has "$out" "the engine itself uses it as death"
run 1 dbinfo data uses switch 900
same "$out" "switch 900 (missing): no uses found"

run 0 dbinfo --json -j1 data uses asset heroes
json '[.uses[].asset] | unique' '["img/characters/Heroes","img/faces/Heroes"]'
uses=$(jq -c .uses <<<"$out")
tar czf game.tar.gz data
run 0 dbinfo --json -j4 game.tar.gz uses asset heroes
json .uses "$uses"
run 0 dbinfo --json data uses asset img/faces/Heroes.png
json '[.uses[].asset] | unique' '["img/faces/Heroes"]'
run 1 dbinfo data uses asset eroes
run 1 dbinfo data uses asset Heroes2
change System '.optSideView = true'
run 0 dbinfo data uses asset sv_enemies/Wisp
run 1 dbinfo data uses asset img/enemies/Wisp

# Odd values are put into words too, and a deleted id is still found.
change Enemies '.[3] += {
    traits: [{code: 22, dataId: 1, value: -0.07}, {code: 13, dataId: 99, value: 0.5},
        {code: 64, dataId: 9, value: 0}, {code: 70, dataId: 1, value: 2}],
    dropItems: [{kind: 0, dataId: 1, denominator: 1}, {kind: 2, dataId: 5, denominator: 4}],
    actions: ([[1, 2, 3], [2, 0, 0.5], [6, 900, 0], [1, 900, 0]] | map({skillId: 1, rating: 5,
        conditionType: .[0], conditionParam1: .[1], conditionParam2: .[2]}))}'
run 0 dbinfo --json data show enemy Wisp
detail dropItems '["weapon: Dagger (#5), 1 in 4"]'
has "$out" '"ex-parameter: Evasion -7%","state rate: state 99 (missing) x 50%"'
has "$out" '"party ability: unknown kind 9","unknown code 70: data 1, value 2"'
has "$out" 'rating 5, on turns 2 + 3*X","Attack (#1), rating 5, at 0% to 50% HP"'
has "$out" 'while switch 900 (missing) is on'
change CommonEvents '.[1].list = ([[899, 901], [901, 902]] |
    map({code: 121, indent: 0, parameters: (. + [0])})) + [{code: 0, indent: 0, parameters: []}]'
run 0 dbinfo --json data uses switch 900
places '["CommonEvents.json#/1/list/0/parameters/0 write","Enemies.json#/3/actions/2/conditionParam1 read"]'

# A script counts once for reading and once for writing, however often it names the id.
# shellcheck disable=SC2016 # The dollars are JavaScript's.
change CommonEvents '.[1].list[0:2] = [{code: 355, indent: 0, parameters:
    ["$gameVariables.setValue(900, $gameVariables.value(900) * $gameVariables.value(900))"]}] |
    .[2].list[0:0] = [{code: 101, indent: 0, parameters: ["", 0, 0, 2, ""]},
        {code: 401, indent: 0, parameters: ["\\V[900] of \\v[900]"]}]'
run 0 dbinfo --json data uses variable 900
json '[.uses[] | "\(.pointer) \(.access)"]' \
    '["/1/list/0/parameters/0 read","/1/list/0/parameters/0 write","/2/list/1/parameters/0 read"]'

# Wide characters align, blank rows wait to be asked for, and a name cannot drive the terminal.
change Tilesets '[null, .[1] + {name: ("川辺", "a\u001b[2J", ""), note: ""}]'
run 0 dbinfo data list tilesets
same "$out" $'Id  Name   Mode\n 1  川辺   area\n 2  a\uFFFD[2J  area'
run 0 dbinfo --all --json data list tilesets
json '.records | length' 3
for query in show uses; do
    change Map001 '.tilesetId = 2'
    run 0 dbinfo data "$query" tileset 2
    has "$out" '[2J'
    lacks "$out" $'\e'
done

# What cannot be read is said, and the rest is still searched.
echo '{"events":[' >data/Map003.json
echo '{}' >data/States.json
run 2 dbinfo --json data uses switch 1
json '[(.uses | length), .unreadable[].file]' '[2,"Map003.json","States.json"]'
has "$err" "data/Map003.json: not searched: "
run 2 dbinfo data list states
has "$err" "States.json: it holds no list of states"
rm data/Classes.json
run 0 dbinfo --json data show weapon 1
json .wearers null
has "$err" "Classes.json"

run 2 dbinfo data show item Potoin
has "$err" 'did you mean "Potion"?'
run 2 dbinfo data show item Smelling Salts
has "$err" "quote a name"
run 2 dbinfo list items
has "$err" "name the game before"
run 2 dbinfo data list things
run 2 dbinfo data uses switch 0
run 2 dbinfo nowhere list items
