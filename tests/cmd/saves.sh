# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

run 0 saveinfo save1.json
has "$out" "1250 gold, 1873 steps, 01:23:45 played, at Reedwick (12, 7)"
has "$out" "Thorn Dagger, Dagger"
run 0 saveinfo --json save
json .gold $'1250\n3480'
run 0 saveinfo --json - <save-mv/file1.rpgsave
json '[.format, .party[0].class.name]' '["mv",null]'
has "$err" "--data"
run 0 saveinfo --get /player/_x save-mv/file1.rpgsave
same "$out" 12
run 0 saveinfo --json --new-game data
json '[.gold, .party[0].name, .party[0].hp == .party[0].params.mhp]' '[0,"Ada",true]'
run 2 saveinfo --json save/global.rmmzsave save1.json
has "$err" "global file"
json .gold 1250

for file in save/file1.rmmzsave save/global.rmmzsave save-mv/file1.rpgsave; do
    format=mz
    [[ $file != *.rpgsave ]] || format='mv'
    run 0 saveconv --to json --pretty "$file" -o pretty.json
    run 0 saveconv --to "$format" pretty.json -o again
    cmp "$file" again
done
run 1 saveconv --to mz save-mv/file1.rpgsave -o wrong
has "$err" "MZ could not load it"

cp save1.json original
run 0 saveedit -n save1.json 'gold +500' 'equip Bram Greatsword'
has "$out" "gold: 1250 -> 1750"
has "$out" "Bram: Shield: Oak Shield -> nothing"
has "$out" "Bram: atk 37 -> 60"
run 1 saveedit save1.json 'gold +1' 'item Potion 100'
has "$err" "saveedit: save1.json: item Potion 100: Potion would be 100, over the cap of 99"
cmp original save1.json
run 0 saveedit save1.json weapon "Hero's Sword" 1
run 0 saveedit save1.json gold -250
run 0 saveedit --backups save1.json
same "$(wc -l <<<"$out")" 2
run 0 saveedit --undo save1.json
run 0 saveinfo --json save1.json
json '[.gold, (.weapons[] | select(.id == 4).count)]' '[1250,1]'

for _ in {1..8}; do
    saveedit save/file1.rmmzsave 'gold +1' >/dev/null &
done
wait
run 0 saveinfo --get /party/_gold save/file1.rmmzsave
same "$out" 1258

# No edit or question is dropped, or taken for part of another.
cat "$SOURCE_DIR/samples/save1.json" >fresh.json
echo 'gold 1' >first
printf '\xEF\xBB\xBFgold +2' >second
run 0 saveedit -n -f first -f second fresh.json 'gold +4'
same "$out" 'gold: 1250 -> 7'
run 0 saveedit fresh.json rename Ada Lady Zed 'gold 5'
same "$(jq -c '[.actors._data[1]._name, .party._gold]' fresh.json)" '["Lady Zed",5]'
run 2 saveinfo --has Potion --has Ether fresh.json
has "$err" 'only once'
run 2 saveedit -o - fresh.json 'gold 1'
run 1 saveedit fresh.json 'variable 1 +5'
has "$err" 'not a change'

# A terminal obeys C1 controls, though JSON allows them.
jq -c '.actors._data[1]._name = "a\u009b\u00a3"' fresh.json >control.json
run 0 saveinfo --json control.json
has "$out" '"a\u009b£"'
run 0 saveinfo --get /actors/_data/1/_name control.json
same "$out" '"a\u009b£"'

run 0 saveedit save1.json variable 2 7
run 0 saveedit save1.json variable 2 -= 4
run 0 saveinfo --get /variables/_data/2 save1.json
same "$out" 3

# No transfer leads to this map.
cp data/Map004.json data/Map009.json
run 1 saveedit save1.json teleport 9
has "$err" 'give X and Y'
