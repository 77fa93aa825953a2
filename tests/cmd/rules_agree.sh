# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# Without plugins, the game's rules and the stock rules give the same answers and the same edits.
. "$SOURCE_DIR/tests/cmd/common.bash"

# agree COMMAND ARGUMENT...
agree() {
    local rules
    for rules in game stock; do
        run 0 "$1" --rules "$rules" --json "${@:2}"
        json .rules "\"$rules\""
        jq 'del(.rules)' <<<"$out" >"$scratch/$rules.json"
    done
    run 0 diff "$scratch"/{game,stock}.json
}

views_agree() {
    agree saveinfo "$1"
    agree dbinfo --save "$1" data troop 5
    agree dbinfo --save "$1" data turns 4
}

edits=(
    'gold max' 'item Potion 20' 'weapon "Long Sword" 2' 'armor 2 90' 'buy Potion 2' 'sell Ether'
    'join Esme' 'swap Ada Bram' 'leader Esme' 'order Dov Ada' 'equip Bram Greatsword'
    'unequip Ada all' 'optimize Ada' 'take Dagger all' 'level Ada +9' 'level Bram 2' 'exp Bram 5000'
    'class Cleo Scout' 'learn Ada 5' 'forget Ada 3' 'afflict Bram Sleep' 'cure Bram Sleep' 'hp Dov 0'
    'revive' 'use Potion Dov' 'use "Iron Acorn" Ada' 'use "Book of Flares" Bram' 'hp Ada 0'
    'use "Smelling Salts" Ada' 'mp Ada 3' 'tp Ada 9' 'bonus Ada agi 5' 'rename Ada Ida' 'heal all'
    'leave Esme'
)

# What the saves show is compared: the game also notes each action's result, and rolls for turns.
edits_agree() {
    local edit rules
    for rules in game stock; do
        cp "$1" "$rules.${1##*.}"
    done
    for edit in "${edits[@]}"; do
        for rules in game stock; do
            run 0 saveedit --rules "$rules" --no-backup "$rules.${1##*.}" "$edit"
            run 0 saveinfo --rules stock --json "$rules.${1##*.}"
            jq 'del(.file, .saved)' <<<"$out" >"$scratch/$rules.json"
        done
        cmp -s "$scratch"/{game,stock}.json || fail "$edit: $(diff "$scratch"/{game,stock}.json)"
    done
    views_agree "game.${1##*.}"
}

engine mz
views_agree save/file1.rmmzsave
views_agree save/file2.rmmzsave
edits_agree save/file1.rmmzsave

rm -r js
engine mv
views_agree save-mv/file1.rpgsave
edits_agree save-mv/file1.rpgsave
