# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# Findings that are too many to keep as they are still come out whole and in order.
. "$SOURCE_DIR/tests/cmd/common.bash"

# gives FILE LIST COUNT: that list gives so many items that do not exist, from id 1000.
gives() {
    jq -c "$2 = [range($3) | {code: 126, indent: 0, parameters: [1000 + ., 0, 0, 1]}]
        + [{code: 0, indent: 0, parameters: []}]" "data/$1.json" >changed
    mv changed "data/$1.json"
}
gives CommonEvents '.[1].list' 5000
gives Map002 '.events[1].pages[0].list' 4200
gives Map003 '.events[1].pages[0].list' 3

dbcheck --json --all data >report.json || true
out=$(jq '[.findings[] | select(.rule == "missing-item")]' report.json)
json '[.[0, 4999, 5000, 9199, 9200, 9202, 9203].file]' \
    '["CommonEvents.json","CommonEvents.json","Map002.json","Map002.json","Map003.json","Map003.json",null]'
json 'map(.message | capture("item (?<id>[0-9]+) does not").id | tonumber - 1000)
    == [range(5000), range(4200), range(3)]' true
json '.[4999].pointer' '"/1/list/4999/parameters/0"'
