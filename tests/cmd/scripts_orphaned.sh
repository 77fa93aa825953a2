# A helper does not outlive its command, though a script is in an endless loop.
# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# ticks PID: the processor time that it has used. Nothing once it has ended.
ticks() { awk '$3 != "Z" { print $14 }' "/proc/$1/stat" 2>/dev/null || true; }

plugin Loop 'for (;;);'
engine mz Loop
saveinfo save1.json >/dev/null 2>&1 &
command=$!
helper=
until [[ $helper && $(ticks "$helper") -ge 30 ]]; do
    kill -0 "$command"
    sleep 0.05
    read -r helper _ <"/proc/$command/task/$command/children" || true
done
kill -KILL "$command"

# It would otherwise use up its ten seconds.
while used=$(ticks "$helper") && [[ $used ]]; do
    same "$((used < 500))" 1
    sleep 0.05
done
