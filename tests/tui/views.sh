#!/bin/bash
# The Bag and Slots views.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
view Bag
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

start save
shows '\[Slots\]' '> file2.rmmzsave'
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
view Bag
press +
shows '> +1 #1 +8'
view Equipment
shows 'database'
save_and_quit
holds '.party._items["1"]' 8 "$scratch/a/b/c/d/lone.json"
start --data data "$scratch/a/b/c/d/lone.json"
shows 'Ada +Scout'
