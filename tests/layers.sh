#!/usr/bin/env bash
# Holds the tree to the layer rules in HACKING.md.
set -euo pipefail

shared='rpgkit base os json codec io core schema'
games='rpgmaker bugfables'

# Prints each line of a tree that breaks a rule.
violations() (
    cd "$1"
    find lib cmd -name '*.[ch]' ! -path lib/families.c ! -path lib/frames.h \
        -exec awk -v shared="$shared" -v games="$games" '
        function complain(why) { print FILENAME ":" FNR ": " why }
        BEGIN {
            top = split(shared, names) + 1
            for (i = 1; i < top; i++) rank[names[i]] = i
            for (i = split(games, names); i > 0; i--) rank[names[i]] = top
            game_words = "rpg.?maker|bug.?fables|rmmz|rpgsave|(^|[^a-z])m[vz]([^a-z]|$)"
            system_headers = "^(sys/.*|dirent|fcntl|poll|pthread|signal|spawn|unistd|windows)\\.h$"
        }
        FNR == 1 {
            split(FILENAME, path, "/")
            in_library = path[1] == "lib"
            own = in_library ? path[2] : "rpgkit"
            if (!(own in rank)) complain("lib/" own " has no place among the layers")
        }
        !(own in rank) { next }
        /^[ \t]*#[ \t]*include/ {
            split($0, quoted, /["<>]/)
            header = quoted[2]
            used = header
            sub(/^(\.+\/)*(lib\/)?/, "", used)
            sub(/\/.*/, "", used)
            if (used in rank && used != own && rank[used] >= rank[own])
                complain(header (in_library ? " is not in an earlier layer" : " is private"))
            else if (path[3] == "rules" && tolower(used) ~ /^c?json/)
                complain("rules/ must not know JSON")
            else if (in_library && own != "os" && header ~ system_headers)
                complain(header " belongs in os/")
            next
        }
        own != "rpgkit" && rank[own] < top && tolower($0) ~ game_words {
            complain("shared code names a game")
        }' {} +
)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# catches FILE LINE: the check must object to a tree in which FILE has that line.
catches() {
    local tree
    tree=$(mktemp -d "$scratch/XXXXXX")
    mkdir -p "$tree/lib" "$tree/cmd" "$tree/$(dirname "$1")"
    echo "$2" >"$tree/$1"
    if [[ $(violations "$tree") != "$1:1: "* ]]; then
        echo "the check missed $2 in $1" >&2
        exit 1
    fi
}

catches lib/io/a.c '#include "core/save.h"'
catches lib/rpgkit/a.h '#include "base/error.h"'
catches lib/base/a.c '#include "../json/index.h"'
catches lib/core/a.c '#include "rpgmaker/family.h"'
catches lib/rpgmaker/a.c '#include "bugfables/family.h"'
catches lib/bugfables/view/a.c '#include "rpgmaker/family.h"'
catches lib/core/a.c 'bool is_bug_fables;'
catches lib/schema/a.c 'enum { FIELD_MZ };'
catches lib/io/a.c '#include <unistd.h>'
catches lib/rpgmaker/rules/a.c '#include "json/index.h"'
catches lib/rpgmaker/rules/a.c '#include <cJSON.h>'
catches lib/unlisted/a.c '#include <stdio.h>'
catches cmd/a.c '#include "base/buffer.h"'
catches cmd/a.c '#include "../lib/core/save.h"'
catches cmd/partyedit/a.c '#include <core/save.h>'

found=$(violations "${SOURCE_DIR:-$(dirname "$0")/..}")
if [[ -n $found ]]; then
    echo "$found" >&2
    exit 1
fi
