#!/bin/bash
# The Equipment view.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
press j e
shows '\[Bram\]' '> Weapon +Rusty Sword' 'Shield +Oak Shield' 'Attack +37 '
press Enter / g r e a t Enter
shows '> +1 Greatsword +atk\+23 def-6 agi-4' 'Attack +60 \(\+23\)' 'Oak Shield +\(off\)' \
    'Pushes off Oak Shield'
hides 'modified'
press Enter
shows '> Weapon +Greatsword' 'Shield +-' 'Attack +60 ' 'Defense +54 '
press u
shows 'Undone: equip 2 weapon:7 1' 'Shield +Oak Shield'
press a Enter / w i l l o w Enter
shows '> +0 Willow Staff +Bram cannot equip'
press Enter
shows 'Refused' 'Weapon +Rusty Sword'
press / h e r o Enter Enter
shows "Add one Hero's Sword and equip it"
press y
shows "> Weapon +Hero's Sword"
press j x
shows '> Shield +-'
press '[' c
shows '\[Ada\]' 'Weapon +-' 'Head +-'
press o
hides 'Weapon +-'
save_and_quit
holds '[.actors._data[2]._equips[0,1]._itemId, .party._weapons["1","4","8"]]' '[4,0,2,null,null]'
