#!/bin/bash
# savecheck and savediff on Bug Fables saves.
# shellcheck source=tests/cmd/common.bash
source "$SOURCE_DIR/tests/cmd/common.bash"

sample=bugfables/save0.dat
saveconv --to bugfables-text "$sample" -o clean.txt

# variant SED-SCRIPT: writes it.txt. with LINE FIELD VALUE: the script that sets a field, from 0.
variant() { sed -E "$1" clean.txt >it.txt; }
with() { echo "$1s/[^,]*/$3/$(($2 + 1));"; }

# finds SED-SCRIPT FINDING...: the variant has exactly these, each as severity:rule.
finds() {
    variant "$1"
    shift
    out=$(savecheck --json it.txt) || true
    same "$(jq -r '[.findings[] | .severity + ":" + .rule] | sort | join(" ")' <<<"$out")" "$*"
}
mends() {
    run 0 savecheck --fix --no-backup it.txt
    cmp it.txt clean.txt || fail "the repair gave another file"
}
fix_mends() {
    saveedit --force --no-backup -f <(jq -r '.findings[].fix' <<<"$out") it.txt >/dev/null
    cmp it.txt clean.txt || fail "the fix gave another file"
}

run 0 savecheck --fail-on note "$sample"
same "$err" ""

finds "$(with 3 5 many)" error:unparsable-field
json '.findings[0] | [.pointer, .fix]' '["/global/berries",null]'
finds "$(with 3 5 2147483648)" error:unparsable-field
finds "$(with 12 9 1)" error:unparsable-field
finds "$(with 1 4 No)" error:unparsable-field
finds "$(with 3 5 128.0)" error:unparsable-field
mends
finds "$(with 3 5 +0128) $(with 12 16 TRUE) $(with 1 1 -4.956434E-15)"

finds '3s/,1$//' error:short-line
finds '2s/,0,0@/@/' error:short-line
finds '12s/(,False){51}$//' warning:short-line
finds '12s/(,False){50}$//; 14s/(,0){5}$//'
finds '1s/,False.*//'
finds '1s/$/,True/; 12s/$/,True/'

finds '1s/\./,/g' error:comma-decimal
mends
finds '1s/^1.5,0,-4.25/1,2,3,4/' error:comma-decimal
json '.findings[0].fix' null

finds '15{h;d}; 16G' error:swapped-lines
mends
finds '14{h;d}; 15G' error:swapped-lines
mends

finds '2s/@1,[^@]*//' error:unplayable-party
has "$out" hangs
finds '2s/@2,/@1,/' error:unplayable-party
finds '2s/.*//' error:unplayable-party
finds '2s/([^@]*)@(.*)/\2@\1/' warning:misaligned-party
fix_mends
finds '2s/@2,.*//' warning:party-flag
finds "$(with 12 16 False)" warning:party-flag
finds "2s/@2,.*//; $(with 12 16 False)"

finds "$(with 2 5 9)" warning:stat-against-bonuses
fix_mends
finds "$(with 2 5 9) 10s/$/@1,7,0/"
finds "$(with 3 3 20)" warning:stat-against-bonuses
finds "$(with 3 8 8) $(with 3 9 12)" warning:stat-against-bonuses

finds "$(with 3 8 6)" warning:mp-against-medals
fix_mends
finds "$(with 3 8 6) 8s/$/@2,-1/"
finds "$(with 3 8 8) 8s/$/@2,-1/" warning:mp-against-medals
finds "$(with 3 8 8) $(with 3 9 10) $(with 12 613 True)"

finds "$(with 3 5 1000)" warning:over-cap
finds "$(with 3 5 999) $(with 3 10 6)"
finds "$(with 3 10 5)" warning:over-cap
finds "$(with 2 1 11)" warning:over-cap
finds "$(with 3 0 0)" warning:out-of-range

queue='13s/\|SPLIT\|$/4,9|SPLIT|/;'
finds "$(with 12 681 True)" warning:bad-upgrade
finds "$(with 12 681 True) $queue"
finds "$(with 12 681 True) $queue $(with 12 673 True)" warning:bad-upgrade
finds "$(with 12 681 True) $(with 12 715 True)"

run 0 savediff --all "$sample" clean.txt
variant '7s/^0,0,1/1,0,0/; 12s/(,False){50}$//'
run 0 savediff "$sample" it.txt
run 2 savediff "$sample" save1.json
has "$err" 'from Bug Fables and the new one from RPG Maker'

variant "$(with 3 0 27) $(with 3 5 7) $(with 3 6 10) $(with 3 12 7) $(with 2 1 3) 2s/@2,.*//;
    7s/^0,0/0,17/; 7s/@27,/@/; 7s/,23$//; 8s/@0,-2/@0,1/; 10s/$/@1,2,0/;
    $(with 12 0 True) $(with 14 5 -1)"
run 1 savediff "$sample" it.txt
same "$out" 'berries: 128 -> 7
rank: 5 -> 27
party: Vi, Kabbu, Leif -> Vi, Kabbu
Vi: HP: 8 -> 3
Crunchy Leaf: 2 -> 1
Aphid Egg: 0 -> 1
key item Explorer Permit: 1 -> 0
stored Hard Seed: 1 -> 0
medal HP Plus: 1 spare, 1 on Vi -> 1 on Vi, 1 on Kabbu
attack bonus for Vi: 0 -> 2
flag 0: off -> on
flagvar 5: 0 -> -1
location: BugariaMainPlaza in Ant Kingdom City (1.5, 0, -4.25) -> BugariaCommercial in Ant Kingdom City (1.5, 0, -4.25)'
has "$err" 'rank 27 can unlock a platform achievement'
run 1 savediff it.txt "$sample"
same "$err" ""
run 1 savediff --all --json "$sample" it.txt
json '[.changes[] | select(.kind == "pointer") | .text]' '["/global/hours: 6 -> 7"]'

run 1 savediff --script "$sample" it.txt
has "$out" $'\ngold 7\n'
lacks "$out" 'not replayed'
echo "$out" >script
run 0 saveedit -f script "$sample"
has "$err" 'achievement'
run 0 savediff "$sample" it.txt
