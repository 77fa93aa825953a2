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
json '[.findings[] | [.file, .severity, .line]]' '[["Items.rvdata2","error",null]]'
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
