#!/bin/bash
# The views on saves of VX Ace and XP.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start ace/Save02.rvdata2
press J
view Equipment
press x
shows '> Weapon +-'
view Map
shows '3 Mistle Marsh'
edit 'teleport 1'
shows '─ 1 Reedwick'
view Battle
shows 'Rewards' 'never run'
view Raw
shows 'Game_System @save_disabled'
view Problems
shows 'Nothing wrong'
view Changes
shows 'party: ' 'location: '
hides '@'
save_and_quit
run 0 saveinfo --json ace/Save02.rvdata2
json '[.location.map.id, .party[1].id]' '[1,1]'

mkdir -p "$scratch/xp"
run 0 saveconv --to xp "$SOURCE_DIR/tests/save/xp-save.json" -o "$scratch/xp/Save1.rxdata"
start "$scratch/xp/Save1.rxdata"
shows '> +1 Ada .* 100/\? +10/\?'
hides 'heal|max out|unstick'
press J
view Member
shows 'Exp +0 +25 to next|Exp +30 +40 to next'
hides 'Max HP|heal|afflict|Press A'
view Changes
shows 'party: Ada, Bram -> Bram, Ada'
hides '@'
save_and_quit
run 0 saveinfo --json "$scratch/xp/Save1.rxdata"
json '[.formation.trueid, .features]' '[[2,1],["equipment","classes","skills","shop","stored"]]'
