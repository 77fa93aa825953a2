#!/bin/bash
# The Party view.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
shows 'Gold 1250' '> +1 Ada +Scout' '3 Cleo .*Poison' '5 Esme +not in the party' \
    'In the party .* Walking .* In battle' '3 4 Dov +Heroes:3 +3 Dov'
hides 'Try:'
press g + 5 0 Enter
shows 'Gold 1300' '\[modified\]'
press J
shows '0 2 Bram +Heroes:1 +0 Bram' '> +1 Ada' 'L lead +K up' 'x leave' 'u undo'
press j j L
shows '0 4 Dov +Heroes:3 +0 Dov' '> +4 Dov'
press j x
shows '> +2 Bram +not in the party'
press j Enter
shows '3 5 Esme' '> +5 Esme +Lamplighter'
press H
shows '3 Cleo +Duelist +9 245/245'
save_and_quit
holds '[.party._gold, .party._actors, .actors._data[3]._hp]' '[1300,[4,1,3,5],245]'

# Maxing out is one step to undo.
cp "$SOURCE_DIR/samples/save1.json" .
start save1.json
press m
escape 'What changed'
shows '1 Ada +Scout +99 +9999/9999'
press u
shows '1 Ada +Scout +10 +260/302'
hides 'modified'
press M
escape 'What changed'
shows '4 Dov .* 99 +9999/9999'
press u Enter
shows 'Stats'
press m
escape 'What changed'
shows '9999/9999'
press u F1
edit 'join 5'
shows '5 Esme .* reserve'
hides 'Dov .* reserve'
edit 'set /system/_menuEnabled false'
shows 'menuEnabled|[Mm]enu'
press U
shows '[Mm]enu.*(false|off) -> (true|on)'
press q n
ends 0

# Bug Fables' moves are only tried.
mkdir ../alone
cp bugfables/save0.dat ../alone
start ../alone/save0.dat
press o
shows '0 0 Vi +1 Kabbu +1 Kabbu' 'changes nothing in the save' 'in the overworld: a trial'
press r
shows '0 0 Vi +1 Kabbu +2 Leif' 'Tried: switch, battle, rotate' 'in battle: a trial'
press w
shows '0 0 Vi +1 Kabbu +0 Vi' 'rotate, swap 0 2'
escape 'a trial'
shows '0 0 Vi +0 Vi +0 Vi'
hides 'modified'
press q
ends 0
cmp ../alone/save0.dat bugfables/save0.dat
