#!/bin/bash
# Completion at the prompt, and the script that a hang-up leaves.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
type_text ':lead'
press Tab Tab
shows '1 of 4' '> Ada +Bram +Cleo +Dov' '^:leader Ada$' 'leader ACTOR'
press Tab Tab BTab
shows 'Ada +> Bram' '^:leader Bram$'
escape '2 of 4'
shows '^:leader$'
press c Tab Enter
type_text ':item acorn'
press Tab
shows '^:item "Iron Acorn"$'
press + 3 Enter
shows 'Iron Acorn.*->'

kill -HUP "$(<"$scratch/pid")"
ends 129
untouched save1.json
saveedit -o expected.json save1.json 'leader Cleo' 'item "Iron Acorn" +3' >/dev/null
start save1.json
shows 'interrupted run: see save1.json.unsaved-1'
press q
ends 0
sh -c "$(sed -n 's/^#   //p' save1.json.unsaved-1)" >/dev/null
cmp save1.json expected.json

# A paste is text, never keys: here e, x and s would take a weapon off and save.
cp "$SOURCE_DIR/samples/save1.json" .
edits=$'gold 5\r\nexp Ada +100\nswitch 1 on\n'
start save1.json
paste_text "$edits"
shows 'press : first' 'Gold 1250'
press :
paste_text "$edits"
shows '^:gold 5↵exp Ada \+100↵switch 1 on$' 'Gold 1250'
press Enter
shows 'Gold 5 '
press u
shows 'Gold 1250'
press : Up Enter
shows 'Gold 5 '
untouched save1.json
saveedit -o expected.json save1.json "$edits" >/dev/null
press s
shows 'Saved '
edit 'gold 6'
edit 'q!'
ends 0
cmp save1.json expected.json

# Typing replaces a present value, and an editing key keeps it. A digit that opens a prompt stays.
cp "$SOURCE_DIR/samples/save1.json" .
start save1.json
view Variables
press Enter 5 0 0 Enter
shows 'Planks found +500$'
press Enter BSpace 7 Enter
shows 'Planks found +507$'
view Bag
press 4 2 Enter
shows 'Potion +42'
edit 'q!'
ends 0

launch LC_ALL=C partyedit save1.json
shows 'q quit'
edit 'rename Ada Zoé勇者s'
save_and_quit
holds '[.. | ._name? | strings | select(startswith("Zo"))]' '["Zoé勇者s"]'
