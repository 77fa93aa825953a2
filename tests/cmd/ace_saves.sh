# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"
cd ace

# edited POINTER VALUE EDIT...: after the edits and a trip through the file, that value is there.
edited() {
    run 0 saveedit --no-backup -o out.rvdata2 Save01.rvdata2 "${@:3}"
    run 0 saveinfo --get "$1" out.rvdata2
    same "$out" "$2"
}

run 0 saveinfo Save01.rvdata2
has "$out" "By stock rules"
run 1 saveedit --new-game . -o new.rvdata2
has "$err" "Ruby is never run"

# A new actor's result points back at the actor, and a cleared tint is still a Tone.
edited /actors/@data/5/@result/@battler/@level 20 'join Esme' 'level Esme 20'
edited /map/@screen/@tone '[0.0,0.0,0.0,0.0]' 'set /map/@screen/@tone/0 -255' \
    'set /map/@screen/@tone/1 -255' 'set /map/@screen/@tone/2 -255' unstick
run 0 saveconv --to json out.rvdata2
json '.map["@screen"]["@tone"]["@"]' '"Tone"'

# The load screen's pictures follow a raw edit too.
run 0 saveinfo --get /actors/@data/2/@character_name Save01.rvdata2
edited /@header/characters/0/0 "$out" 'set /party/@actors [2]'
edited /@header/characters/0/0 '"Masked"' 'set /actors/@data/1/@character_name "Masked"'

# A class that is copied from a report is text, and the game would lose the gear.
gear=/actors/@data/1/@equips/0
run 0 saveinfo --get "$gear" Save01.rvdata2
run 1 saveedit -n Save01.rvdata2 "set $gear $out"
has "$err" 'is text, not the class {"@a":"RPG::Weapon","@ruby":"class"}'
edited "$gear/@class" '"RPG::Weapon"' "set $gear/@class null" \
    "set $gear/@class {\"@a\":\"RPG::Weapon\",\"@ruby\":\"class\"}"

# An object keeps its class, and its fields keep Ruby's names.
run 1 saveedit -n Save01.rvdata2 'set /party/@last_item {"@item_id":1}'
has "$err" "puts a hash where the game has an object"
run 1 saveedit -n Save01.rvdata2 'set /party/@last_item {"@":"Game_BaseItem","_itemId":1}'
has "$err" "start with @"
run 1 saveedit -n Save01.rvdata2 'set /party/@last_item {"@":"Game_BaseIten"}'
has "$err" 'nothing in this save is a "Game_BaseIten"'

# The JSON comes back whole from a tool that writes 100.0 as 100.
run 0 saveconv --to json Save01.rvdata2
has "$out" '.0,'
sed -E 's/([0-9])\.0([],}])/\1\2/g' <<<"$out" | jq . >tidied.json
run 0 saveconv --to vxace tidied.json -o tidied.rvdata2
cmp Save01.rvdata2 tidied.rvdata2 || fail "the save changed on its way through jq"

# Starting gear that cannot be worn goes into the bag, once.
run 0 dbedit . 'set actor Esme equips [7,0,2,5,0]' 'set actor Ada equips [8,0,0,0,0]'
edited /party/@weapons/7 2 'join Esme' 'level Esme 20'
run 0 saveinfo --json --new-game .
json '[.weapons[].name, .party[0].equips[0].item]' '["Willow Staff",null]'

# By its sum the Sabre (ATK 12, AGI 6) beats the Long Sword (ATK 16), but ATK counts twice.
run 0 dbedit . 'set weapon Sabre params [0,0,12,0,0,0,6,0]'
edited /actors/@data/1/@equips/0/@item_id 2 'optimize Ada'
run 0 dbedit . 'set armor "Oak Shield" params [0,0,0,1,0,0,-3,0]'
edited /actors/@data/1/@equips/1/@item_id 0 'optimize Ada'

# Granted skills are sorted in among the learnt, and count as known.
run 0 dbedit . 'set actor Ada features [{"code":43,"data_id":14,"value":0},{"code":43,"data_id":1,"value":0}]'
run 0 saveinfo --json Save01.rvdata2
json '[.party[0].skills[].id]' '[1,3,4,14]'
run 1 saveedit -n Save01.rvdata2 'use "Book of Flares" Ada'
has "$err" "no effect"

# effect CODE ID VALUE1 VALUE2: makes that the Potion's one effect.
effect() {
    run 0 dbedit . "set item Potion effects [{\"code\":$1,\"data_id\":$2,\"value1\":$3,\"value2\":$4}]"
}
effect 11 0 -0.1 0 # With Dov's pharmacology that is -45.3, which is cut to -45.
edited /actors/@data/1/@hp 215 'use Potion Ada'
effect 31 2 5 0
edited /actors/@data/1/@buffs/2 0 'set /actors/@data/1/@buffs/2 -2' 'use Potion Ada'
edited /actors/@data/1/@buff_turns '{"2":5}' 'use Potion Ada'
effect 21 3 1 0 # A state rate does not shield an ally.
run 0 dbedit . 'set item Potion hit_type 2' 'set actor Ada features [{"code":13,"data_id":3,"value":0}]'
edited /actors/@data/1/@states '[3]' 'use Potion Ada'
