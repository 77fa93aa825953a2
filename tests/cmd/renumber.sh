# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# shellcheck disable=SC2016
. "$SOURCE_DIR/tests/cmd/common.bash"

stored() { same "$(jq -c "$2" "data/$1.json")" "$3"; }
keep() { rm -rf before && cp -r data before; }
refuses() {
    run 1 dbedit data "$1"
    has "$err" "$2"
    diff -r data before || fail "$1 changed the data"
}
change() { jq -c "$2" "data/$1.json" >changed && mv changed "data/$1.json"; }
# Gives the first common event these commands, each as [code, parameters...].
commands() {
    change CommonEvents ".[1].list = ($1 + [[0]] | map({code: .[0], indent: 0, parameters: .[1:]}))"
}
commands_are() { stored CommonEvents '.[1].list[:-1] | map([.code] + .parameters)' "$1"; }

keep
refuses 'renumber skill 1 90' 'the engine uses'
refuses 'renumber item 1 2' 'taken by item 2'
refuses 'renumber item 1 1' 'taken by item 1'
refuses 'renumber item 1 0' 'the new id must be'
refuses 'renumber item 1 2000000000' 'the new id must be'
refuses 'renumber equipment-type 3 9' 'cannot move'

run 0 dbedit data 'renumber map 1 70'
has "$out" 'existing saves keep the old id'
[ ! -e data/Map001.json ] || fail "the old file stayed"
stored MapInfos '[.[1], .[70].id]' '[null,70]'
stored System .startMapId "$(jq 'if .startMapId == 1 then 70 else .startMapId end' before/System.json)"
stored Map070 .data "$(jq -c .data before/Map001.json)"
run 0 dbedit data --undo
diff -r data before || fail "undo left a change"

# There and back, for seeded ids of each kind. The first move makes the table long enough.
RANDOM=16
for kind in actor class skill item weapon armor enemy troop state common-event map element; do
    from=$((RANDOM % 2 + 1))
    case $kind in skill | state) from=$((from + 2)) ;; esac
    to=$((RANDOM % 20 + 100))
    run 0 dbedit --force data "renumber $kind $from 120" "renumber $kind 120 $from"
    keep
    run 0 dbedit --force data "renumber $kind $from $to"
    ! diff -rq data before >/dev/null || fail "$kind $from did not move"
    run 0 dbcheck data
    run 0 dbedit --force data "renumber $kind $to $from"
    diff -r -x System.json data before || fail "$kind $from to $to and back changed bytes"
    cmp <(sed 's/"versionId": *[0-9]*//' data/System.json) \
        <(sed 's/"versionId": *[0-9]*//' before/System.json) || fail "$kind: System.json changed"
done

change System '.variables += [range(60) | ""] | .switches += [range(60) | ""]'
commands '[[101,"",0,0,2], [401,"\\V[50] \\v[050] \\\\V[50] \\C[50] \\V[500]"],
    [355,"x = 50 +"], [655,"$gameVariables.value( 50 ) // $gameVariables.value(50)"],
    [122,49,51,1,1,50]]'
run 0 dbedit data 'renumber variable 50 300'
has "$out" 'with 5 uses'
commands_are '[[101,"",0,0,2],[401,"\\V[300] \\v[0300] \\\\V[50] \\C[50] \\V[500]"],[355,"x = 50 +"],[655,"$gameVariables.value( 300 ) // $gameVariables.value(50)"],[122,49,49,1,1,300],[122,51,51,1,1,300],[122,300,300,1,1,300]]'

commands '[[122,49,51,0,4,"Math.random()"], [121,52,52,0]]'
change Armors '.[1].note = "<Require Switch: 50>"'
keep
refuses 'renumber variable 50 301' 'would run more than once'
refuses 'renumber switch 51 52' 'switch 52 is used in 1 place'
refuses 'renumber switch 50 301' 'armor 1'

commands '[[205,0,{list:[{code:27,parameters:[50]},{code:0}],repeat:false,skippable:false,wait:false}],
    [505,{code:27,parameters:[50]}]]'
mkdir -p js/plugins
printf '/*:\n@param Gates\n@type switch[]\n@param Width\n@type number\n*/\n' >js/plugins/Gate.js
plugins() {
    printf '%s\n' "// é" "var \$plugins = [{name: 'Gate', status: !0, description: '\"'," \
        "parameters: {Width: '50', Gates: '[\"1\",\"$1\"]'}},];"
}
plugins 50 >js/plugins.js
run 0 dbedit --force data 'renumber switch 50 301'
stored CommonEvents '[.[1].list | .. | select(.code? == 27).parameters[0]]' '[301,301]'
same "$(cat js/plugins.js)" "$(plugins 301)"
