# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

change() { jq -c "${@:2}" "data/$1.json" >changed && mv changed "data/$1.json"; }
# Makes a list of [code, parameter...] the first common event's commands.
script() {
    change CommonEvents ".[1].list = ($1 + [[0]] | map({code: .[0], indent: 0, parameters: .[1:]}))"
}
finds() {
    run 0 dbinfo --json data search "$1"
    json '[.found[].pointer]' "$2"
}

script '[[101, "Quagga", 0, 0, 2], [401, "A \\C[2]QUAGGA\\C[0] waits by"], [401, "the Große Tür."],
    [102, ["No", "Квагга ΟΔΟΣ"], -1], [404], [355, "quagga(/a+b/);"],
    [250, {name: "Quagga", volume: 90, pitch: 100, pan: 0}]]'
change Items '.[1].note = "<one>\n<Quagga: 2>\n<three>" | .[1].lore = {tales: ["quaggas"]}'
finds quAgga '["/1/list/1/parameters/0","/1/list/5/parameters/0","/1/note","/1/lore/tales/0"]'
json '.found[2] | [.where, .excerpt, .text]' \
    '["item 1 \"Potion\", note","<Quagga: 2>","<one>\n<Quagga: 2>\n<three>"]'
json '.found[3].where' '"item 1 \"Potion\", lore/tales/0"'
finds 'кВАГГА οδος' '["/1/list/3/parameters/0/1"]'
finds 'GROSSE TÜR' '["/1/list/2/parameters/0"]'
finds 'a quagga waits' '["/1/list/1/parameters/0"]'
finds '\c[2]quagga' '["/1/list/1/parameters/0"]'
finds 'waits by the große' '["/1/list/1/parameters/0"]'
finds 'the große' '["/1/list/2/parameters/0"]'
run 0 dbinfo data search 'a+b'
has "$out" 'command 6 (Script): quagga(/a+b/);'
run 1 dbinfo data search qu.gga
run 1 dbinfo data search selfSwitchValid
run 2 dbinfo data search ''

change Items '.[1].note = "é" * 500 + "okapi" + "é" * 500'
run 0 dbinfo --json data search okapi
json '.found[0].excerpt | test("^[.]{3}é{30}okapié{67}[.]{3}$")' true

change Weapons '. + [.[1] + {id: length, name: "Flail", price: 640}]'
id=$(jq 'length - 1' data/Weapons.json)
run 1 dbinfo data sources weapon Flail
script "[[302, 1, $id, 0, 0, false], [605, 2, $id, 0, 0], [605, 1, $id, 1, 75],
    [127, $id, 0, 0, 3, false], [127, $id, 0, 1, 1, false], [127, $id, 1, 0, 1, false]]"
change Enemies ".[1].dropItems = [{kind: 2, dataId: $id, denominator: 8}, {kind: 0, dataId: $id}]"
change Actors ".[1].equips[0] = $id"
run 0 dbinfo --json data sources weapon Flail
json '[.sources[].kind]' '["start","shop","shop","event","event","drop"]'
json '[.sources[].amount]' '[1,null,null,3,null,1]'
json '[.sources[].price]' '[null,640,75,null,null,null]'
json '[.sources[].chance]' '[null,null,null,null,null,0.125]'
run 0 dbinfo data sources weapon Flail
has "$out" 'dropped, 12.5%: enemy 1'
has "$out" 'sold for 75: common event 1'
run 2 dbinfo data sources switch 1

echo '{' >data/Map002.json
run 2 dbinfo data search okapi
has "$out" 'found in 1 place'
has "$err" 'Map002.json: not searched'
run 2 dbinfo --json data sources weapon Flail
json '[.unreadable[].file]' '["Map002.json"]'
