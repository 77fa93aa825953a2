# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# change FILE FILTER: rewrites a data file through jq.
change() {
    jq -c "$2" "data/$1.json" >changed.json
    mv changed.json "data/$1.json"
}

states() { json '[.moment.page, .pages[].state]' "$1"; }

change Enemies '.[1] += {exp: 5, gold: 7, dropItems: [{kind: 1, dataId: 3, denominator: 8}]}
    | .[4] += {exp: 100, gold: 1000, dropItems: [{kind: 0, dataId: 1, denominator: 1}]}'
run 0 dbinfo data troop 'Crab Ambush'
has "$out" $'\n2  Bat B '
has "$out" $'hidden\n'
has "$out" $'\nRewards: 110 exp, 1014 gold\n  12.5%  Smelling Salts  item from Bat A\n'
has "$out" $'\nIf no hidden member appears: 10 exp, 14 gold\n'
has "$out" $'\n   1  battle  on turn 2   2\n'
run 0 dbinfo --json data troop 4 --defeated 'bat b' --defeated 3 --defeated 2
json '.defeated | [.members, .exp, .gold, [.drops[].from]]' '[[2,3],105,1007,["Bat B"]]'
json .enemy_names '["Bat"]'
run 2 dbinfo data troop 4 --defeated Bat
has "$err" '1 Bat A, 2 Bat B, 3 '

run 0 dbinfo data troop 1
has "$out" $'\nMet:\n  map 3 "Mistle Marsh", encounter 1, weight '
lacks "$out" 'battle test'

run 0 dbinfo data troop 5 --turn 5 --hp 'Lantern Moth=50'
has "$out" 'member 2 (Lantern Moth) has at most 50% HP'
has "$out" $'on turns 2 + 3*X '
has "$out" $' 2, 5, 8, 11\n'
has "$out" 'On turn 5: page 2 runs'
run 0 dbinfo --json data troop 5 --turn 5 --turn-end --hp 2=50%
states '[3,"unmet","spent","runs","unmet"]'
run 0 dbinfo --json data troop 5 --turn 4 --hp 2=50.5
states '[null,"unmet","unmet","unmet","unmet"]'
run 0 saveedit save1.json 'switch 10 on'
run 0 dbinfo --json data troop 5 --save save1.json --turn 4 --hp 2=0 --ran 3
states '[4,"unmet","unmet","spent","runs"]'
change Troops '.[1].pages[0].conditions += {actorValid: true, actorId: 1, actorHp: 30}'
run 0 dbinfo --json data troop 1 --turn 1 --hp Ada=30
states '[1,"runs"]'
run 0 dbinfo --json data troop 1 --turn 1 --hp actor:2=30
states '[null,"unmet"]'
for bad in --hp=2 --hp=2=101 --hp=Nobody=5 --hp=9=5 --ran=5 --turn=10000; do
    run 2 dbinfo data troop 5 --turn 1 "$bad"
done
run 2 dbinfo data troop 5 --hp 2=5
has "$err" 'need --turn'
for query in troop turns map; do
    run 2 dbinfo data "$query" 1 --save bugfables/save0.dat
    has "$err" 'not for Bug Fables'
done

change Actors '.[1].traits += [{code: 64, dataId: (2, 3, 4, 5), value: 1}]'
change Enemies '.[1].params[6] = 1'
change System '.locale = "ko_KR"'
change Troops '.[1].members |= [{enemyId: 999}] + .'
echo '{' >data/Map003.json
run 0 dbinfo --json data troop 1 --no-search
json '[.members[].name]' '["BatＡ","BatＢ"]'
json '[.gold, .drops[0].chance, .preemptive, .surprise, .met]' '[28,0.25,0.2,0,null]'
same "$err" ''
run 0 dbinfo data troop 1
has "$err" 'Map003.json: not searched'
