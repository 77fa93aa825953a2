# Finding raw values, and names without their accents.
# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

jq -c '.["@c"] = 1 | .system.jobs = {"@c": 2, "a/JP": 70707, list: {"@c": 3, "@a": ["Épée jp"]}}
    | .party.jpLink = {"@r": 2}' save1.json >plugin.json
run 0 saveinfo --json --find jP plugin.json
json '.found | map(.pointer)' '["/system/jobs/a~1JP","/system/jobs/list/0","/party/jpLink"]'
json '.found | [.[0].value, .[2].value.list]' '[70707,["Épée jp"]]'
run 0 saveinfo --find 70707 plugin.json
same "$out" '/system/jobs/a~1JP: 70707'
run 0 saveinfo --find ÉPÉE plugin.json save1.json
same "$out" 'plugin.json: /system/jobs/list/0: "Épée jp"'
run 1 saveinfo --find @c plugin.json
jq -c '.system.quest = {"@": "Plugin_Quest"}' save1.json >class.json
run 0 saveinfo --find plugin_quest class.json
same "$out" '/system/quest/@: "Plugin_Quest"'
run 2 saveinfo --find '' plugin.json

run 0 dbedit data 'set item 1 name Pâte' 'set item 2 name Pâté' 'set item 3 name Élixir9' \
    'set item 4 name ガラス' 'set actor 1 name Zoé'
run 0 saveedit save1.json 'item elixir9 41' 'item pâte 42' 'item PÂTÉ 43'
run 0 saveinfo --get /party/_items save1.json
json '[.["3"], .["1"], .["2"]]' '[41,42,43]'
run 2 saveinfo --has pate save1.json
has "$err" 'could be item:1, item:2'
run 2 saveinfo --has カラス save1.json
run 0 saveedit save1.json 'set /actors/_data/1/_name "Zoé"' 'hp zoe 1'
