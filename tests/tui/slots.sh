#!/bin/bash
# The Slots view.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

cp save/file1.rmmzsave save/file7.rmmzsave
head -c 40 save/file1.rmmzsave >save/file3.rmmzsave
touch -d '2001-02-03 12:00' save/file3.rmmzsave
touch -d '2037-02-03 12:00' save/file7.rmmzsave
start
shows '> file7.rmmzsave' 'Saved +2037-02-03'
press o j
shows 'latest first' '> file2'
press o Home
shows '4 saves' '> file1.rmmzsave +Ada, .* [0-9]{2}:[0-9]{2}$' \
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
press Home Enter
shows 'Gold 1250'
saveedit save/file1.rmmzsave 'gold 42' >/dev/null
view Slots
press Enter
shows '\[Party\]' 'Gold 42'
edit 'gold 43'
shows 'Gold 43'
saveedit save/file1.rmmzsave 'gold 44' >/dev/null
press s f
shows 'Save as'
press C-u
type_text save/file2.rmmzsave
press Enter y
shows 'Saved save/file2'
press q
ends 0
same "$(saveinfo --get /2/playtime save/global.rmmzsave)" '"01:23:45"'

# The edits are applied again to what the game wrote, or go to a free slot.
start save/file1.rmmzsave
edit 'gold +5'
shows 'Gold 49'
saveedit save/file1.rmmzsave 'gold 100' >/dev/null
shows 'has rewritten this save'
press s r
shows 'applied again' 'Gold 105'
saveedit save/file1.rmmzsave 'gold 200' >/dev/null
press s o
shows 'Save to slot: 4'
press Enter
shows 'Saved save/file4'
press B
shows 'Backups of file1' 'before: .'
escape 'Backups of'
press q
ends 0
same "$(saveinfo --json save/file4.rmmzsave | jq -c '[.slot, .listed, .gold]')" '[4,true,105]'

# Comparing, restoring, and the mark of a save with an error.
jq '.map._mapId = 999' save1.json >save/file7.rmmzsave
start save
shows 'file7.rmmzsave .* broken'
press Home c j j j c
shows 'From file1.rmmzsave to file4.rmmzsave' '200.*105'
press q Home b
shows 'Backups of file1'
press Enter y
shows 'Restored backup' 'Gold +100'
press q
ends 0

# Backups show local time, in the note of a restore too.
stamp=$(saveedit --backups save/file1.rmmzsave | awk 'NR == 4 { print $2 }')
local_time=$(TZ=XXX-5:30 date -d "$stamp" '+%F %T')
launch TZ=XXX-5:30 partyedit save/file1.rmmzsave
shows 'q quit'
press B
shows " 4 $local_time +before: " "before: as before $local_time"
escape 'Backups of'
press q
ends 0

# A save out of sight is not read: opening this one would wait for ever.
mkdir many
for slot in {1..60}; do cp save/file1.rmmzsave "many/file$slot.rmmzsave"; done
mkfifo many/file61.rmmzsave
touch -d 2037-01-01 many/file1.rmmzsave
start many
shows '1 of 61'
press q
ends 0

start bugfables
shows 'Party +Rank' '> save0.dat +Vi, Kabbu, Leif +5'
press q
ends 0

mkdir renamed
cp bugfables/save0.dat renamed/mine
echo 'no save' >renamed/notes
touch -d @1600000000 renamed/mine
same "$(saveinfo --json renamed | jq -c '[.file, .slot, .saved]')" '["renamed/mine",null,"2020-09-13T12:26:40Z"]'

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
