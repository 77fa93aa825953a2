# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

edit() { jq -c "$2" "data/$1.json" >edited && mv edited "data/$1.json"; }

run 0 dbinfo data turns 'Lantern Moth' --save save1.json
has "$out" "P3   Cleo               42         47         61"
has "$out" "Lantern Moth  100%  0%  100%  54.5%"
has "$out" "   1: [Cleo] [Ada] [Dov] <Lantern Moth> <Bat A> <Bat B> [Bram]"
has "$out" hidden
lacks "$out" "<Wisp>"

# Dov and the moth both roll 26 to 36, and the party wins the 11 ties.
run 0 dbinfo --json data turns 5 --save save1.json
json '.battlers[3].before[1] | [.tag, (.chance * 121 | round)]' '["E2",66]'

jq -c '.actors._data[1] += {_hp: 0, _states: [1]}' save1.json >down.json
run 0 dbinfo --json data turns 5 --save down.json
json '[.battlers[0].idle, any(.turns[]; .name == "Ada")]' '["dead",false]'

run 0 dbinfo data turns 5 --model queue --turns 1000
same "$(awk 'length > 80' <<<"$out")" ""
same "$(grep -E '^ *[0-9]+:' <<<"$out" | grep -o '[]>]' | wc -l)" 1000

run 0 dbinfo --json data turns 1 --model queue --max-priority 8 --turns 5 \
    --unit ada=1,5 --unit P2=4,2 --unit 'Bat A=3,1' --unit e2=8 --unit E2=,3
json '[.turns[].tag]' '["P1","E1","P2","P1","E2"]'
run 0 dbinfo --json data turns 1 --model queue --seed 0 --max-priority 65536 --unit E1=7
json '[.battlers[:3][].priority]' '[52656,26101,7]'

refused() {
    run 2 dbinfo data turns 5 "${@:2}"
    has "$err" "$1"
}
refused "from 1 to 1000" --turns 0
refused "from 1 to 1000" --turns 1001
refused "engine or queue" --model ctb
refused "need --model queue" --seed 1
refused "1 or more" --model queue --max-priority 0
refused "from 1 to 100" --model queue --unit Ada=101
refused "speed must be" --model queue --unit Ada=1,-2
refused "UNIT=PRIORITY,SPEED" --model queue --unit Ada
refused "Bram" --model queue --unit Bran=1
refused "takes no turns (hidden)" --model queue --unit Wisp=1

# Edits apply in order, to a new game or a save, and nothing is written.
before=$(find . -name '*.json' -exec cksum {} +)
run 0 dbinfo --json data turns 1 -e 'bonus all agi max' -e 'bonus Ada agi -9'
json '[.battlers[0, 1].agility]' '[990,999]'
run 0 dbinfo --json data troop 1 --save save1.json -e 'bonus all agi max'
json .party_agility 999
same "$(find . -name '*.json' -exec cksum {} +)" "$before"
refused "over the cap" -e 'level all 100'
lacks "$err" --force
run 2 dbinfo data list items -e 'level all 5'
has "$err" "not with list"

# Ada is the party's best, so her gauge takes the reference time, and starts a quarter full.
edit System '.battleSystem = 2'
run 0 dbinfo data turns 1
has "$out" "<Bat A>@40 <Bat B>@40 [Ada]@45"
edit System '.battleSystem = 1'
run 0 dbinfo --json data turns 1
json '[.system, .battlers[0].fill_frames]' '["tpb_active",240]'

edit System '.battleSystem = 0 | .partyMembers = []'
edit Troops '.[1].members = []'
run 0 dbinfo data turns 1
has "$out" "Nobody can act."
