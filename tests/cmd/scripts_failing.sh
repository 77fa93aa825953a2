# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# Scripts that pass a limit, and a helper that dies or lies. The cases wait side by side.
. "$SOURCE_DIR/tests/cmd/common.bash"

save=save/file1.rmmzsave
cases=()

# aside FUNCTION ARGUMENT...: runs a case in the background, on a game of its own.
aside() {
    local own=$scratch/case${#cases[@]}
    mkdir "$own"
    cp -R . "$own/game"
    (cd "$own/game" && scratch=$own "$@") &
    cases+=($!)
}

is_untouched() { diff -r save "$SOURCE_DIR/samples/save"; }

edit_is_refused() {
    run 1 saveedit "$save" 'switch 14 on' 'gold 7' 'level Ada 12'
    has "$err" "$1"
    has "$err" '--rules stock'
    is_untouched
}

view_is_unknown() {
    run 0 saveinfo --json "$save"
    json '[.rules, .gold, .party[0].hp, .party[0].params.atk]' '[null,1250,260,null]'
    has "$(jq -r '.notes[]' <<<"$out")" "$1"
}

stock_is_the_way_out() {
    run 0 saveedit --rules stock "$save" level Ada 12
    run 0 saveinfo --rules stock --json "$save"
    json '.party[0].level' 12
}

# in_an_edit STATEMENTS: they run once the gold has changed, when the level does.
in_an_edit() {
    plugin Hostile "Game_Actor.prototype.levelUp = function () { $1 };"
    engine mz Hostile
}

# stopped_in_edit STATEMENTS CAUSE
stopped_in_edit() {
    in_an_edit "$1"
    edit_is_refused "$2"
    stock_is_the_way_out
}

# stopped_at_start SOURCE CAUSE
stopped_at_start() {
    plugin Hostile "$1"
    engine mz Hostile
    view_is_unknown "$2"
}

killed_in_edit() {
    in_an_edit 'for (;;);'
    saveedit "$save" 'gold 7' 'level Ada 12' 2>"$scratch/stderr" &
    local editor=$! status=0
    # A second of its time is well into the loop.
    until (($(ps -o times= --ppid "$editor") + 0 >= 1)); do
        kill -0 "$editor"
        sleep 0.1
    done
    kill -KILL "$(pgrep -P "$editor")"
    wait "$editor" || status=$?
    same "$status" 1
    has "$(<"$scratch/stderr")" 'rpgkit-host was killed'
    is_untouched
}

# saves GOLD...: a folder with a save for each.
saves() {
    mkdir many
    saveconv --to json "$save" >"$scratch/plain.json"
    local gold
    for gold; do
        jq -c ".party._gold = $gold" "$scratch/plain.json" >"many/$gold.json"
    done
}

# on_load STATEMENTS: they run as each save loads, and have a list `kept` in their closure.
on_load() {
    plugin Hoarder "(() => {
        const kept = [];
        const extract = DataManager.extractSaveContents;
        DataManager.extractSaveContents = function (contents) { extract.call(this, contents); $1 };
    })();"
    engine mz Hoarder
}

# Together they would pass the memory limit.
saves_leave_nothing() {
    saves 10 20 30 40 50 60 70 80
    on_load 'contents.party._gold += kept.push(new ArrayBuffer(1e8));'
    run 0 saveinfo --json --data . many/*
    same "$(jq -sc 'map(.gold)' <<<"$out")" '[11,21,31,41,51,61,71,81]'
}

# one_save_fails STATEMENTS CAUSE
one_save_fails() {
    saves 10 13 30
    on_load "while (contents.party._gold === 13) { $1 }"
    run 0 saveinfo --json --data . many/*
    same "$(jq -sc 'map(.rules)' <<<"$out")" '["game",null,"game"]'
    has "$(jq -sr '.[1].notes[]' <<<"$out")" "$2"
}

# fake_helper COMMANDS: bash stands in for the helper.
fake_helper() {
    engine mz
    export RPGKIT_HOST=$scratch/fake-host
    printf '#!%s\nPATH=%q\n%s\n' "$BASH" "$PATH" "$1" >"$RPGKIT_HOST"
    chmod +x "$RPGKIT_HOST"
}

# broken_helper COMMANDS CAUSE
broken_helper() {
    fake_helper "$1"
    view_is_unknown "$2"
    edit_is_refused "$2"
    run 0 saveedit "$save" switch 14 on
    stock_is_the_way_out
}

silent_helper() {
    fake_helper 'cat >/dev/null'
    edit_is_refused 'time limit'
}

missing_helper() {
    engine mz
    export RPGKIT_HOST=$scratch/no-such-host
    view_is_unknown no-such-host
    edit_is_refused no-such-host
    stock_is_the_way_out
}

# The commands of a helper that gives this short answer to every request.
answering() {
    cat <<END
while read -r kind a b c d < <(head -c 5 | od -An -tu1); do
    head -c \$((a | b << 8 | c << 16 | d << 24)) >/dev/null
    ((kind != $(printf %d "'Q"))) || printf 'A\\x$(printf %02x ${#1})\\0\\0\\0%s' '$1'
done
END
}

# Alone, since it needs a second of processor time before the limit on waiting ends it.
aside killed_in_edit
wait "${cases[0]}"

aside silent_helper
aside stopped_in_edit 'for (;;) try { for (;;); } catch { continue; }' 'time limit'
aside stopped_at_start "/^(a+)+\$/.test('a'.repeat(60) + '!');" 'time limit'
aside stopped_at_start '(function again() { Promise.resolve().then(again); })();' 'time limit'
aside stopped_in_edit 'for (const kept = []; ;) try { kept.push(new ArrayBuffer(1e7)); } catch { break; }' \
    'memory limit'
aside stopped_in_edit 'this.levelUp(); this._level++;' 'stack overflow'
aside saves_leave_nothing
aside one_save_fails 'kept.push(new ArrayBuffer(1e8));' 'memory limit'
aside missing_helper
aside broken_helper 'exit' 'rpgkit-host ended without an answer'
aside broken_helper 'yes garbage' 'makes no sense'
aside broken_helper "printf 'A\\xff\\xff\\xff\\xff'; cat >/dev/null" 'makes no sense'
aside broken_helper "printf 'A\\x40\\0\\0\\0{'" 'rpgkit-host ended without an answer'
aside broken_helper "$(answering '{"gold":')" 'makes no sense'
for answer in null '"text"' '[[]]' '{"gold":"much"}'; do
    aside broken_helper "$(answering "$answer")" 'makes no sense'
done

failed=0
for case in "${cases[@]:1}"; do
    wait "$case" || failed=$((failed + 1))
done
same "$failed" 0
