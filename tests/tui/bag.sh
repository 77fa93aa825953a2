#!/bin/bash
# Using, buying and selling things, and wearing medals.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
view Bag
press b
shows '> +1 Potion +8' '1210 gold'
press e
shows 'Use Potion on' 'Cleo +HP 150/245 +MP 31/36 +Poison'
press j Enter
shows 'Refused: Potion would have no effect'
press e j j Enter
shows 'hp 150 -> 245' '> +1 Potion +7'
press j v f
shows '> +2 Ether +99' '1270 gold'
press h F
shows '\[Armors\]' 'Mirror Shield +99'
save_and_quit
holds '[.party | ._gold, ._items["1", "2"], ._armors["10"]] + [.actors._data[3]._hp]' \
    '[1270,7,99,99,245]'

start bugfables/save0.dat
view Bag
press h
shows '\[Medals\]' '> +0 HP Plus +2 +2 +Worn by Vi'
press x Enter e j j Enter
shows 'Worn by Leif'
# A medal for the whole party needs no wearer, and its cost is asked for once.
press j e
shows 'Its cost in MP'
press 3 Enter
shows 'TP Plus +1 +3 +Worn by the party'
press x
hides 'TP Plus .*Worn by'
press e
shows 'TP Plus +1 +3 +Worn by the party'
press h +
shows '\[Storage\]' '> +1 Honey Drop +2'
save_and_quit
run 0 saveinfo --json bugfables/save0.dat
json '[.free_mp, (.stored_items | length), [.medals[] | select(.id < 2).target]]' '[4,5,[2,-2,-1]]'
