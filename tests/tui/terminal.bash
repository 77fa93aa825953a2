# Sourced by each editor test: runs partyedit in a tmux server of its own, on a copy of the samples.
# shellcheck source=tests/cmd/common.bash
source "$SOURCE_DIR/tests/cmd/common.bash"
command -v tmux >/dev/null || exit 77
unset TMUX LINES COLUMNS NO_COLOR
ulimit -c 0

terminal() { SHELL=/bin/sh tmux -u -S "$scratch/socket" -f /dev/null "$@"; }

# An editor that is hung up on writes its edits out, and its launcher notes its status. Either
# would race with the removal.
clean_up() {
    if [[ ! -s $scratch/status && -s $scratch/pid ]] && kill -KILL "$(<"$scratch/pid")" 2>/dev/null; then
        (soon test -s "$scratch/status") || true
    fi
    terminal kill-server 2>/dev/null || true
    rm -rf "$scratch"
}
trap clean_up EXIT
terminal new-session -d -x 80 -y 24 'exec cat' \; set -g status off \; set -g escape-time 0

screen() { terminal capture-pane -p; }
styled_screen() { terminal capture-pane -p -e; }
pane() { terminal display-message -p "#{$1}"; }

# soon COMMAND...: waits until the command succeeds.
soon() {
    local deadline=$((SECONDS + 20))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never true: $*"$'\n'"$(screen)"
        sleep 0.02
    done
}

on_screen() { grep -qE -- "$1" <<<"$(screen)"; }
off_screen() { ! on_screen "$1"; }

# shows PATTERN..., hides PATTERN: each is an extended regular expression for one line.
shows() { for pattern; do soon on_screen "$pattern"; done; }
hides() { soon off_screen "$1"; }

# launch ARGUMENT...: runs env with them, noting the process id, the status and the terminal's modes.
launch() {
    rm -f "$scratch/status"
    cat >"$scratch/launch" <<END
cd '$PWD'
export PATH='$PATH'
stty -g >'$scratch/before'
sh -c 'echo \$\$ >"\$0"; exec env "\$@"' '$scratch/pid' ${*@Q}
status=\$?
stty -g >'$scratch/after'
echo \$status >'$scratch/status'
exec cat
END
    terminal respawn-pane -k "exec bash '$scratch/launch'"
}

start() {
    launch partyedit "$@"
    shows 'q quit'
}

press() { terminal send-keys "$@"; }
type_text() { terminal send-keys -l -- "$1"; }

paste_text() { terminal set-buffer -- "$1" \; paste-buffer -p; }

# escape PATTERN: presses Esc, and waits for something to go, or the next key would join it as Alt.
escape() {
    shows "$1"
    press Escape
    hides "$1"
}

edit() {
    type_text ":$1"
    press Enter
}

resize() { terminal resize-window -x "$1" -y "$2"; }
pane_is() { [[ $(pane "$1") == "$2" ]]; }

# ends STATUS: the editor exits so, and leaves the terminal as it found it.
ends() {
    soon test -s "$scratch/status"
    same "$(<"$scratch/status")" "$1"
    same "$(<"$scratch/after")" "$(<"$scratch/before")"
    soon pane_is alternate_on 0
    soon pane_is cursor_flag 1
}

save_and_quit() {
    press s
    shows 'Saved '
    press q
    ends 0
}

# holds FILTER VALUE [FILE]: jq's compact answer for a plain JSON save.
holds() { same "$(jq -c "$1" "${3:-save1.json}")" "$2"; }
untouched() { cmp "$1" "$SOURCE_DIR/samples/$1" || fail "$1 was changed"; }

# view NAME: presses Tab until that view shows.
view() {
    local tabs turn
    for ((turn = 0; turn < 20; turn++)); do
        tabs=$(screen | sed -n 2p)
        [[ $tabs == *"[$1]"* ]] && return
        press Tab
        soon tabs_are_not "$tabs"
    done
    fail "there is no view $1"
}
tabs_are_not() { [[ $(screen | sed -n 2p) != "$1" ]]; }
