# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# change FILE FILTER: rewrites a data file with jq.
change() {
    jq -c "$2" "data/$1.json" >"$scratch/changed"
    mv "$scratch/changed" "data/$1.json"
}

run 0 dbinfo --json data graph
json '[.start.id, [.maps[].distance]]' '[1,[0,1,1,2]]'
json '[.transfers[] | [.from.id, .to.id]] | unique' '[[1,2],[1,3],[2,1],[3,1],[3,4],[4,1],[4,3]]'
run 0 dbinfo --json data graph 2 'old beacon'
json '[.route[].to.id]' '[1,3,4]'
run 2 dbinfo --json broken graph 4 9
has "$err" "map 9 does not exist"

# A called common event belongs to its caller; one that nothing calls can run anywhere.
transfer='{"code":201,"indent":0,"parameters":[0,4,8,13,0,0]}'
change CommonEvents ".[1].list |= [$transfer] + . | .[2].list |= [$transfer] + ."
run 0 dbinfo --json data graph
json '[.transfers[] | select(.common_event) | [.from.id, .common_event.id]]' '[[null,2],[2,1]]'
run 0 dbinfo data graph 2 4
has "$out" "and common event Sleep at the inn"

change Map004 '.events = []'
change CommonEvents '.[2].list = []'
run 1 dbinfo data graph 4 1
has "$out" "No transfers lead"

change MapInfos '.[1].name = "a\"]; b -> c [x=\"\\l &lt;\n"'
run 0 dbinfo data graph
has "$out" 'm1 [label="1 a\"]; b -> c [x=\"\\l &amp;lt; ", peripheries=2];'

run 2 dbinfo --turn 3 data turns 1
has "$err" "--turn goes with troop, not with turns"
