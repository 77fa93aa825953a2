# Whose rules the commands follow, and what they say while the game's scripts run or when they fail.
# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"
save=save/file1.rmmzsave

run 2 saveinfo --rules mine $save
has "$err" "--rules takes stock or game, not 'mine'"
run 2 saveinfo --rules game $save
run 0 saveinfo --json $save
json '[.rules, .party[0].params.atk]' '["stock",42]'

engine mz ParamTags Caps
run 0 saveinfo --json $save
json '[.rules, .party[0].params.atk]' '["game",62]'
run 0 saveinfo $save
has "$out" "By the game's own rules"
has "$out" 'ATK 62'
same "$err" ''
run 0 saveinfo --rules stock $save
has "$out" 'ATK 42'
lacks "$out" "own rules"
run 1 saveedit -n $save 'gold 6000'
run 0 saveedit -n --rules stock $save 'gold 6000'
for rules in game stock; do
    run 0 savecheck --json --rules $rules $save
    json .rules "\"$rules\""
    run 0 savediff --json --rules $rules $save $save
    json .rules "\"$rules\""
    run 0 dbinfo --json --rules $rules . troop 1
    json .rules "\"$rules\""
done

# One process serves a game's saves, however their paths are spelt.
host=$(find "$(dirname "$(command -v saveinfo)")/.." -type f -name rpgkit-host -print -quit)
printf '#!/bin/sh\necho >>%q\nexec %q\n' "$scratch/starts" "$host" >"$scratch/counted"
chmod +x "$scratch/counted"
RPGKIT_HOST=$scratch/counted run 0 saveinfo --json save/ "$PWD/save1.json" ./save/../save1.json
json .rules "$(printf '"game"\n%.0s' save/file* 1 2)"
same "$(wc -l <"$scratch/starts")" 1

# A save from nothing.
run 2 saveedit --new-game . 'gold 7'
has "$err" 'needs -o FILE or --to-slot N'
run 2 saveedit --new-game . -o new.rmmzsave $save 'gold 7'
has "$err" 'takes the place of a save'
run 0 saveedit -n --new-game . -o new.rmmzsave 'gold 7'
has "$out" 'would write new.rmmzsave'
[[ ! -e new.rmmzsave ]] || fail 'a dry run wrote'
run 0 saveedit --new-game . -o new.rmmzsave 'gold 7' 'level Ada 9'
run 0 saveinfo --json new.rmmzsave
json '[.format, .gold, .party[0].level]' '["mz",7,9]'
run 0 saveedit --new-game . --to-slot 9 gold 8
run 0 saveinfo --get /party/_gold save/file9.rmmzsave
same "$out" 8

# Scripts that do not start.
plugin Broken 'Scene_Boot.prototype.start = function () { throw new Error("no licence"); };'
engine mz Broken
run 0 saveinfo $save
has "$out" 'Stored values only'
has "$out" 'HP 260/?'
has "$err" 'no licence'
has "$err" '--rules stock'
run 0 dbinfo . troop 1
lacks "$out" nan
has "$err" 'no licence'
run 1 saveedit $save 'level Ada +1'
has "$err" 'no licence'
has "$err" '--rules stock'
cmp $save "$SOURCE_DIR/samples/$save"
run 0 saveedit $save 'switch 9 on'
