#!/bin/bash
# Sizes, locales, a game's text, signals and suspension.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
for view in Party Member Equipment Bag Switches Variables Map Battle Raw Problems Changes; do
    shows "\[$view\]"
    for size in '1 1' '7 3' '20 6' '200 60'; do
        read -r columns lines <<<"$size"
        resize "$columns" "$lines"
        press '?' q : x C-c
        soon pane_is pane_width "$columns"
    done
    resize 40 10
    shows '^ .{0,39}q quit$'
    resize 80 24
    shows '^.{70,}q quit$'
    press Tab
done
view Party
[[ $(styled_screen) == *$'\e[32m'* ]] || fail "no colour"
press q
ends 0

launch NO_COLOR=1 partyedit save1.json
shows 'q quit'
lacks "$(styled_screen)" $'\e[32m'

jq -c '.actors._data[1]._name = "勇者アリス" | .actors._data[2]._name = "\\C[2]B\u001b[2J\nam"' \
    save1.json >names.json
start names.json
shows '1 勇者アリス Scout' '2 B�\[2J am   Warden' '3 Cleo       Duelist'
edit 'leader Cleo'
shows '0 3 Cleo +Heroes:2'
edit 'leader 勇者アリス'
shows '0 1 勇者アリス +Heroes:0'
type_text ':勇者x'
press Left
soon pane_is cursor_x 5

launch LC_ALL=C partyedit names.json
shows '1 \?{5} +Scout .*===' '^- Formation -+$'

for ending in HUP:129 INT:130 TERM:143 SEGV:139; do
    start save1.json
    edit 'gold 5'
    press :
    shows 'Gold 5 ' 'Esc cancel'
    kill -"${ending%:*}" "$(<"$scratch/pid")"
    ends "${ending#*:}"
    untouched save1.json
done
for number in 1 2 3; do
    same "$(grep -v '^#' "save1.json.unsaved-$number")" 'gold 5'
done

start save1.json
edit 'gold 7'
shows 'Gold 7 '
terminal respawn-pane -k 'exec cat'
soon grep -qsx 'gold 7' save1.json.unsaved-4

launch PS1='ready> ' HISTFILE=/dev/null bash --norc -i
shows 'ready>'
type_text 'partyedit save1.json'
press Enter
shows 'Gold 1250'
press C-z
shows 'Stopped'
soon pane_is alternate_on 0
press f g Enter
shows 'Gold 1250'
edit 'gold 6'
shows 'Gold 6 '

launch TERM=dumb partyedit save1.json
ends 2
shows "type 'dumb'"
