# The editor and the commands on a terminal, while a game's scripts start, answer and fail.
# shellcheck shell=bash source-path=SCRIPTDIR source=terminal.bash
. "$SOURCE_DIR/tests/tui/terminal.bash"

engine mz ParamTags Caps

# This starts the real program only once the gate is open, so that a start lasts as long as needed.
host=$(find "$(dirname "$(command -v partyedit)")/.." -type f -name rpgkit-host -print -quit)
cat >"$scratch/gated" <<END
#!/bin/sh
echo \$\$ >'$scratch/host'
until test -e '$scratch/gate'; do sleep 0.02; done
exec '$host'
END
chmod +x "$scratch/gated"

launch_gated() {
    rm -f "$scratch/gate" "$scratch/host"
    launch "RPGKIT_HOST=$scratch/gated" "$@"
    soon test -s "$scratch/host"
}
open_gate() { touch "$scratch/gate"; }
host_is_gone() { ! kill -0 "$(<"$scratch/host")" 2>/dev/null; }

# Stored values come first, and the rest with no key pressed.
launch_gated partyedit save1.json
shows 'starting the game' 'Ada .* 260/\?' '1250'
hides hangs
view Equipment
open_gate
shows 'Attack +62'
hides 'the game\.\.\.'
press q
ends 0
host_is_gone || fail 'the scripts outlived the editor'

# Quitting does not wait for the start.
launch_gated partyedit save1.json
shows 'starting the game'
press C-c
ends 0
host_is_gone || fail 'the scripts outlived the editor'

# An edit waits, and can be cancelled. One that needs no rules does not wait.
launch_gated partyedit save1.json
shows 'starting the game'
edit 'level Ada 19'
shows "Waiting for the game's scripts"
press C-c
shows 'Cancelled'
hides modified
edit 'variable 3 17'
shows modified

# Keys that are typed during the wait are kept.
edit 'gold 4000'
shows "Waiting for the game's scripts"
edit 'gold +1'
open_gate
shows 'gold: 4000 -> 4001'

# If the scripts are killed no edit is lost, and they can be started again.
hides 'the game\.\.\.'
kill -KILL "$(<"$scratch/host")"
edit 'gold +1'
shows 'Refused: ' ':rules'
edit 'rules game'
edit 'gold 6000'
shows 'Refused: .*5000'
edit 'rules stock'
edit 'gold +2000'
shows 'stock rules' 'gold: 4001 -> 6001'
save_and_quit
holds '[.party._gold, .variables._data[3]]' '[6001,17]'

# Keys that are typed during the wait do not erase a refusal.
launch_gated partyedit save1.json
shows 'starting the game'
edit 'level Ada 21'
shows "Waiting for the game's scripts"
press Tab
open_gate
shows '\[Member\]' 'Refused: '
press q
ends 0

# A signal in the middle of a wait keeps the edits that were made.
launch_gated partyedit save/file1.rmmzsave
shows 'starting the game'
edit 'variable 3 18'
edit 'gold 1'
shows modified "Waiting for the game's scripts"
kill -TERM "$(<"$scratch/pid")"
ends 143
host_is_gone || fail 'the scripts outlived the editor'
has "$(<save/file1.rmmzsave.unsaved-1)" 'variable 3 18'

# Battles start scripts of their own, so a closed gate holds them up while the editor goes on.
launch_gated partyedit save1.json
view Battle
press Down
shows '> +2 Toad and Bats' 'Asking the game'
open_gate
shows 'Ada +Attack +Bog Toad'
rm "$scratch/gate"
press r
escape '0 of 100 battles fought'
shows 'The battles were cancelled'
press r
shows '0 of 100 battles'
press Up
shows 'The battles were cancelled' '> +1 Two Bats'
hides 'of 100'
press r
shows '0 of 100 battles'
view Party
edit 'variable 3 19'
shows 'The battles were cancelled'
view Battle
hides 'of 100'
press r
shows '0 of 100 battles'
view Party
open_gate
view Battle
shows 'Wins +100 of 100'
rm "$scratch/gate" "$scratch/host"
press r
soon test -s "$scratch/host"
edit 'q!'
ends 0
host_is_gone || fail 'the battles outlived the editor'

# A command shows a long wait on a terminal, and erases that before it answers.
launch_gated saveinfo --can-use Potion save1.json
shows "Running the game's scripts\.\.\. [0-9.]+ s"
open_gate
shows '^yes'
hides 'Running'

# In a pipe it says nothing.
rm "$scratch/gate"
(sleep 0.7 && open_gate) &
TERM=xterm RPGKIT_HOST=$scratch/gated run 0 saveinfo save1.json
same "$err" ''

# Scripts that do not start: the cause, and stored values.
plugin Broken 'Scene_Boot.prototype.start = function () { throw new Error("no licence"); };'
engine mz Broken
start save1.json
shows 'scripts failed' 'licence' 'Ada'
press q
ends 0
