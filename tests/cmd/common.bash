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

# marshal_text TEXT: a string of less than 123 bytes, given with escapes.
marshal_text() {
    local size
    size=$(printf %b "$1" | wc -c)
    printf '"%b%b' "$(printf '\\x%02x' $((size + 5)))" "$1"
}
# zlib_stored TEXT: a zlib stream of one block that is not compressed, with escapes.
zlib_stored() {
    local byte low=1 high=0 size=0
    for byte in $(printf %b "$1" | od -An -v -tu1); do
        low=$(((low + byte) % 65521)) high=$(((high + low) % 65521)) size=$((size + 1))
    done
    printf '\\x%02x' 120 1 1 "$size" 0 $((255 - size)) 255
    printf %s "$1"
    printf '\\x%02x' $((high >> 8)) $((high & 255)) $((low >> 8)) $((low & 255))
}
# scripts NUMBER:SOURCE...: a Scripts file, in which script 1 is called S1.
scripts() {
    local script
    printf '\x04\x08[%b' "$(printf '\\x%02x' $(($# + 5)))"
    for script; do
        printf '[\x08i%b' "$(printf '\\x%02x' $((${script%%:*} + 5)))"
        marshal_text "S${script%%:*}"
        marshal_text "$(zlib_stored "${script#*:}")"
    done
}
