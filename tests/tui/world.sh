#!/bin/bash
# Switches, Variables, Map and Battle.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
view Switches
press / b r i d g e Enter
shows '> +14 Bridge fixed +off'
view Map
shows '1 Reedwick \(12, 7\)' '@'
press m / m a r s h Enter Enter
shows 'Event 2 Bridge' 'Page 2 is active' 'Page 3 needs switch 14'
view Switches
press Enter
shows '> +14 Bridge fixed +ON'
view Map
shows 'Page 3 is active'
press h Enter
shows '3 Mistle Marsh \(12, 8\)' '@ E'
press n
shows 'Event 1 To Reedwick' 'Leads to Reedwick'
press x
shows '1 Reedwick \(21, 7\)'

view Variables
shows '> +1 Planks found +2'
press + j Enter C-u
type_text '"a b"'
press Enter
shows '1 Planks found +3' '> +2 Nights at the inn +"a b"'

view Battle
shows 'Bat A +70' '56 exp, 48 gold \(doubled\)' 'Drops Potion 25%' '\[Cleo\] \[Ada\]'
edit 'equip Ada "Marsh Boots"'
shows '56 exp, 24 gold'
edit 'unequip Cleo all'
shows '\[Ada\] \[Cleo\]'
press m
shows 'Turns by queue'
save_and_quit
holds '[.switches._data[14], .variables._data[1, 2], .map._mapId, .player._x]' '[true,3,"a b",3,12]'

# A transfer that is still ahead would undo a teleport.
start save/file2.rmmzsave
view Map
press Enter
shows 'End the event'
press y
save_and_quit
same "$(saveinfo --get /map/_interpreter/_list save/file2.rmmzsave)" null

# An event's pages can be read.
start save/file1.rmmzsave
view Map
press n
press r
shows 'Opening, page 2 of 2'
press Right
shows 'Opening, page 1 of 2'
shows 'Control Switches: #1 "Story begun" = ON'
press Escape
hides 'page 1 of'
press q
ends 0

# The events that use a switch, and a file that may override it.
echo '{"gameSwitches":{"14":true}}' >save/common.rmmzsave
start save/file1.rmmzsave
view Switches
shows '14 Bridge fixed +off +may be overridden'
hides 'Story begun.*overridden'
press / b r i d g e Enter
shows 'common.rmmzsave also stores it'
press e
shows 'Uses of .*Bridge fixed' 'changes +map 1 .*Carpenter' 'reads +.*Bridge'
escape 'Uses of'
shows '> +14 Bridge fixed'
view Variables
hides 'overridden'
press e
shows 'Uses of .*Planks found'
press q
ends 0
rm save/common.rmmzsave

# Keys work while the events are searched, even if that never ends.
mv data/Map003.json map3.json
mkfifo data/Map003.json
start save1.json
view Switches
press e
escape "Reading the game's events"
press e
shows "Reading the game's events"
view Variables
press q
ends 0
mv map3.json data/Map003.json

# The cursor follows the player, who can be sent to a map's entrance, and freed.
start save1.json
view Map
edit 'teleport 3 12 8'
shows '3 Mistle Marsh \(12, 8\)'
press m / r e e d w i c k Enter t
shows '1 Reedwick \([0-9]+, [0-9]+\)' '@'
edit 'set /system/_menuEnabled false'
press U
save_and_quit
holds '[.map._mapId, .system._menuEnabled]' '[1,true]'

start bugfables/save0.dat
hides 'Map|Battle'
view Switches
press Enter
shows '> +0 +ON'
save_and_quit
same "$(saveinfo --get /flags/0 bugfables/save0.dat)" true
