#!/usr/bin/env bash
# A misspelt key reads as null without a word, so each key that a command reads from a document must
# be one that the library writes.
set -euo pipefail
cd "${SOURCE_DIR:-$(dirname "$0")/..}"

readers='rpg_doc_(get|has|text|number|int|flag)|label_of|figure|figure_label|map_label'
keys=$(find cmd -name '*.c' -exec cat {} + | tr -d '\n' |
    grep -oE "($readers)\([^\"();]*, *\"[a-zA-Z0-9_/]+\"" | cut -d '"' -f 2 | tr / '\n' |
    grep -v '^[0-9]*$' | sort -u)
written=$(find lib -name '*.[ch]' -exec cat {} + | grep -oE '"[a-zA-Z0-9_]+"' | tr -d '"' | sort -u)

(($(wc -l <<<"$keys") > 100)) || { echo "too few keys were found" >&2 && exit 1; }
unknown=$(comm -23 <(echo "$keys") <(echo "$written"))
if [[ -n $unknown ]]; then
    echo "commands read keys that the library never writes:" "$unknown" >&2
    exit 1
fi
