#!/usr/bin/env bash
# In lib/, a folder includes only from itself and the folders before it in this list. rules/ knows
# no JSON, and cmd/ sees only the public headers.
set -euo pipefail

layers='rpgkit base json codec io rules db save check diff edit report'

# Prints each line of a tree that breaks the order.
violations() (
    cd "$1"
    find lib cmd -name '*.[ch]' -exec awk -v layers="$layers" '
        function complain(why) { print FILENAME ":" FNR ": " why }
        BEGIN { for (i = split(layers, names); i > 0; i--) rank[names[i]] = i }
        FNR == 1 {
            split(FILENAME, path, "/")
            own = path[1] == "cmd" ? "rpgkit" : path[2]
            if (!(own in rank)) complain("lib/" own " has no place among the layers")
        }
        /^[ \t]*#[ \t]*include/ && own in rank {
            split($0, quoted, /["<>]/)
            header = quoted[2]
            used = header
            sub(/^(\.+\/)*(lib\/)?/, "", used)
            sub(/\/.*/, "", used)
            if (used in rank && rank[used] > rank[own])
                complain(header (path[1] == "cmd" ? " is private" : " is in a later layer"))
            else if (own == "rules" && tolower(used) ~ /^c?json/)
                complain("rules/ must not know JSON")
        }' {} +
)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# catches FILE HEADER: the check must object to a tree in which FILE includes HEADER.
catches() {
    local tree
    tree=$(mktemp -d "$scratch/XXXXXX")
    mkdir -p "$tree/lib" "$tree/cmd" "$tree/$(dirname "$1")"
    echo "#include $2" >"$tree/$1"
    if [[ $(violations "$tree") != "$1:1: "* ]]; then
        echo "the check missed #include $2 in $1" >&2
        exit 1
    fi
}

catches lib/io/a.c '"db/game.h"'
catches lib/rpgkit/a.h '"base/error.h"'
catches lib/base/a.c '"../json/index.h"'
catches lib/rules/a.c '"json/index.h"'
catches lib/rules/a.c '<cJSON.h>'
catches lib/unlisted/a.c '<stdio.h>'
catches cmd/a.c '"base/buffer.h"'
catches cmd/a.c '"../lib/db/game.h"'
catches cmd/partyedit/a.c '<save/save.h>'

found=$(violations "${SOURCE_DIR:-$(dirname "$0")/..}")
if [[ -n $found ]]; then
    echo "$found" >&2
    exit 1
fi
