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
