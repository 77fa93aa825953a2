#!/bin/bash
# Clicks, the wheel, and the keys that jump to a view.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

# report BUTTON COLUMN LINE: what a terminal sends for a press and its release, counting from 1.
report() {
    type_text $'\e'"[<$1;$2;$3M"
    (($1 >= 64)) || type_text $'\e'"[<$1;$2;$3m" # A wheel has no release.
}

# click TEXT: on the first place where that shows.
click() {
    local line number=0
    shows "$1"
    while IFS= read -r line; do
        number=$((number + 1))
        [[ $line == *"$1"* ]] || continue
        line=${line%%"$1"*}
        report 0 $((${#line} + 1)) "$number"
        return
    done < <(screen)
}

launch TERM=xterm-256color partyedit save1.json
shows '^\[Party\].*\|Changes$'
click Bag
click Antidote
shows '> +4 Antidote +3'
click add
shows '> +4 Antidote +4'
report 64 10 10
shows '> +1 Potion'
click Weapons
shows '\[Weapons\]'
click Equipment
click Cleo
shows '\[Cleo\]'
click 'Long Sword'
shows '> .*Long Sword'
press F7
shows '\[Map\]'
report 0 12 9
shows 'Reedwick \(5, 5\)'
click quit
click discard
ends 0
soon pane_is mouse_any_flag 0
untouched save1.json

launch TERM=xterm-256color partyedit save1.json
shows 'q quit'
soon pane_is mouse_any_flag 1
kill -SEGV "$(<"$scratch/pid")"
ends 139
soon pane_is mouse_any_flag 0
