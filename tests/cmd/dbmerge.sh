# dbmerge, by itself and as git's merge driver.
# shellcheck shell=bash source=tests/cmd/common.bash
source "$SOURCE_DIR/tests/cmd/common.bash"

# merge STATUS FILE BASE OURS THEIRS: each version is a jq filter, the last two over the first.
merge() {
    rm -f ../ours*
    jq -c "$3" "data/$2.json" >../base
    jq -c "$4" ../base >../ours
    jq "$5" ../base >../theirs
    run "$1" dbmerge ../base ../ours ../theirs
}
# clean FILE BASE OURS THEIRS [RESULT]
clean() {
    merge 0 "${@:1:4}"
    same "$(<../ours)" "$(jq -c "${5:-($4) | ($3)}" ../base)"
}
# clash FILE BASE OURS THEIRS WORDS: ours stays as it was.
clash() {
    merge 1 "${@:1:4}"
    same "$(<../ours)" "$(jq -c "$3" ../base)"
    has "$out" "$5"
}

clash Items . '.[1].price=75' '.[1].price=80' 'price: ours 75; theirs 80'
same "$(jq -c '.[]|[.pointer,.theirs]' ../ours.conflicts)" '["/1/price",80]'
add='.+=[.[1]+{id:length}]'
clash Items . "$add" "$add|.[-1].price=9" 'added by both sides'
clash Items . '.[-1].price=9' '.[:-1]' 'theirs deleted'
clash Items . '.[:-1]' "$add" 'ours none'
clash Items . '.[1].price=9' '.[1].name=""' 'item 1'
clash Items '.[1].name=""' '.[1].name="A"' '.[1]+={name:"B",price:9}' 'item 1'
clean Items . '.[1].price=9' '.[:-1]'
clean Items . '.[1].a=1' 'del(.[1].note)'

traits='.[1].traits=[range(4)|{code:21,dataId:.,value:1}]'
clash Actors "$traits" '.[1].traits[0].code=22' '.[1].traits[0].dataId=7' 'code, dataId and value'
clean Actors "$traits" 'del(.[1].traits[0])' '.[1].traits[2].value=5'
clash Actors "$traits" '.[1].traits|=reverse' '.[1].traits[0].value=5' traits

clean Map001 . '.data[0]=7' '.data[1]=8'
clash Map001 . '.data[1]=7' '.data[1]=8' 'tile (1,0), layer 1: ours 7; theirs 8'
clash Map001 . '.data[1]=7' '.+{width:.height,height:.width,data:(.data|reverse)}|.width+=1' width
clean Map001 . '.events[1].name="A"' '.width+=1|.data+=[range(.height*6)]'
clash Map001 . '.events[1]=null' '.events[1].x+=1' 'ours deleted'
pages='.events[1].pages|=[.[0]+{moveSpeed:1},.[0]+{moveSpeed:2}]'
clean Map001 "$pages" '.events[1].pages[0].trigger=4' '.events[1].pages[0].moveSpeed=6'
clash Map001 "$pages" '.events[1].pages|=reverse' '.events[1].pages[0].trigger=4' pages

list='.[1].list=[range(5)|{code:230,indent:0,parameters:[.]}]'
clean CommonEvents "$list" 'del(.[1].list[0])' '.[1].list[3].parameters=[9]'
clash CommonEvents "$list|.[1].list[].indent=1" 'del(.[1].list[0])' 'del(.[1].list[3])' list
clean CommonEvents "$list" 'del(.[1].list[0])' '.[1].list[0].collapsed=true' 'del(.[1].list[0])'

clean MapInfos . '.[1].scrollX=5' '.[1].scrollX=6'
clean MapInfos . '.[1]=null' '.[1].scrollX=6'
clean System . '.switches+=["","",""]' '.switches+=["","B"]' '.switches+=["","B",""]'
clash System . '.switches[1]="A"' '.switches[1]="B"' 'switch 1: ours "A"; theirs "B"'
merge 0 System . '.versionId=0' '.versionId=1'
same "$(jq '.versionId>1' ../ours)" true

# An added record follows our indentation, and an empty base is no error.
jq --tab . data/Items.json >../ours
jq -c "$add" data/Items.json >../theirs
run 0 dbmerge /dev/null ../ours ../theirs
same "$(<../ours)" "$(jq --tab . ../theirs)"
cp ../ours ../before
echo '<<<<<<< HEAD' >../theirs
run 2 dbmerge ../before ../ours ../theirs
has "$err" 'their version'
cmp ../ours ../before

row='[{code:22,dataId:0,value:0.1}]'
clash Weapons . ".[1].traits=$row+.[1].traits" ".[1].traits+=$row" traits
clash Troops . '.[2].members|=.[1:]' '.[2].pages[0].conditions.enemyValid=true' 'members and pages'
clean Troops . '.[2].members[0].x=1' '.[2].pages[0].span=1'
clean System . '.testTroopId=2' '.testTroopId=3'

# A base with merge markers, and a file that their side moved to a new folder.
echo '<<<<<<< HEAD' >../base
cp data/Items.json ../ours
jq '.[1].price=9' ../ours >../theirs
run 1 dbmerge ../base ../ours ../theirs --path ../www/data/Items.json
same "$(jq '.[0].theirs[1].price' ../www/data/Items.json.conflicts)" 9
cmp ../ours data/Items.json

command -v git >/dev/null || exit 77
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
git init -q -b main
git config user.name test
git config user.email test@example.invalid
git config merge.rpgkit.driver 'dbmerge %O %A %B --path %P'
eval "$(grep '^git config merge.rpgkit.recursive' "$SOURCE_DIR/man/dbmerge.1")"
echo '**/data/*.json merge=rpgkit' >>.gitattributes
git add . && git commit -qm base
# branch NAME SED: a branch off main that edits the first item's line.
branch() {
    git checkout -qb "$1" main
    sed -i.old "3$2" data/Items.json && rm data/Items.json.old
    git commit -qam "$1"
}
branch name 's/"name":"[^"]*"/"name":"Tonic"/'
branch dear 's/"price":[0-9]*/"price":80/'
branch dearer 's/"price":[0-9]*/"price":90/'
branch cheap 's/"price":[0-9]*/"price":7/'
run 0 git merge --no-edit name
same "$(jq -c '.[1]|[.name,.price]' data/Items.json)" '["Tonic",7]'
same "$(git diff --numstat main)" $'1\t1\tdata/Items.json'
same "$(git status --porcelain --ignored)" ''

run 1 git merge --no-edit dear
has "$out" 'data/Items.json: item 1 "Tonic", price: ours 7; theirs 80'
git merge --abort
run 1 git merge --no-edit dearer
same "$(jq '.[0].theirs' data/Items.json.conflicts data/Items.json.2.conflicts)" $'80\n90'
run 1 dbcheck data/Items.json
has "$out" '[unsettled-merge]'
rm data/*.conflicts
run 0 dbcheck data

# Two branches merge each other, and then one takes an edit back.
git reset -q --hard
# commit EDIT
commit() { run 0 dbedit --no-backup data "$1" && git commit -qam "$1"; }
git checkout -qb left main && commit 'set item 5 price 2'
git checkout -qb right main && commit 'set item 1 price 1'
run 0 git merge --no-edit left
git checkout -q left && run 0 git merge --no-edit right^
commit 'set item 3 price 3'
git checkout -q right && commit 'set item 1 price 40'
git checkout -q left && run 0 git merge --no-edit right
same "$(jq -c '[.[1,3,5].price]' data/Items.json)" '[40,3,2]'
