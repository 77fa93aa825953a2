# dbedit on VX Ace's data.
# shellcheck shell=bash source=tests/cmd/common.bash
source "$SOURCE_DIR/tests/cmd/common.bash"
cd ace
cp -R Data ../before

# stored FILE FILTER VALUE: what the file now holds.
stored() {
    run 0 dbdiff --text "Data/$1.rvdata2"
    json "$2" "$3"
}
# spelt FILE TEXT: the same by its spelling, in which a Float has a point.
spelt() {
    run 0 dbdiff --text "Data/$1.rvdata2"
    has "$out" "$2"
}
# refused EDIT CAUSE
refused() {
    cp -R Data ../kept
    run 1 dbedit . "$1"
    has "$err" "$2"
    diff -r Data ../kept
    rm -r ../kept
}
reset() { cp ../before/* Data; }

run 0 dbedit . 'set item Potion price 75'
same "$out" 'item 1 "Potion": price 40 -> 75'
same "$(cmp -l Data/Items.rvdata2 ../before/Items.rvdata2 | wc -l)" 1
run 0 dbedit . --undo
diff -r Data ../before

# Either engine's name finds a field.
for name in tpGain TPGAIN tp_gain @tp_gain; do
    run 0 dbedit . "set item 1 $name +1"
done
stored Items '.[1]."@tp_gain"' 4
run 0 dbedit . 'set actor Ada profile Élan' 'set map 2 parent_id 3' 'set map 2 displayName Inn'
stored Actors '.[1]."@description"' '"Élan"'
stored MapInfos '.[2]."@parent_id"' 3
stored Map002 '."@display_name"' '"Inn"'
refused 'set item 1 @ RPG::Weapon' 'no field'
refused 'set item 1 prize 3' 'no field'

# Numbers keep their types.
run 0 dbedit . 'set item 1 effects/0/value2 200' 'set class 1 atk +1'
spelt Items '"@value2":200.0'
refused 'set event 2 1 x 1.5' 'whole number'
refused 'set item 1 price 5000000000' 'more than'
refused 'set class 1 mhp +40000' 'Table'
refused 'set map 2 width 20' 'would not fit'

# What is new has its class, even in an empty list.
run 0 dbedit . 'set actor 1 traits/- {"code":21,"dataId":2,"value":2}'
spelt Actors '{"@":"RPG::BaseItem::Feature","@code":21,"@data_id":2,"@value":2.0}'
run 0 dbedit . 'set map 2 encounterList/- {"troop_id":1,"weight":5,"region_set":[1]}' \
    'set map 2 bgs {"name":"","volume":80,"pitch":100}'
stored Map002 '[."@encounter_list"[0]."@", ."@bgs"."@"]' '["RPG::Map::Encounter","RPG::BGS"]'
refused 'set actor 1 traits/- {"code":21,"dataId":2}' 'needs value'
refused 'set actor 1 traits/- {"code":21,"dataId":"2","value":1}' 'takes a number'
refused 'set actor 1 traits/- {"@":"RPG::SE","code":21,"dataId":2,"value":1}' 'only an RPG::BaseItem'
refused 'set map 2 bgs {"name":"","volume":80,"pitch":100,"pan":0}' 'no field pan'
refused 'set animation 1 frames/0 {}' 'is not known'
refused 'set animation 1 frame_max 90' counts
refused 'set tileset 1 flags []' 'fixed length'
refused 'set enemy 1 dropItems/- {"kind":0,"dataId":1,"denominator":1}' 'fixed length'
refused 'set event 2 1 pages []' 'one page'
refused 'set event 2 1 pages/0/list/0/indent 0.5' 'whole numbers'

add() { echo "set troop 1 pages/0/list/- {\"code\":$1,\"parameters\":$2}"; }
run 0 dbedit . "$(add 223 '[[-68,0,0,0],60,true]')" "$(add 224 '[[255,255,255,170],8,false]')" \
    "$(add 236 '["rain",5,0,false]')" "$(add 250 '[{"name":"","volume":80,"pitch":100}]')" \
    "$(add 205 '[-1,{"repeat":false,"skippable":false,"wait":true,"list":[{"code":1},{"code":0}]}]')"
stored Troops '[.[1]."@pages"[0]."@list"|..|."@"?|values]|unique' \
    '["RPG::EventCommand","RPG::MoveCommand","RPG::MoveRoute","RPG::SE"]'
for symbol in $'u:\tTone' 'Color' $':\train'; do
    grep -qaF "$symbol" Data/Troops.rvdata2 || fail "no $symbol"
done
run 0 dbedit . 'set troop 1 pages/0/list/2/parameters/0 snow' 'set troop 1 pages/0/list/0/parameters/0/1 9'
grep -qaF $':\tsnow' Data/Troops.rvdata2 || fail 'the weather is no symbol'
run 0 dbedit . 'set troop 1 pages/0/list/4/parameters/1/list/- {"code":4}'
stored Troops '.[1]."@pages"[0]."@list"[4]."@parameters"[1]."@list"|map(."@code")' '[1,4,0]'
refused 'set troop 1 pages/0/list/0/parameters/1 0.5' 'whole number'
refused "$(add 356 '["Plugin"]')" 'a code that VX Ace has'
refused "$(add 230 '["long"]')" 'takes a number'
refused "$(add 230 '[]')" 'needs more'
refused "$(add 236 '["hail",5,0,false]')" 'the weather is'

reset
run 0 dbedit . 'removemember 1 2' 'removemember 1 1' 'addmember 1 Bat' 'addmember 1 Bat'
stored Troops '.[1]."@members"|map([."@",."@x",."@y"])' \
    '[["RPG::Troop::Member",272,288],["RPG::Troop::Member",336,288]]'
run 0 dbedit . 'addgoods 2 Shop weapon:Dagger 90'
spelt Map002 '{"@":"RPG::EventCommand","@indent":0,"@code":605,"@parameters":[1,5,1,90]}'
run 0 dbedit . 'party Bram Ada' 'start 2 3 4' 'unequip Bram Shield' 'unequip Ada 1' 'equip Ada weapon:1'
stored System '[."@party_members",."@start_map_id",."@start_x"]' '[[2,1],2,3]'
stored Actors '[.[1,2]."@equips"]' '[[1,0,2,3,0],[1,0,0,3,0]]'
refused 'set equipment-type 1 name Arm' terms/etypes
run 0 dbedit . 'set system terms/etypes/1 Arm'

# Whole records.
reset
run 0 dbedit . 'clone class 1 Twin' 'clone troop 5' 'clear troop 6' 'clone animation 1'
stored Classes '.[-1]."@params" == .[1]."@params"' true
stored Troops '.[6]."@pages"|map(."@list"|map([."@",."@code"]))' '[[["RPG::EventCommand",0]]]'
reset
run 0 dbedit . 'renumber map 2 7' 'renumber item 1 20' 'renumber switch 1 40'
stored MapInfos '[.[2], .[7]."@name", (.[7]|has("@id"))]' '[null,"The Dozing Heron",false]'
[[ -e Data/Map007.rvdata2 && ! -e Data/Map002.rvdata2 ]] || fail 'the map did not move'
run 0 dbcheck .
run 0 dbedit . --undo
diff -r Data ../before

# Sheets.
for table in actors classes items enemies troops states switches maps; do
    dbedit . --export $table >../sheet.csv
    run 0 dbedit . --import $table ../sheet.csv
    same "$out" 'nothing to change'
done
printf '%s\n' id,name,traits/0/code,traits/0/dataId,traits/0/value 13,Pebble,22,0,1 >../sheet.csv
run 0 dbedit . --import items <(cut -d, -f1,2 ../sheet.csv)
stored Items '.[13]|[."@",."@name"]' '["RPG::Item","Pebble"]'
run 0 dbedit . --import actors <(sed s/^13/1/ ../sheet.csv)
spelt Actors '{"@":"RPG::BaseItem::Feature","@code":22,"@data_id":0,"@value":1.0}'

reset
run 0 dbedit . --export text
same "$(grep -c '^Actors/1/\(profile\|description\)' <<<"$out")" 1
same "$(grep -c '^Items/1/\(profile\|description\)' <<<"$out")" 1
has "$out" 'System/terms/etypes/1,'
lacks "$out" 'RPG::'
run 0 dbedit . 'set troop 1 pages/0/list/- {"code":101,"parameters":["",0,0,2]}' \
    'set troop 1 pages/0/list/- {"code":401,"parameters":["Hello"]}'
run 0 dbedit . --import text <(printf 'id,source,text\nTroops/1/page1/message1,Hello,"Ça\nva"\n')
stored Troops '.[1]."@pages"[0]."@list"[1:3]|map([."@",."@parameters"[0]])' \
    '[["RPG::EventCommand","Ça"],["RPG::EventCommand","va"]]'

mkdir -p ../vx/Data
cp Data/System.rvdata2 ../vx/Data/System.rvdata
run 2 dbedit ../vx 'set system startX 1'
has "$err" 'this game is VX'

reset
refused 'set common-event 1 list/- {"code":223,"parameters":[[0,0,0],60,true]}' 'a Tone is a list of four numbers'
refused 'set common-event 1 list/- {"code":230,"parameters":5}' "parameters are a list"
