#!/bin/bash
# partyedit.exe under Wine: keys, Japanese, the mouse, resizing, pastes, and how it ends.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

editor=$WINDOWS_BIN/partyedit.exe
x86_64-w64-mingw32-gcc-posix -municode -o driver.exe "$SOURCE_DIR/tests/windows/console_windows.c"

# Text that arrives all at once is a paste, so the key that opens the prompt goes first.
edit() {
    press :
    shows 'Esc cancel'
    type_text "$1"
    shows "^:$1"
    press Enter
}

# order WORD...: see console_windows.c.
order() {
    printf %s "$*" >order.new
    mv order.new order
    soon test ! -e order
}

footer_is_on() { [[ $(screen | sed -n "$1p") == *'q quit'* ]]; }

exits() {
    soon test -s "$scratch/status"
    same "$(<"$scratch/status")" "$1"
    hides 'q quit'
    soon pane_is cursor_flag 1
}

# A drop on the icon gives a whole path with backslashes.
mkdir セーブ
jq -c '.actors._data[1]._name = "勇者アリス"' save1.json >セーブ/игра.json
launch wine "$editor" "Z:${PWD//\//\\}\\セーブ\\игра.json"
shows 'セーブ.игра.json' '1 勇者アリス Scout' '3 Cleo       Duelist' 'q quit'
press Down
shows '> +2 Bram'
press F5
shows '\[Switches\]'
press e
escape 'Uses of switch 1'
edit 'rename Bram Борис'
press F1
shows '2 Борис'
press C-c
escape 'Unsaved changes'
press s
shows 'Saved '
press q
exits 0
holds '.actors._data[2]._name' '"Борис"' セーブ/игра.json

launch wine "$editor" "Z:${PWD//\//\\}"
shows 'file2.rmmzsave'
press q
exits 0

launch wine "$editor" nowhere.rpgsave
shows 'nowhere.rpgsave' 'Press a key'
[[ ! -s $scratch/status ]] || fail "the window would have closed"
press x
exits 2

launch wine driver.exe "\"Z:$editor\" save1.json"
shows 'Gold 1250'
press F4
shows '> +1 Potion'
order wheel -1
hides '> +1 Potion'
order wheel 1
shows '> +1 Potion'
order click 2 1
shows '\[Party\]'
order size 50 12
soon footer_is_on 12
shows '^\[Party\].{42}…'
order size 80 24
shows '^\[Party\].*\|Changes$'
press F4
shows '\[Bag\]'
press F1
shows '\[Party\]'

paste_text "$(printf 'gold %s\n' {1..20})"
shows 'To paste edits, press : first' 'Gold 1250'
order copy $'gold 4\r\ngold +1\r\n'
press : C-v
shows '^:gold 4.gold \+1'
press Enter
shows 'Gold 5 '
press :
shows 'Esc cancel'
type_text 'rename Cleo '
shows '^:rename Cleo'
order type D842 DFB7 91CE D
shows '\[modified\]' '3 .*野' # Wine cannot show the first character.

order close
exits $((0x3A)) # The low byte of STATUS_CONTROL_C_EXIT.
shows 'your edits are in'
untouched save1.json
same "$(grep -c '𠮷野\|^gold' save1.json.unsaved-1)" 3
has "$(<save1.json.unsaved-1)" 'saveedit -f ./"save1.json.unsaved-1" ./"save1.json"'
