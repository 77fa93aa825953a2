# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

change() { jq -c "${@:2}" "data/$1.json" >changed && mv changed "data/$1.json"; }
# shellcheck disable=SC2016 # $text is jq's
note() { change Armors --arg text "$1" '.[1].note = $text'; }
# shellcheck disable=SC2016
send() {
    change CommonEvents --arg text "$1" \
        '.[1].list = [{code: 356, indent: 0, parameters: [$text]}, {code: 0, indent: 0, parameters: []}]'
}
inferred() {
    run 0 dbinfo --json data uses "$1" "$2"
    json '[.uses[].certain]' '[false]'
}
unused() { run 1 dbinfo data uses "$1" "$2"; }

note $'<passive state: 70, 72 to 74>\n<State Animation:75>\n<Cooldown: 76>\nIn state 77.'
for id in 70 72 73 74; do inferred state "$id"; done
for id in 71 75 76 77; do unused state "$id"; done
inferred animation 75
note '<Element Amplify 70: +71%><Upgrade Weapon Type: 72><Item Rate: 73><EICSwitch:74><Factor: 75>'
inferred element 70
unused element 71
inferred weapon-type 72
unused weapon 72
unused item 73
inferred switch 74
unused actor 75
note $'<Ingredients>\nitem 70: 71\n</Ingredients>'
inferred item 70
unused item 71
send 'OpenLearnSkill actor 70 \V[71]'
inferred actor 70
unused skill 70
inferred variable 71
run 0 dbcheck data
lacks "$out" missing-

run 0 dbedit data 'clone item Potion'
note '<Key Item: 13>'
run 0 dbinfo data uses item 13
has "$out" 'read (uncertain): armor 1'
run 1 dbedit data 'clear item 13'
has "$err" 'may be used in 1 place (--force goes ahead): armor 1'
run 0 dbedit -n --force data 'clear item 13'

plugin Doors '/*:
 * @param Key
 * @type item
 * @param Sign
 * @type file
 * @dir img/pictures/
 */'
cat >js/plugins.js <<'END'
var $plugins = [
{"name":"Doors","status":true,"parameters":{"Key":"13","Sign":"Exit","Fog Switch ID":"80","Item Volume":"80"}},
{"name":"Off","status":false,"parameters":{"Switch":"81"}}
];
END
run 0 dbinfo --json data uses item 13
json '[.uses[] | [.file, .line, .certain]]' '[["../js/plugins.js",2,true],["Armors.json",1,false]]'
inferred switch 80
unused item 80
unused switch 81
run 0 dbinfo data uses asset Exit
has "$out" 'img/pictures/Exit: plugin "Doors", setting "Sign"'
run 1 dbedit --force data 'clear item 13'
has "$err" 'is used in 1 place, first by plugin "Doors"'

echo '<<<<<<< ours' >>js/plugins.js
sed -i 's/}},/}}/' js/plugins.js
run 1 dbedit --force data 'clear item 13'
has "$err" 'plugins.js cannot be read'
