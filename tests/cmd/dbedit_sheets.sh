# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# travels JSON CELL: the text is exported as that cell, and the cell is imported as that text.
travels() {
    run 0 dbedit data "set item 1 name json:$1"
    run 0 dbedit data --export items
    has "$out" $'\n'"1,$2,"
    run 0 dbedit data 'set item 1 name other'
    printf 'id,name\n1,%s\n' "$2" >sheet.csv
    run 0 dbedit data --import items sheet.csv
    same "$(jq -c '.[1].name' data/Items.json)" "$(jq -c . <<<"$1")"
}
for text in '(50)' "\$5" '€ 5' '１２' '＝A1' 'May 5' 'WAHR' '#N/A' "'(50)" '%50' "'%1 hits"; do
    travels "\"$text\"" "'$text"
done
for text in 'Potion 2' '(empty)' "\$Door" 'Mayor 5' '%1 hits' "'Tis"; do
    travels "\"$text\"" "$text"
done
travels '"a\u001b[2J\u009b\rb"' 'a_x001B_[2J_x009B__x000D_b'
travels '"_x001B_"' '_x005F_x001B_'
travels '"_x001B\u0007"' '_x005F_x001B_x0007_'

# A cell that holds the bare text changes nothing.
run 0 dbedit data "set item 1 name '(50)" 'set item 2 name _x001B_'
printf '%s\n' id,name "1,'(50)" 2,_x001B_ >sheet.csv
run 0 dbedit data --import items sheet.csv
same "$out" 'nothing to change'

# Each line of a script sees the names and the records that the lines before it left.
run 0 dbedit data 'set item Antidote name Cure' 'clone item Cure Copy' 'set item Copy price 7' \
    'clone item Copy Last' 'set item Last price +1' 'set switch 1 name Gate' 'set variable 1 name N' \
    'set switch Gate name Door' 'clear item Copy' 'set item Cure name Antidote' 'set item Antidote price 3'
same "$(jq -c '[(.[] | select(.name == "Antidote").price), .[-2].name, .[-1].name, .[-1].price]' data/Items.json)" '[3,"","Last",8]'
same "$(jq -c '[.switches[1], .variables[1]]' data/System.json)" '["Door","N"]'
run 1 dbedit data 'set item Last name First' 'set item Last price 1'
has "$err" 'no item is called "Last"'

# imports STATUS TABLE ROW...
imports() {
    printf '%s\n' "${@:3}" >sheet.csv
    run "$1" dbedit data --import "$2" sheet.csv
}
imports 0 items id,price 1,82.5 2,7.49
same "$(jq -c '[.[1, 2].price]' data/Items.json)" '[83,7]'
imports 1 items id,animationId 1,1.5
has "$err" 'whole number'

next=$(jq length data/Weapons.json)
header=id,name,traits/1/value,traits/1/dataId,traits/1/code,traits/0/code,traits/0/dataId,traits/0/value
imports 1 weapons "$header" "$((next + 1)),Pike"
has "$err" "a new one takes the next id, $next"
imports 1 weapons "$header" "$next,Pike,,,,22,0,"
has "$err" 'row 2: a new trait needs traits/0/value too'
imports 1 weapons "$header" "$next,Pike,1.5,2,21"
has "$err" 'only the next trait'
imports 0 weapons "$header" "$next,Pike,1.5,2,21,22,0,0.1" "$((next + 1)),Staff"
same "$(jq -c '.[-2:] | map([.id, .name, .price, (.traits | map([.code, .dataId, .value]))])' data/Weapons.json)" \
    "[[$next,\"Pike\",0,[[22,0,0.1],[21,2,1.5]]],[$((next + 1)),\"Staff\",0,[]]]"
run 0 dbedit data --import weapons sheet.csv
same "$out" 'nothing to change'
imports 0 items id,effects/1/code,effects/1/dataId,effects/1/value1,effects/1/value2 1,12,0,0,9.6
same "$(jq -c '.[1].effects[1]' data/Items.json)" '{"code":12,"dataId":0,"value1":0,"value2":10}'
imports 0 switches id,name "$(jq '.switches | length' data/System.json),Lever"
same "$(jq -r '.switches[-1]' data/System.json)" Lever

# A reference takes a name, and a flag only 1 or 0.
imports 0 actors id,classId 1,Scout
same "$(jq '.[1].classId' data/Actors.json)" "$(jq '.[] | select(.name == "Scout").id' data/Classes.json)"
imports 1 items id,consumable 1,maybe
has "$err" "write 1 or 0, not 'maybe'"
imports 1 items id,damage 1,5
has "$err" 'give each part of it a column'
imports 1 items id,price,Price 1,5,6
has "$err" 'column 2 has this header too'
imports 1 items id,,price 1,5,6
has "$err" 'this column has no header'
imports 1 maps id,name "$(jq length data/MapInfos.json),Cave"
has "$err" 'a sheet cannot add one'
