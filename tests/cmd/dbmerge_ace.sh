# dbdiff and dbmerge on VX Ace's data, by themselves and as git's drivers.
# shellcheck shell=bash source=tests/cmd/common.bash
source "$SOURCE_DIR/tests/cmd/common.bash"

# version NAME EDIT...: a copy of the game with these edits.
version() {
    rm -rf "$1"
    cp -R ace "$1"
    (($# == 1)) || run 0 dbedit --no-backup "$@"
}
command() { echo "set troop 1 pages/0/list/- {\"code\":$1,\"parameters\":$2}"; }

version new 'set item 1 effects/0/value2 99' 'set map 2 data/18 0' 'set switch 1 name Gate' \
    "$(command 230 '[5]')"
run 1 dbdiff --commands ace new
has "$out" 'item 1 "Potion", effect 1: value2 150.0 -> 99.0'
has "$out" 'map 2 "The Dozing Heron": 1 tile changed at 1,1 (layer 1: 1)'
has "$out" 'troop 1 "Two Bats" page 1: 1 command added'
has "$out" 'Wait: 5 frames'
lacks "$out" ersion
cp ace/Data/Items.rvdata2 a
cp new/Data/Items.rvdata2 b
run 1 dbdiff --json a b
json '.changes|map([.pointer,.text])' '[["/1/@effects/0/@value2","item 1 \"Potion\", effect 1: value2 150.0 -> 99.0"]]'
head -c 100 a >b
run 2 dbdiff a b
has "$err" 'cut short'
run 2 dbdiff --path Items.rxdata a b
has "$err" XP
run 2 dbdiff . ace
has "$err" 'the other for'

# merge STATUS FILE OURS THEIRS: each side makes one edit, and the files have git's names.
merge() {
    version left "$3"
    version right "$4"
    rm -f .merge_*
    cp "ace/Data/$2.rvdata2" .merge_base
    cp "left/Data/$2.rvdata2" .merge_ours
    cp "right/Data/$2.rvdata2" .merge_theirs
    run "$1" dbmerge .merge_base .merge_ours .merge_theirs
}
# clean FILE OURS THEIRS
clean() {
    merge 0 "$@"
    version both "$2" "$3"
    same "$(dbdiff --text .merge_ours)" "$(dbdiff --text "both/Data/$1.rvdata2")"
}
clean Items 'set item 1 price 75' 'set item 1 name Élixir'
clean Classes 'set class 1 atk +1' 'set class 1 def +1'
clean Classes 'set class 1 name Page' 'clone class 2'
clean Map002 'set map 2 data/18 0' 'set map 2 data/19 0'
clean Troops 'set troop 1 name Pair' "$(command 236 '["rain",5,0,false]')"
grep -qaF $':\train' .merge_ours || fail 'the weather is no symbol'
merge 1 Items 'set item 1 tpGain 5' 'set item 1 tpGain 6'
has "$out" 'item 1 "Potion", tpGain: ours 5; theirs 6'
cmp .merge_ours left/Data/Items.rvdata2
same "$(jq -c '.[]|[.pointer,.theirs]' .merge_ours.conflicts)" '["/1/@tp_gain",6]'
merge 1 Actors 'set actor 1 faceIndex 3' 'set actor 1 faceName ""'
has "$out" 'faceName and faceIndex'

# Only the first document of a file is seen, so a change past it must not be lost.
cp ace/Save01.rvdata2 ours.rvdata2
cp ace/Save01.rvdata2 ace/theirs.rvdata2
run 0 saveedit --no-backup ace/theirs.rvdata2 'gold 7'
run 1 dbdiff ours.rvdata2 ace/theirs.rvdata2
has "$out" 'file changed'
run 2 dbmerge ace/Save01.rvdata2 ours.rvdata2 ace/theirs.rvdata2
has "$err" 'follows its first document'
rm ace/theirs.rvdata2

# In whole games, an id that both sides added moves with its uses.
version left 'clone item 1 Ours'
version right 'clone item 2 Theirs' 'addgoods 2 Shop item:Theirs'
run 0 dbmerge ace left right
has "$out" 'theirs "Theirs" moves to 14'
run 0 dbinfo --json left uses item Theirs
json '[.id, (.uses|map(.file))]' '[14,["Map002.rvdata2"]]'
run 0 dbedit left --undo

# merge_scripts STATUS OURS THEIRS RESULT: each is a list of scripts, over the base 1:a 2:b 3:c.
merge_scripts() {
    local ours theirs
    read -ra ours <<<"$2"
    read -ra theirs <<<"$3"
    scripts 1:a 2:b 3:c >.base
    scripts "${ours[@]}" >Scripts.rvdata2
    scripts "${theirs[@]}" >.theirs
    run "$1" dbmerge .base Scripts.rvdata2 .theirs
    same "$(dbdiff --text Scripts.rvdata2 | jq -r 'map("\(.number):\(.lines[0])")|join(" ")')" "$4"
}
merge_scripts 0 '1:A 2:b 4:d 3:c' '1:a 2:B 5:e 6:f 3:C' '1:A 2:B 4:d 5:e 6:f 3:C'
merge_scripts 0 '3:c 1:A 2:b' '7:g 1:a 3:C' '3:C 7:g 1:A'
merge_scripts 0 '1:a 2:b 3:c' '3:c 1:a 2:b' '3:c 1:a 2:b'
merge_scripts 1 '1:a 2:B 3:c' '1:A 3:c' '1:A 2:B 3:c'
has "$out" 'script 2 "S2": ours'
merge_scripts 1 '1:a 3:c' '1:a 2:B 3:c' '1:a 3:c'
has "$out" 'ours deleted'
merge_scripts 1 '1:a 2:b 3:c 4:d' '1:a 2:b 3:c 4:D' '1:a 2:b 3:c 4:d'

cd ace
scripts '1:a\r\nb\r\nc\r\nd' 2:run >Data/Scripts.rvdata2
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
git init -q -b main
git config user.name test
git config user.email test@example.invalid
for page in dbdiff dbmerge; do
    sed -n 's/^\.Dl \(.*rvdata2 .*\)/\1/p' "$SOURCE_DIR/man/$page.1" >>.gitattributes
done
git config merge.rpgkit.driver 'dbmerge %O %A %B --path %P'
git config diff.rpgkit.command 'dbdiff --commands --'
git config diff.rpgkit.textconv 'dbdiff --text --'
git add . && git commit -qm base
# branch NAME EDIT FIRST SECOND
branch() {
    git checkout -qb "$1" main
    run 0 dbedit --no-backup . "$2"
    scripts "1:$3" "2:$4" >Data/Scripts.rvdata2
    git commit -qam "$1"
}
branch clash 'set item 1 price 90' 'x\r\nb\r\nc\r\nd' 'run'
branch name 'set item 1 name Tonic' 'a\r\nb\r\nc\r\nd\r\ne' 'walk'
branch dear 'set item 1 price 80' 'A\r\nb\r\nc\r\nd' 'run'
run 0 git diff main
has "$out" 'item 1 "Potion": price 40 -> 80'
has "$out" 'script 1 "S1", line 1: "a" -> "A"'
run 0 git log -1 -p
has "$out" '+    "@price": 80,'
run 0 git merge name
run 0 dbdiff --text Data/Scripts.rvdata2
json 'map(.lines)' '[["A","b","c","d","e"],["walk"]]'
run 0 dbdiff --text Data/Items.rvdata2
json '.[1]|[."@name",."@price"]' '["Tonic",80]'
run 1 git merge clash
has "$out" 'price: ours 80; theirs 90'
has "$out" 'script 1 "S1", lines'
run 1 dbcheck .
has "$out" unsettled-merge
