# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

stored() { same "$(jq -c "$2" "data/$1.json")" "$3"; }
unchanged() { diff -r data "$SOURCE_DIR/samples/data" || fail "the data changed"; }
refuses() {
    run 1 dbedit data 'set item Ether price 1' "$1"
    has "$err" "$2"
    unchanged
}

run 0 dbedit -n data 'set item Potion price 75'
same "$out" 'item 1 "Potion": price 40 -> 75'
unchanged

refuses 'set item Potion prise 1' 'did you mean "price"'
refuses 'set item Potion price -41' 'below 0'
refuses 'set item Potion price 1.5' 'whole number'
refuses 'set item Potion id 3' 'cannot change'
refuses 'set actor Ada class 99' 'this would break the game: actor 1 "Ada": class 99'
refuses 'set weapon all where type = Axe atk +1' 'no weapon type is called'
refuses 'set weapon all where prise > 1 atk +1' 'no weapon has a field prise'
refuses 'set weapon all where price > 9999 atk +1' 'no weapon matches'
refuses 'clear item Potion' 'is used in'
refuses 'clear skill 1' 'the engine uses'
refuses 'start Reedwick 99 1' 'outside'
refuses 'equip Dov Greatsword' 'cannot wear'
refuses 'removemember "Crab Ambush" 1' 'by its place'

run 0 dbedit data 'set weapon all where type = Sword and price > 100 atk *1.5' \
    'set item Ether effects/0/value1 +0.1' 'set item Ether effects/0/value1 +0.2' \
    'set item Ether description Tastes of "blue".' 'set item Ether consumable off' \
    'set system gameTitle "The Lamp"' 'set switch 14 name Bridge' 'set actor Finch class Herbalist' \
    'party Cleo Ada' 'start 2 5 6' 'equip Cleo Dagger 2' 'equip Ada "Marsh Boots"' 'unequip Ada Weapon' \
    'addmember 1 Bat' 'removemember 1 1' 'clone item Potion Big Potion' 'set item "Big Potion" price *3'
has "$err" 'warning: actor 6 "Finch"'
stored Weapons '[.[1:5][].params[2]]' '[5,24,18,34]'
stored Items '.[2] | [.effects[0].value1, .description, .consumable]' '[0.3,"Tastes of \"blue\".",false]'
stored System '[.gameTitle, .switches[14], .partyMembers, .startMapId, .startY]' '["The Lamp","Bridge",[3,1],2,6]'
stored Actors '[.[1].equips[0, 4], .[3].equips[1]]' '[0,9,5]'
stored Troops '.[1].members | length' 2
stored Items '.[13] | [.id, .name, .price]' '[13,"Big Potion",120]'
same "$(diff "$SOURCE_DIR/samples/data/Items.json" data/Items.json | grep -c '^>')" 3
run 0 dbedit data --undo
unchanged

run 0 dbedit data 'clone item Potion' 'clear item 13' 'clone troop 4' 'clear troop 6'
stored Items '.[13] | [.name, .price, .effects]' '["",0,[]]'
stored Troops '.[6] | [.members, (.pages | map(.list | length))]' '[[],[1]]'
echo >>data/Troops.json
run 1 dbedit data --undo
has "$err" 'Troops.json: it has changed since'
stored Items length 14
cp "$SOURCE_DIR"/samples/data/{Items,Troops}.json data

for table in actors classes skills items weapons armors enemies troops states animations tilesets \
    common-events maps switches; do
    dbedit data --export "$table" >sheet.csv
    run 0 dbedit data --import "$table" sheet.csv
    same "$out" 'nothing to change'
done
run 0 dbedit data --export weapons
has "$out" ',mhp,mmp,atk,'

