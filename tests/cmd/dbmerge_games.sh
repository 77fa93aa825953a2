# dbmerge on three games or mods, and dbdiff of a mod.
# shellcheck shell=bash source=tests/cmd/common.bash
source "$SOURCE_DIR/tests/cmd/common.bash"

mkdir base
mv data base
# sides: ours is a fresh copy of the game, and theirs an empty mod.
sides() {
    rm -rf ours theirs
    cp -R base ours
    mkdir -p theirs/data
}
# change SIDE FILE FILTER: the side's file is the base's, changed.
change() { jq -c "$3" "base/data/$2.json" >"$1/data/$2.json"; }
holds() { same "$(jq -c "$2" "ours/data/$1.json")" "$3"; }
count() { jq "$2 | length" "base/data/$1.json"; }
item=$(count Items .)
switch=$(count System .switches)
map=$(count MapInfos .)

# A mod removes nothing, but a game that lost a file does.
sides
change theirs Items '.[1].price = 7'
run 1 dbdiff base theirs
has "$out" '-> 7'
lacks "$out" removed
rm ours/data/Map002.json
run 1 dbdiff base ours
has "$out" removed

# One write, which can be undone even after a conflict. An archive will do.
sides
change ours Items '.[1].price = 75'
change theirs Items '.[1].price = 80 | .[2].price = 81'
change theirs Map001 '.displayName = "Theirs"'
tar -cf theirs.tar theirs
cp -R ours/data before
run 1 dbmerge base ours theirs.tar
has "$out" 'price: ours 75; theirs 80'
holds Items '[.[1, 2].price]' '[75,81]'
holds Map001 .displayName '"Theirs"'
holds System ".versionId == $(jq .versionId base/data/System.json)" false
same "$(jq '.[0].theirs' ours/data/Items.json.conflicts)" 80
run 0 dbedit ours --undo
diff -r before ours/data
run 1 dbmerge base ours theirs
rm ours/data/Items.json.conflicts
run 0 dbedit ours --undo
diff -r before ours/data
echo '[<<<<<<<' >theirs/data/Weapons.json
run 2 dbmerge base ours theirs
has "$err" Weapons.json
diff -r before ours/data

# add SIDE: a new item, switch and map, and a common event that is the same on both sides.
add() {
    change "$1" Items ". + [.[1] + {id: $item, name: \"$1\"}]"
    change "$1" System ".switches += [\"$1\"]"
    change "$1" MapInfos ". + [.[1] + {id: $map, name: \"New\"}]"
    jq -c ".displayName = \"$1\"" base/data/Map001.json >"$1/data/Map00$map.json"
    change "$1" CommonEvents ". + [.[1] + {id: length, list: [
        {code: 126, indent: 0, parameters: [$item, 0, 0, 1]},
        {code: 121, indent: 0, parameters: [$switch, $switch, 0]},
        {code: 201, indent: 0, parameters: [0, $map, 1, 1, 0, 0]},
        {code: 0, indent: 0, parameters: []}]}]"
}
sides
add ours
add theirs
run 0 dbmerge base ours theirs
has "$out" "both sides added item $item: theirs \"theirs\" moves to $((item + 1))"
holds Items "[.[$item:][] | [.id, .name]]" "[[$item,\"ours\"],[$((item + 1)),\"theirs\"]]"
holds System ".switches[$switch:]" '["ours","theirs"]'
holds "Map00$map" .displayName '"ours"'
holds "Map00$((map + 1))" .displayName '"theirs"'
holds CommonEvents '[.[-2:][].list | [.[0].parameters[0], .[1].parameters[1], .[2].parameters[1]]]' \
    "[[$item,$switch,$map],[$((item + 1)),$((switch + 1)),$((map + 1))]]"

# An uncertain use is not guessed at.
sides
add ours
add theirs
change theirs Actors ".[1].note = \"<Require Switch: $switch>\""
run 1 dbmerge --json base ours theirs
json '[.unmoved[] | [.kind, .id]]' "[[\"switch\",$switch]]"
holds System ".switches[$switch:]" '["ours"]'

# A map goes with its entry, unless we changed it.
sides
change theirs MapInfos '.[3] = null | .[4] = null'
change ours Map003 '.displayName = "Ours"'
run 1 dbmerge base ours theirs
has "$out" 'theirs deleted'
holds MapInfos '[.[3, 4].id]' '[3,null]'
same "$(echo ours/data/Map00?.json)" "ours/data/Map001.json ours/data/Map002.json ours/data/Map003.json"

# Two mods make one, with both sides' plugins.
sides
rm ours/data/*
mkdir base/js ours/js theirs/js
plugins() { echo "var \$plugins = [$2];" >"$1/js/plugins.js"; }
plugins base ''
plugins ours '{"name":"A","status":true,"description":"","parameters":{}}'
plugins theirs '{"name":"B","status":true,"description":"","parameters":{}}'
change ours Items '.[1].price = 75'
change theirs Weapons '.[1].price = 9'
run 0 dbmerge base ours theirs
same "$(echo ours/data/*)" "ours/data/Items.json ours/data/Weapons.json"
holds Weapons '.[1].price' 9
has "$(<ours/js/plugins.js)" '"A"'
has "$(<ours/js/plugins.js)" '"B"'

# A blank row that both filled moves too, unless the base already uses it.
sides
change ours System ".switches += [\"\", \"\"]"
change ours Troops ".[1].pages[0].conditions += {switchValid: true, switchId: $switch}"
cp ours/data/*.json base/data
change ours System '.switches[-2:] = ["a", "b"]'
change theirs System '.switches[-2:] = ["c", "d"]'
run 1 dbmerge base ours theirs
has "$out" "switch $switch: ours \"a\"; theirs \"c\""
holds System ".switches[$switch:]" '["a","b","d"]'

# A plugin's typed setting follows its id.
sides
mkdir -p theirs/js/plugins
printf '/*:\n * @param Prize\n * @type item\n */\n' >theirs/js/plugins/B.js
plugins theirs '{"name":"B","status":true,"description":"","parameters":{"Prize":"'"$item"'"}}'
for side in ours theirs; do
    change $side Items ". + [.[1] + {id: $item, name: \"$side\"}]"
done
run 0 dbmerge base ours theirs
has "$(<ours/js/plugins.js)" "\"Prize\":\"$((item + 1))\""

# What is not JSON cannot be merged.
sides
change theirs Items '.[1].price = 7'
echo ours >ours/data/Notes.txt
echo theirs >theirs/data/Notes.txt
run 2 dbmerge base ours theirs
has "$err" 'Notes.txt'
same "$(<ours/data/Notes.txt)" ours
