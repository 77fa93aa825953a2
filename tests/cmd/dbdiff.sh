# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

cp -R data old
# change FILE FILTER: data/FILE becomes a changed, re-indented copy of the original.
change() { jq -S "$2" "old/$1" >"data/$1"; }
# says FILE FILTER TEXT: that one change must be reported as TEXT.
says() {
    change "$1" "$2"
    run 1 dbdiff old data
    same "$out" "$3"
    cp "old/$1" data
}

change System.json '.versionId = 7 | .editMapId = 3'
change MapInfos.json '.[1].scrollX = 99 | .[1].expanded |= not'
change Map001.json '.events[1].pages[0].list[0].collapsed = true'
{ printf '\xef\xbb\xbf' && sed 's/"price":60,/"price":6e1,/; s/Rusty/\\u0052usty/' old/Weapons.json; } >data/Weapons.json
run 0 dbdiff old data
same "$out" ""

says Weapons.json '.[1].price = 650' 'weapon 1 "Rusty Sword": price 60 -> 650'
says Weapons.json '.[1].params[2] = 9' 'weapon 1 "Rusty Sword": params/2 5 -> 9'
says Weapons.json '.[1] = null' 'weapon 1 "Rusty Sword": removed'
says Weapons.json '.[1]["a/b"] = [1]' 'weapon 1 "Rusty Sword": /a~1b added [1]'
says Actors.json '.[1].classId = 2' 'actor 1 "Ada": classId 1 "Scout" -> 2 "Warden"'
says Classes.json '.[1].params[0] |= map(. + 1)' 'class 1 "Scout", parameter curve 1: changed in 100 places'
says System.json '.switches[7] = "Gate"' 'switch 7: added "Gate"'
says System.json '.switches += [""]' 'system: switches maximum 20 -> 21'
says Map001.json '.data[24] = 9999 | .data[5 * 23 * 15 + 50] = 77' \
    'map 1 "Reedwick": 2 tiles changed within 1,1 to 4,2 (layer 1: 1, regions: 1)'
# shellcheck disable=SC2016 # The variable is for jq.
says Map001.json '.width = 24 | .data |= [range(0; length; 23) as $i | .[$i:$i + 23][], 0]' \
    'map 1 "Reedwick": width 23 -> 24'
script='.events[1].pages[0].list |= [{code: 230, indent: 0, parameters: [5]}] + (.[1].parameters = ["Hi"] | del(.[5]))'
says Map001.json "$script" 'map 1 "Reedwick", event 1 "Opening" page 1: 1 command added, 1 removed, 1 changed'

change Map001.json "$script"
run 1 dbdiff --commands old/Map001.json data/Map001.json
has "$out" '+   1 Wait: 5 frames'
run 1 dbdiff --json old data
json '.changes[0] | [.pointer, .added, .commands[0].old, .commands[0].new.command.code]' \
    '["/events/1/pages/0/list",1,null,230]'

# Archives, whose files come in opposite orders.
run 1 dbdiff old data
wanted=$out
printf '%s\n' old/* | tar -czf old.tar.gz -T -
printf '%s\n' data/* | sort -r | tar -cf packed -T -
for pair in "old.tar.gz data" "old packed" "old.tar.gz packed"; do
    read -r old new <<<"$pair"
    run 1 dbdiff "$old" "$new"
    same "$out" "$wanted"
done
cp old/Map001.json data

# Files with temporary names are known by content.
for file in old/*.json; do
    [[ $file == old/Map0* || $file == old/System.json ]] && continue
    cp "$file" a
    jq '.[1].name = "\u001b[2J\u009b"' a >b
    run 1 dbdiff a b
    same "${out%%: name*}" "$(dbdiff "$file" b | sed 's/: name.*//')"
    lacks "$out" $'\e'
    lacks "$out" $'\xc2\x9b'
done

echo '{"a":{"b":1}}' >old/Quests.json
echo '{"a":{"b":2}}' >data/Quests.json
echo one >old/notes.txt
echo two >data/notes.txt
rm data/Map004.json
echo '[null,' >data/Items.json
run 2 dbdiff old data
same "$out" 'map 4 "Old Beacon": file removed
Quests.json: /a/b 1 -> 2
notes.txt: file changed'
has "$err" "Items.json (new): not compared"
run 2 dbdiff old absent
run 2 dbdiff absent.json absent.json

command -v git >/dev/null || exit 0
mkdir "$scratch/repo"
cp -R old "$scratch/repo/data"
cd "$scratch/repo"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
git init -q
echo '**/data/*.json diff=rpgkit' >.gitattributes
git config diff.rpgkit.command 'dbdiff --commands --'
git add .
git -c user.name=test -c user.email=test@example.invalid commit -qm start
sed -i 's/"price":60,/"price":75,/' data/Weapons.json
echo '<<<<<<< ours' >data/Items.json
echo '[1]' >data/New.json
rm data/Map004.json
mv data/Map003.json data/Map009.json
git add -A
run 0 git diff --cached
has "$out" 'weapon 1 "Rusty Sword": price 60 -> 75'
has "$out" 'Items.json (new): not compared'
has "$out" 'New.json: file added'
has "$out" 'map 4 "Old Beacon": file removed'
has "$out" 'dbdiff a/data/Map003.json b/data/Map009.json'

cp -R "$SOURCE_DIR/samples/data" "$scratch/from-a-mac"
chmod u+w "$scratch/from-a-mac"
echo attributes | tee "$scratch"/from-a-mac/{._Actors.json,.DS_Store} >/dev/null
run 0 dbdiff "$SOURCE_DIR/samples/data" "$scratch/from-a-mac"
