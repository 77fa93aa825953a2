#!/bin/bash
# The Slots view.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

cp save/file1.rmmzsave save/file7.rmmzsave
head -c 40 save/file1.rmmzsave >save/file3.rmmzsave
start
shows '4 saves' '> file1.rmmzsave +Ada, .* [0-9]{2}:[0-9]{2}:[0-9]{2}$' \
    'file3.rmmzsave +Damaged: .' 'file7.rmmzsave .* hidden'
press j j Enter
shows 'Cannot open file3'
press j
shows 'Hidden +Not in the global file'
type_text /esme
press Enter
shows '> file2.rmmzsave' '1 of 1'
press Enter
shows '\[Party\]'
edit 'gold 77'
view Slots
shows '> file2.rmmzsave .* open'
hides 'Gold +77'
press s
shows 'Gold +77'
edit 'gold 78'
press Enter
shows '\[Party\]' modified
save_and_quit
same "$(saveinfo --get /party/_gold save/file2.rmmzsave)" 78

# Opening the open slot reads it again, and a copy in another slot is listed.
start save
press Enter
shows 'Gold 1250'
saveedit save/file1.rmmzsave 'gold 42' >/dev/null
view Slots
press Enter
shows '\[Party\]' 'Gold 42'
edit 'gold 43'
shows 'Gold 43'
saveedit save/file1.rmmzsave 'gold 44' >/dev/null
press s
shows 'Save as'
press C-u
type_text save/file2.rmmzsave
press Enter y
shows 'Saved save/file2'
press q
ends 0
same "$(saveinfo --get /2/playtime save/global.rmmzsave)" '"01:23:45"'

# A save out of sight is not read: opening this one would wait for ever.
mkdir many
for slot in {1..60}; do cp save/file1.rmmzsave "many/file$slot.rmmzsave"; done
mkfifo many/file61.rmmzsave
start many
shows '1 of 61'
press q
ends 0

start bugfables
shows 'Party +Rank' '> save0.dat +Vi, Kabbu, Leif +5'
press q
ends 0

saveconv --to bugfables-store --slot 0 bugfables/save0.dat -o store
saveconv --to bugfables-store --slot 2 bugfables/save0.dat -o store
start store
shows '2 saves' '> Slot 0 +Vi'
press j Enter
shows 'partyedit +store +slot 2'
edit 'gold 7'
view Slots
press k Enter
shows 'Unsaved changes'
press y
shows 'partyedit +store +slot 0' 'Berries 128'
press q
ends 0
same "$(saveinfo --get /global/berries --slot 2 store)" 7
same "$(saveinfo --get /global/berries --slot 0 store)" 128
