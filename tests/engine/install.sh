#!/bin/bash
# install.sh GAME mz|mv [PLUGIN...]
# Lays the miniature engine over a copy of the sample game, with these plugins on. A plugin is one
# of js/plugins/ here, or one that the test has put in the game's.
#
# The engine is our own. It has the real one's names, and as much of its rules as the samples need.
set -euo pipefail
engine=$(dirname "$0")
game=$1 dialect=$2
shift 2

# change FILE SED_ARGUMENT...
change() {
    local text
    text=$(sed "${@:2}" "$game/data/$1")
    printf '%s' "$text" >"$game/data/$1"
}

# add_note FILE NAME NOTE
add_note() { change "$1" "/\"name\":\"$2\"/s/\"note\":\"\"/\"note\":\"$3\"/"; }

mkdir -p "$game/js"
cp -R "$engine/js/." "$game/js"
chmod -R u+w "$game/js"
if [[ $dialect == mv ]]; then
    cat "$engine/index-mv.html" >"$game/index.html"
    for file in "$game"/js/rmmz_*.js; do
        mv "$file" "$game/js/rpg_${file##*/rmmz_}"
    done
    change System.json 's/"advanced"/"unused1"/; s/"battleSystem"/"unused2"/'
else
    cat "$engine/index.html" >"$game/index.html"
fi

add_note Weapons.json Sabre '<ATK Bonus: 20>'
add_note Enemies.json Bat '<AGI Bonus: 30>'
add_note Actors.json Bram '<Passive State: 6>'

separator=
{
    echo "var \$plugins = ["
    for name; do
        printf '%s{"name":"%s","status":true,"description":"","parameters":{}}' "$separator" "$name"
        separator=$',\n'
    done
    printf '\n];\n'
} >"$game/js/plugins.js"
