# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# Nothing fights this enemy, so its missing drop is a warning. An edit still may not add one.
jq -c '. + [.[1] + {id: length, name: "Spare"}]' data/Enemies.json >spare.json
cp spare.json data/Enemies.json
run 1 dbedit data 'set enemy Spare dropItems/0/kind 1' 'set enemy Spare dropItems/0/dataId 99'
has "$err" "this would break the game"
jq -c '.[-1].dropItems = [{kind: 1, dataId: 99, denominator: 1}]' spare.json >data/Enemies.json
run 0 dbcheck data
has "$out" "(but nothing in play uses this record)"
