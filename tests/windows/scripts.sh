# shellcheck shell=bash source-path=SCRIPTDIR source=../cmd/common.bash
# A game's scripts under Wine: they answer as on Linux, and are held to the same limits.
. "$SOURCE_DIR/tests/cmd/common.bash"

export WINEDEBUG=-all
save=save/file1.rmmzsave

win() { wine "$WINDOWS_BIN/$1.exe" "${@:2}"; }
linux() { "$LINUX_BIN/$1" "${@:2}"; }

# on_level_up STATEMENTS
on_level_up() {
    plugin Probe "Game_Actor.prototype.levelUp = function () { this._level++; $1 };"
    engine mz Probe
}

# evaluate SYSTEM: sets $out to what on_level_up's statements leave in this._probe.
evaluate() {
    run 0 "$1" saveedit -o "$scratch/$1.rmmzsave" "$save" 'level Ada +1'
    run 0 linux saveinfo --get /actors/_data/1/_probe "$scratch/$1.rmmzsave"
    rm "$scratch/$1.rmmzsave"
}

# alike EXPRESSION
alike() {
    on_level_up "this._probe = $1;"
    evaluate linux
    local wanted=$out
    TZ=Asia/Tokyo evaluate win
    same "$out" "$wanted"
}

# refused CAUSE: the edit that calls levelUp changes nothing.
refused() {
    run 1 win saveedit "$save" 'gold 7' 'level Ada +1'
    has "$err" "$1"
    has "$err" '--rules stock'
    diff -r save "$SOURCE_DIR/samples/save"
}

# Dates, numbers as text, and maths.
alike '[0, -1e12, 1.72e12, 8e15].map(time => new Date(time))
    .map(date => [date.getTimezoneOffset(), date.getHours(), String(date), date.toLocaleString()])'
has "$out" 'Thu Jan 01 1970 00:00:00 GMT+0000'
alike '[new Date(1950, 6, 1).getTime(), Date.parse("2024-07-01T10:00")]'
alike '[0.1 + 0.2, 1e21, 5e-324, 2.5, 1.005, 2 ** 53].map(number => [number, number.toFixed(0),
    number.toFixed(2), number.toPrecision(3), number.toString(7), parseFloat(number + "1")])'
alike '[1.1 ** 100, 1.05 ** 37, 10 ** -5, 10 ** 308, 98 ** 1.02, Math.sin(Math.PI),
    Math.cos(Math.PI / 2), Math.exp(1), Math.log(1000), Math.log2(8), Math.sqrt(2), 1e18 % 7.5]'

# Bytes that a pipe in text mode would change, and more of them than the pipe holds.
printf 'a\r\n\x1a\n%.0s' {1..200000} >data/long.txt
alike 'require("fs").readFileSync("data/long.txt", "utf8")'
same "$(jq length <<<"$out")" 1000000

# Recursion that works on Linux works here, and too much of it is an ordinary error.
on_level_up 'let depth = 0; const dive = () => { depth++; dive(); };
    try { dive(); } catch { this._probe = depth; }'
evaluate linux
depth=$out
evaluate win
((out >= depth)) || fail "calls nest $out deep, and $depth on Linux"
on_level_up 'this.levelUp();'
refused 'stack overflow'

# Several helpers at once.
engine mz
run 0 linux dbinfo --json . battle 1 --runs 40 --seed 3 --jobs 3
wanted=$out
run 0 win dbinfo --json . battle 1 --runs 40 --seed 3 --jobs 3
same "$out" "$wanted"

# Memory that was given back does not count.
alike 'Array.from({ length: 12 }, () => new ArrayBuffer(1e8).byteLength)'
on_level_up 'for (const kept = []; ;) try { kept.push(new ArrayBuffer(1e7)); } catch { break; }'
refused 'memory limit of 512 MiB'
on_level_up 'for (;;) try { for (;;); } catch { continue; }'
refused 'time limit'

# The helper is found in any folder, and ends with a command that is killed during a request.
folder="$scratch/ゲーム tools"
cp -R "$WINDOWS_BIN" "$folder"
helper_maps() { grep -lsF "$folder/rpgkit-host.exe" /proc/[0-9]*/maps || true; }
wine "$folder/saveedit.exe" "$save" 'level Ada +1' &
editor=$!
# A second of its time is well into the loop.
until maps=$(helper_maps) && [[ $maps ]] && (($(ps -o times= -p "${maps//[^0-9]/}") >= 1)); do
    kill -0 "$editor"
    sleep 0.1
done
kill -KILL "$editor"
for _ in {1..30}; do
    [[ $(helper_maps) ]] || break
    sleep 0.1
done
same "$(helper_maps)" ''

# The helper runs no script outside its job.
bare_helper() { win rpgkit-host <<<'' | tr -d '\0'; }
run 1 bare_helper
has "$out" "cannot set limits on the game's scripts"

RPGKIT_HOST='no\such-host.exe' refused 'no/such-host.exe'
RPGKIT_HOST=$(winepath --windows "$WINDOWS_BIN/saveconv.exe") refused 'ended without an answer'
