# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

old=$SOURCE_DIR/samples/data
stored() { same "$(jq -c "$2" "data/$1.json")" "$3"; }
changed() { same "$(diff -rq "$old" data | grep -o '[A-Za-z0-9]*\.json differ' | cut -d. -f1 | xargs)" "$1"; }
undo() {
    run 0 dbedit data --undo
    diff -r data "$old" || fail "the undo left a change"
}
refuses() {
    run 1 dbedit data 'set map 1 encounterStep 5' "$1"
    has "$err" "$2"
    diff -r data "$old" || fail "the data changed"
}

refuses 'set event 1 99 name Nobody' 'map 1 "Reedwick" has no event 99'
refuses 'set event 1 0 note x' 'has no event 0'
refuses 'set event 3 Plank x 1' 'events 3 and 4 are both called "Plank"'
refuses 'set event 1 Chest id 9' 'cannot change'
refuses 'set event 1 Chest pages/0/trigger 9' 'above 4'
refuses 'set map 1 displayNam x' 'did you mean "displayName"'
refuses 'set map 1 tilesetId 99' 'this would break the game'
refuses 'set map 1 width 5' 'tiles would not fit'
refuses 'set map 1 note/- x' 'note is not a list'
refuses 'set enemy 1 traits/- 5' 'takes an object'
refuses 'set enemy 1 exp expr:mhq/10' 'mhq'
refuses 'set enemy Bat exp expr:1/(mhp-mhp)' '"Bat": the expression divides by zero'
refuses 'set enemy 1 exp expr:name' 'not a number'
refuses 'set enemy 1 exp expr:(1+2' 'closing bracket'
refuses 'set enemy 1 exp expr:1 2' "at '2'"
refuses "set enemy 1 exp expr:$(printf '(%.0s' {1..65})" 'nest at most'
refuses 'set class 1 params/2 5' 'is a curve'
refuses 'addgoods 2 Innkeeper item:Potion' 'has no shop'
refuses 'addgoods 2 Shop Potion' 'item:NAME'
refuses 'addgoods 2 Shop item:Potion -1' 'below 0'

run 0 dbedit data 'set map Reedwick name Town'
changed MapInfos
undo

run 0 dbedit data 'set map Reedwick displayName Old Town' 'set event 2 Shop name Stall' \
    'set event Reedwick Chest pages/0/trigger 1' 'set event 3 all where name = Plank note <wet>'
has "$out" 'map 2 "The Dozing Heron" event 3 "Shop": name "Shop" -> "Stall"'
changed 'Map001 Map002 Map003 System'
stored Map001 '[.displayName, .events[5].pages[0].trigger]' '["Old Town",1]'
stored Map003 '[.events[] | select(.note == "<wet>").id]' '[3,4,5]'
same "$(diff "$old/Map001.json" data/Map001.json | grep -c '^>')" 2
stored System 'del(.versionId)' "$(jq -c 'del(.versionId)' "$old/System.json")"
undo

run 0 dbedit data 'set map all where name ~ Old encounterStep 77'
changed 'Map004 System'
undo

run 0 dbedit data 'set event 1 Chest pages/0/list/- {"code": 230, "indent": 0, "parameters": [7]}' \
    'set map 1 encounterList/- {"regionSet": [], "troopId": 1, "weight": 5}' \
    'set system partyMembers/- Finch' 'addgoods 2 Shop weapon:Dagger' 'addgoods 2 Shop armor:1 250'
stored Map001 '[.events[5].pages[0].list[-2:][].code]' '[230,0]'
has "$(<data/Map001.json)" '"encounterList":[{"regionSet":[],"troopId":1,"weight":5}],'
has "$out" 'map 1 "Reedwick": encounterList/0 added: {'
stored System '.partyMembers[-1]' 6
stored Map002 '[.events[3].pages[0].list[] | select(.code == 605).parameters][-2:]' '[[1,5,0,0],[2,1,1,250]]'
undo

run 0 dbedit data 'set enemy 1 mhp 125' 'set enemy 1 exp expr:mhp/10' \
    'set enemy 1 gold expr:-(params.0 - 130) * 2 - 1 - 1' 'set class 1 atk *1.5'
stored Enemies '.[1] | [.exp, .gold]' '[13,8]'
stored Classes . "$(jq -c '.[1].params[2][1:] |= map(. * 1.5 | round)' "$old/Classes.json")"
same "$(grep -c '^class' <<<"$out")" 1
undo
