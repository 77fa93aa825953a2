# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

save=bugfables/save0.dat

# altered SCRIPT: the sample's text, changed by sed, as altered.txt.
altered() { saveconv --to bugfables-text "$save" | sed "$1" >altered.txt; }

run 0 saveinfo --moves switch,battle,rotate "$save"
has "$out" "128 berries, 06:14:09 played, at BugariaMainPlaza in Ant Kingdom City"
has "$out" "0   Vi                  1   Kabbu               2   Leif"
has "$out" "Crunchy Leaf x2, Honey Drop"
has "$out" "Hard Mode (party), HP Plus (Vi), HP Plus,"
run 2 saveinfo --moves dance "$save"
has "$err" 'move 1, "dance"'
run 2 saveinfo --moves switch save1.json

# Vi and Leif alone.
altered '2s/@[^@]*@/@/'
run 1 saveinfo --moves switch,battle altered.txt
has "$err" "would hang"
run 0 saveinfo --json --moves switch altered.txt
json '.formation | [.animid, .partypointer]' '[[2,0],null]'
has "$err" "when Leif leads"

# Spellings that the game reads but does not write, and an id from a mod.
altered '12s/False/false/g; 12s/True/true/g; 3s/,128,/,+128,/; 7s/^0/999/'
run 0 saveinfo --json --flags altered.txt
json '[.gold, .items[0], [.switches[].id]]' '[128,{"id":999,"name":null},[16,24,27,41,694]]'

run 0 saveinfo --has 'crunchy leaf' "$save"
same "$out" "yes: 2 in the bag"
run 0 saveinfo --has 'HP Plus' "$save"
same "$out" "yes: 1 in the bag; worn by Vi"
run 0 saveinfo --who-wears 'Hard Mode' "$save"
same "$out" "yes: Vi, Kabbu, Leif"
run 1 saveinfo --in-bag 'Aphid Egg' "$save"
run 2 saveinfo --has 'Crunchy Laef' "$save"
has "$err" "Crunchy Leaf"

cp "$save" bugfables/save2.dat
run 0 saveinfo bugfables
has "$out" "Berries"
has "$out" "   2  Vi, Kabbu, Leif     5  BugariaMainPlaza"
lacks "$out" "*"

altered '3s/,128,/,7,/'
run 0 saveconv --to bugfables-store --slot 0 "$save" -o store
run 0 saveconv --to bugfables-store --slot 2 altered.txt -o store
run 0 saveinfo --json store
json '[.slot, .gold]' $'[0,128]\n[2,7]'
run 0 saveinfo --json bugfables/save0.dat
json .slot null
run 0 saveinfo store
has "$out" "   2  Vi, Kabbu, Leif"
run 2 saveinfo - <store
has "$err" "--slot"
