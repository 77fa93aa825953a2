#!/bin/bash
# The Party, Bag, Equipment and Slots views.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
shows 'Gold 1250' '> +1 Ada +Scout' '3 Cleo .*Poison' '5 Esme +not in the party' \
    'trueid +1 +2 +3 +4 *$' 'partypointer +0 +1 +2 +3'
press g + 5 0 Enter
shows 'Gold 1300' '\[modified\]'
press J
shows 'trueid +2 +1 +3 +4' '> +1 Ada' 'L lead +K up +J down +x leave +Enter equip' 'u undo'
press j j L
shows 'trueid +4 +2 +1 +3' '> +4 Dov'
press j x
shows '> +2 Bram +not in the party'
press j Enter
shows 'trueid +4 +1 +3 +5' '> +5 Esme +Lamplighter'
save_and_quit
holds '.party | [._gold, ._actors]' '[1300,[4,1,3,5]]'

cp --no-preserve=mode "$SOURCE_DIR/samples/save1.json" .
start save1.json
press Tab
shows '> +1 Potion +7'
hides 'Beacon Key'
press + + -
shows '> +1 Potion +8'
press j 4 2 Enter
shows '> +2 Ether +42'
press 5 0 0 Enter
shows 'Refused: .*99' '> +2 Ether +42'
# An emptied row stays under the cursor, so one - too many takes nothing else.
press j - -
shows 'Refused' '> +3 Smelling Salts +0' '4 Antidote +3'
press l
shows '\[Key items\]' 'Beacon Key'
press l
shows 'Greatsword'
hides 'Willow'
press a / W I L
shows '> +8 Willow Staff +0' '1 of 1'
press Enter +
shows '> +8 Willow Staff +1'
escape 'Filter: WIL'
shows '> +8 Willow Staff +1' 'Greatsword'
save_and_quit
holds '.party | [._items["1","2","3","4"], ._weapons["8"]]' '[8,42,null,3,1]'

cp --no-preserve=mode "$SOURCE_DIR/samples/save1.json" .
start save1.json
press j Enter
shows '\[Bram\]' '> Weapon +Rusty Sword' 'Shield +Oak Shield'
press Enter / g r e a t Enter Enter
shows '> Weapon +Greatsword' 'Shield +-'
press u
shows 'Undone: equip 2 weapon:7 1' 'Shield +Oak Shield'
press a Enter / w i l l o w Enter
shows '> +0 Willow Staff \(.+'
press Enter y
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

start save
shows '\[Slots\]' '> file1.rmmzsave'
press j Enter
shows 'file2.rmmzsave' '5 Esme +Lamplighter'
edit 'gold 1'
press BTab k Enter
shows 'Unsaved changes'
press n
shows 'Gold 1250'
press q
ends 0
untouched save/file2.rmmzsave

# With no database, things go by id.
mkdir -p "$scratch/a/b/c/d"
cp --no-preserve=mode "$SOURCE_DIR/samples/save1.json" "$scratch/a/b/c/d/lone.json"
start "$scratch/a/b/c/d/lone.json"
shows 'Gold 1250' 'Ada' 'Note: '
press Tab +
shows '> +1 #1 +8'
press Tab
shows 'database'
save_and_quit
holds '.party._items["1"]' 8 "$scratch/a/b/c/d/lone.json"
start --data data "$scratch/a/b/c/d/lone.json"
shows 'Ada +Scout'