# import STATUS TEXT: a sheet for the items, written with printf's escapes.
import() {
    printf '%b' "$2" >sheet.csv
    run "$1" dbedit -n data --import items sheet.csv
}
import 0 '\xEF\xBB\xBFPrices;;\r\n;;\r\n PRICE ;effects/0/value1;Id\r\n\r\n75;0,25;1\r\n;;\r\n'
same "$out" $'item 1 "Potion": PRICE 40 -> 75\nitem 1 "Potion": effects/0/value1 0 -> 0.25'
import 0 'name\tprice\nether\t9\n'
same "$out" 'item 2 "Ether": price 120 -> 9'
import 0 "id,name\n1,'=1+2\n"
has "$out" '"Potion" -> "=1+2"'
import 0 'id, name, price\n2, Ether, 8\n3, "Anti, dote", \n'
has "$out" 'item 2 "Ether": price 120 -> 8'
has "$out" '-> "Anti, dote"'
lacks "$out" '" Ether"'
import 0 'id,consumable,# Remarks\n2,0.0,cheap\n'
same "$out" 'item 2 "Ether": consumable true -> false'
import 1 'id,Remarks\n2,cheap\n'
has "$err" 'starts with # is skipped'
import 1 'id,price\r\n\r\n1,lots\r\n'
has "$err" "sheet.csv: row 3, column 2 (price): 'lots' is not a number"
import 1 'id,price\n1,"1,500"\n'
has "$err" 'thousands or a fraction'
import 1 'id;price\n1;1.000\n'
has "$err" 'thousands or a fraction'
import 1 'id,prise\n1,5\n'
has "$err" 'did you mean "price"'
import 1 'id,price\n1,5\n1,6\n'
has "$err" 'row 2 is item 1'
import 1 'id,price\n99,5\n'
has "$err" 'item 99 does not exist'
import 2 'id,name\n1,"Pot\n'
has "$err" 'row 2, column 2'
import 2 'id,name\n1,caf\xE9\n'
has "$err" 'not UTF-8'

run 0 dbedit data 'set item 1 name =cmd()' 'set item 2 name 007'
run 0 dbedit data --export items
has "$out" $'\n'"1,'=cmd(),"
has "$out" $'\n'"2,'007,"

import 1 'id,price\n1,1.000\n'
has "$err" 'thousands or a fraction'
import 1 'id;price\n1;2,000\n'
has "$err" 'thousands or a fraction'
import 0 'Name\nid,price\n1,6\n'
has "$out" '-> 6'

run 0 dbedit data 'set item 1 animationId 2' 'set skill 3 damage/elementId Fire' \
    'set item 1 effects/0/value2 *1.33'
stored Items '.[1]|[.animationId,.effects[0].value2]' '[2,200]'
run 1 dbedit data 'set item 1 animationId -2'
run 0 dbedit data set item 2 note $'<a>\n# b'
stored Items '.[2].note' '"<a>\n# b"'
run 0 dbedit data 'set item 2 note json:"one\ntwo"'
stored Items '.[2].note' '"one\ntwo"'
run 0 dbedit data set item 2 effects $'[\n]'
stored Items '.[2].effects' '[]'

# The sheet of an empty table reads back.
cp -R "$SOURCE_DIR/samples/data" bare
chmod -R u+w bare
echo '[null]' >bare/Armors.json
dbedit bare --export armors >bare.csv
same "$(<bare.csv)" id,name
run 0 dbedit bare --import armors bare.csv

# A whole edit after the separate words of the first is a second edit, but never the first's value.
cp "$SOURCE_DIR"/samples/data/*.json data
run 0 dbedit data set item Potion name Elixir 'set item 1 price 4'
same "$(jq -c '.[1] | [.name, .price]' data/Items.json)" '["Elixir",4]'
run 0 dbedit data set item all where price = 4 description 'clear the mind' 'set item 1 price 5'
same "$(jq -c '.[1] | [.description, .price]' data/Items.json)" '["clear the mind",5]'
run 0 dbedit data clone item 1 'party hat' 'set item 1 price 6'
same "$(jq -c '[.[-1].name, .[1].price]' data/Items.json)" '["party hat",6]'
