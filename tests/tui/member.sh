#!/bin/bash
# The Member view.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
press j Enter
shows '\[Member\]' '\[Bram\]' '> Name +Bram' 'Exp +4260 +709 to next' '5 Dig In'
press Enter C-u
type_text '"Big Bram"'
press Enter j j +
shows '\["Big Bram"\]' '> Level +10'
press j j 7 Enter
shows '> HP +7/'
press 9 9 9 9 9 Enter
shows 'Refused' '> HP +7/'
press End 5 Enter -
shows '> Luck +[0-9]+ +bonus \+4'
press a / f l a Enter
shows 'Learn a skill' '> +14 Flare'
press Enter
hides 'Learn a skill'
press Right Home x
shows '> +6 Haymaker' '14 Flare'
press A / s l e Enter Enter
hides 'Add a state'
shows '4 Sleep'
press ']' Right
shows '\[Cleo\]' '> +3 Poison'
press x
shows 'None. Press A'
press Right Home j Enter / s c o u t Enter Enter
shows '> Class +Scout'
save_and_quit
holds '.actors._data[2] | [._name, ._level, ._hp, ._paramPlus[7], ._states]' '["\"Big Bram\"",10,7,4,[4]]'
holds '.actors._data[2]._skills | [contains([6, 14]), contains([5])]' '[true,false]'
holds '.actors._data[3] | [._classId, ._states]' '[1,[]]'

# A trait's skill is marked, and a member who does not exist can be passed.
jq -c '.[1].traits += [{code: 43, dataId: 13, value: 1}]' data/Classes.json >classes
mv -f classes data/Classes.json
jq -c '.party._actors = [40, 1]' save1.json >odd.json
start odd.json
view Member
shows 'no such actor'
press ']' Right End x
shows '13 Daybreak \(from Scout\)' 'Refused: .*never learnt'
press q
ends 0

mkdir ../alone
cp bugfables/save0.dat ../alone
start ../alone/save0.dat
press j Enter
shows '\[Kabbu\]' '> HP +10/10' 'Party base TP +13 +bonus \+3'
hides 'Skills|learn'
press - j j 2 Enter j j +
shows 'HP +9/10' 'Attack +4 +bonus \+2' '> Party rank +6'
save_and_quit
same "$(saveinfo --json ../alone/save0.dat | jq -c '[.party[1].hp, .party[1].atk, .rank]')" '[9,4,6]'
