# Sourced by each command test, which then runs in a writable copy of the samples.
set -euo pipefail
export LC_ALL=C.UTF-8

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$SOURCE_DIR/samples" "$scratch/game"
chmod -R u+w "$scratch/game"
cd "$scratch/game"

fail() {
    echo "line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# run STATUS COMMAND...: the command must exit with STATUS. Sets $out and $err.
run() {
    local wanted=$1 status=0
    shift
    out=$("$@" 2>"$scratch/stderr") || status=$?
    err=$(<"$scratch/stderr")
    [[ $status == "$wanted" ]] || fail "$*: exit $status, not $wanted"$'\n'"$out"$'\n'"$err"
}

same() { [[ $1 == "$2" ]] || fail "got '$1', not '$2'"; }
has() { [[ $1 == *"$2"* ]] || fail "'$2' is not in:"$'\n'"$1"; }
lacks() { [[ $1 != *"$2"* ]] || fail "'$2' is in:"$'\n'"$1"; }

# json FILTER VALUE: jq's compact answer for $out must be VALUE.
json() { same "$(jq -c "$1" <<<"$out")" "$2"; }

# engine mz|mv [PLUGIN...]: gives the game here the scripts of tests/engine, with these plugins on.
engine() { bash "$SOURCE_DIR/tests/engine/install.sh" . "$@"; }

# plugin NAME SOURCE: writes a plugin of the test's own, for engine to turn on.
plugin() {
    mkdir -p js/plugins
    printf '%s\n' "$2" >"js/plugins/$1.js"
}
