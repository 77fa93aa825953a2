# dbinfo and dbcheck on VX Ace, and their refusal of VX and XP.
# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# Equipment types have the engine's own ids.
run 0 dbinfo --json ace list equipment-types
json '[.records[] | [.id, .name]]' '[[0,"Weapon"],[1,"Shield"],[2,"Head"],[3,"Body"],[4,"Accessory"]]'
run 0 dbinfo --json ace list armors
json '.records[0].slot' '{"id":1,"name":"Shield"}'
run 0 dbinfo ace show weapon Greatsword
has "$out" 'Weapon (#0)'
has "$out" 'seal equip: Shield (#1)'
run 0 dbinfo ace show actor Ada
has "$out" 'Head: Felt Cap (#2)'
run 0 dbinfo --json ace uses equipment-type Weapon
json '[.id, .engine_use, (.uses | length)]' '[0,"the weapon slot",9]'

# Places have Ruby's names, and no line.
json '.uses[0] | [.file, .pointer, .line, .column]' '["Weapons.rvdata2","/1/@etype_id",null,null]'
run 0 dbinfo ace sources item Potion
has "$out" 'Data/Enemies.rvdata2: dropped, 25%: enemy 1 "Bat", drop 1'
run 0 dbinfo --json ace search 'Two Bats'
json '[.found[] | [.file, .pointer]]' '[["Troops.rvdata2","/1/@name"]]'
run 1 dbinfo ace search RPG::

# Ids in the scripts are uncertain uses, which an edit does not pass over.
cp -r ace scripted
# shellcheck disable=SC2016 # Ruby's globals
scripts '1:x = <<-A\nA\n$game_switches[17] = true\nFOG_SWITCH = 17 # switch 18' \
    '2:=begin\n$game_switches[18]\n=end\n{ :switch => 17 }\nb.state?(3)\n"$game_switches[17]"' \
    >scripted/Data/Scripts.rvdata2
in_scripts='[.uses[] | select(.file == "Scripts.rvdata2") | [.pointer, .access, .certain]]'
run 0 dbinfo --json scripted uses switch 17
json "$in_scripts" '[["/0/lines/2","write",false],["/0/lines/3","read",false],["/1/lines/3","read",false],["/1/lines/5","read",false]]'
run 0 dbinfo --json scripted uses state 3
json "$in_scripts" '[["/1/lines/4","read",false]]'
run 1 dbinfo scripted uses switch 18
run 0 dbinfo scripted search fog_switch
has "$out" 'script "S1", line 4'
run 1 dbedit scripted 'renumber switch 17 30'
has "$err" 'script "S1", line 3'
run 0 dbedit --force scripted 'renumber switch 17 30'
echo text >scripted/Data/Scripts.rvdata2
run 1 dbedit scripted 'renumber switch 30 17'
has "$err" 'Scripts.rvdata2 cannot be read'
run 1 dbcheck --json scripted
json '[.findings[] | [.file, .rule]]' '[["Scripts.rvdata2","invalid-marshal"]]'

# Windows loads a map whatever the case of its name, so it may hold uses.
cp -r ace miscased
mv miscased/Data/{M,m}ap002.rvdata2
run 1 dbedit miscased 'renumber item 1 40'
has "$err" 'map002.rvdata2 cannot be read'

cp -r ace capitals
mv capitals/{Data,DATA}
run 0 dbedit capitals 'set item Potion price 3'
run 0 dbinfo capitals show item Potion
has "$out" 'sells for 1 '

run 0 dbinfo ace troop 1
has "$out" 'Rewards: 56 exp, 24 gold'
for query in damage battle; do
    run 2 dbinfo ace $query 1
    has "$err" 'Ruby, which is never run'
done
run 2 dbcheck --run ace
has "$err" 'Ruby, which is never run'

run 0 dbcheck --fail-on note ace
head -c 100 ace/Data/Items.rvdata2 >half
mv half ace/Data/Items.rvdata2
touch ace/Data/Skills.rvdata2.conflicts
run 1 dbcheck --json ace/Data/Items.rvdata2
json '[.findings[] | [.file, .rule, .line]]' '[["Items.rvdata2","invalid-marshal",null]]'
run 1 dbcheck --json ace/Data/Skills.rvdata2
json '[.findings[].rule]' '["unsettled-merge"]'

for engine in VX:rvdata XP:rxdata; do
    name=${engine%:*}
    mkdir -p "$name/Data"
    for file in "$SOURCE_DIR"/samples/ace/Data/*; do
        cp "$file" "$name/Data/$(basename "$file" rvdata2)${engine#*:}"
    done
    run 2 dbcheck "$name"
    has "$err" "this game is $name"
    for query in 'list items' 'show item 1' 'uses item 1' 'search Bat' 'sources item 1' \
        'troop 1' 'map 1' 'event 1 1' graph; do
        read -ra words <<<"$query"
        run 2 dbinfo "$name" "${words[@]}"
        has "$err" "this game is $name"
    done
done
