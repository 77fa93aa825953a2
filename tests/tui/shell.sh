#!/bin/bash
# The prompt, undo, help, saving and quitting.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
press '?'
shows 'Keys in Party' 'J +Move this member back'
press End
shows 'unset POINTER'
escape 'Esc close'
edit 'item Potoin 3'
shows 'Refused: .*Potion'
hides 'modified'
type_text ':old 77 junk'
press C-w BSpace Home g End 1 Enter
shows 'Gold 771'
press : Up BSpace 2 Enter
shows 'Gold 772'
press u u
shows 'Gold 1250'
hides 'modified'
press u
shows 'Nothing to undo'
press C-r
shows 'Gold 771' 'Redone: gold 771'
press q
escape 'Unsaved changes'
press C-c n
ends 0
untouched save1.json

start --no-backup --force save1.json
edit 'item 1 500'
press q y
ends 0
holds '.party._items["1"]' 500
[[ ! -e .rpgkit ]] || fail "--no-backup made a backup"

# The game saves while the editor is open.
start save1.json
edit 'gold 4321'
shows 'Gold 4321'
cp "$SOURCE_DIR/samples/save1.json" .
press s f
shows 'Not saved' 'Save as: save1.json.edited'
press C-u
type_text 'missing/copy.json'
press Enter
shows 'Save as: missing/copy.json'
press C-u
type_text 'copy.json'
press Enter
shows 'Saved copy.json'
press q
ends 0
untouched save1.json
holds .party._gold 4321 copy.json

run 2 partyedit save1.json </dev/null
has "$err" 'use saveedit'
launch partyedit data/Actors.json
ends 2
shows 'partyedit: data/Actors.json: '
