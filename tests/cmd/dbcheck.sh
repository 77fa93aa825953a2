# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

run 0 dbcheck --fail-on note data/
same "$out" "Nothing wrong in 18 files"

run 1 dbcheck broken/data/
has "$out" 'broken/data/Actors.json:4:84: error: actor 2 "Bram": class 9 does not exist, so'
has "$out" 'broken/data/States.json:5:1: error: not JSON: it holds merge conflict markers'
same "${out##*$'\n'}" "5 errors, 3 warnings in 18 files"

run 1 dbcheck --json broken
json '[.findings[] | "\(.file)#\(.pointer) \(.rule)"] | .[0:2]' \
    '["Actors.json#/2/classId missing-class","Actors.json#/4/equips/0 unwearable-equipment"]'
json .summary '{"errors":5,"warnings":3,"notes":0,"files":18}'

findings=$(jq -c .findings <<<"$out")
tar czf broken.tar.gz broken
run 1 dbcheck --json broken.tar.gz
json .findings "$findings"

# A warning fails only on request, and a name cannot drive the terminal.
sed -i 's/"enemyId":1,/"enemyId":99,/; s/Two Bats/Two\\u001b[2J/' data/Troops.json
run 0 dbcheck data
has "$out" 'warning: troop 1 "Two'
lacks "$out" $'\e'
run 1 dbcheck --fail-on warning data
run 1 dbcheck --fail-on note data

mv data/Items.json data/items.json
run 1 dbcheck data
has "$out" "data/Items.json: error: Items.json does not exist"
has "$out" "rename items.json"

run 2 dbcheck nowhere
has "$err" "nowhere"
run 2 dbcheck
run 2 dbcheck --fail-on everything data
has "$err" "error, warning or note"

run 0 dbcheck --explain missing-class
has "$out" "Choose another class"
run 2 dbcheck --explain nonsense

# The manual has each rule, in the table's order and words.
run 0 dbcheck --list-rules --json
table=$(jq -r '.[] | ".It Cm \(.id) Pq \(.severity) \(.summary). \(.explanation) \(.remedy)"' <<<"$out")
manual=$(awk '/^\.It Cm/ { printf "%s%s", found++ ? "\n" : "", $0; in_rule = 1 }
    /^\.El/ { in_rule = 0 }
    in_rule && !/^\./ { printf " %s", $0 }' "$SOURCE_DIR/man/rpgkit-rules.5")
diff <(echo "$table") <(echo "$manual") || fail "rpgkit-rules.5 differs from the table of rules"

# A mod is blamed for what it breaks, and not for its base's faults.
mkdir -p "$scratch/mod/data"
cp broken/data/Enemies.json "$scratch/mod/data"
run 0 dbcheck --fail-on note --base broken "$scratch/mod"
cp data/Actors.json "$scratch/mod/data"
run 0 dbcheck --json --base broken "$scratch/mod"
json .summary.errors 0
jq -c '.[:5]' broken/data/Classes.json >"$scratch/mod/data/Classes.json"
rm "$scratch/mod/data/Actors.json"
run 1 dbcheck --base broken "$scratch/mod"
has "$out" 'broken/data/Actors.json:7:'
has "$out" 'class 5 does not exist'

# An autorun that only adds a party member still never ends.
run 1 dbcheck --json broken
json '[.findings[] | select(.rule == "endless-autorun").file]' '["Map002.json"]'

# So many findings are compressed while they wait, and come back whole and in order.
cp -R "$SOURCE_DIR/samples/data" many
chmod -R u+w many
for map in Map001 Map002; do
    jq -c '.encounterList = [range(5000) | {troopId: (. + 100), weight: 1, regionSet: []}]' \
        "$SOURCE_DIR/samples/data/$map.json" >"many/$map.json"
done
run 0 dbcheck --json --rule missing-troop=note many
# shellcheck disable=SC2016
json '[.findings[] | [.file, .pointer, (.message | capture("troop (?<id>[0-9]+) does").id)]] ==
    [("Map001.json", "Map002.json") as $file | range(5000) |
     [$file, "/encounterList/\(.)/troopId", "\(. + 100)"]]' true
