# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# dbcheck in a pipeline: formats, configuration, baselines and data files as operands.
. "$SOURCE_DIR/tests/cmd/common.bash"

edit() {
    jq "$2" "$1" >"$scratch/edited"
    cp "$scratch/edited" "$1"
}

# script WORD...: the first common event waits, or transfers to the map with that number.
script() {
    local word list=
    for word; do
        if [[ $word == wait ]]; then
            list+='{code: 230, indent: 0, parameters: [1]},'
        else
            list+="{code: 201, indent: 0, parameters: [0, $word, 0, 0, 0, 0]},"
        fi
    done
    edit data/CommonEvents.json ".[1].list = [$list {code: 0, indent: 0, parameters: []}]"
}

command -v git >/dev/null || exit 77
git init -q .
cp -R data clean

# Text folds one cause, and gives a remedy once.
script 90 90 90 90 90 91
run 1 dbcheck data
same "$(grep -c 'map 90 does not' <<<"$out") $(grep -c 'map 91 does not' <<<"$out")" "3 1"
same "$(grep -c 'to mend:' <<<"$out")" 1
has "$out" "and 2 more with the same cause"
same "${out##*$'\n'}" "6 errors in 18 files (2 folded, which --all lists)"
text=$out
run 1 dbcheck -j 3 "$PWD/./data/"
same "$out" "$text"
run 1 dbcheck --all data
same "$(grep -c 'map 90 does not' <<<"$out")" 5
run 2 dbcheck --format xml data

# A rule that fills one field of a table takes one line, though each id differs.
cp -R clean lessons
edit lessons/Classes.json '.[1].learnings = [range(100; 112) | {level: 1, note: "", skillId: .}]'
run 0 dbcheck lessons
same "$(grep -c 'missing-skill' <<<"$out")" 1
has "$out" "and 11 more like it"
has "$out" "(11 folded, which --all lists)"
run 0 dbcheck --all lessons
same "$(grep -c 'missing-skill' <<<"$out")" 12
edit lessons/Classes.json '.[1].learnings |= .[:10]'
run 0 dbcheck lessons
same "$(grep -c 'missing-skill' <<<"$out")" 10
run 2 dbcheck --json --format sarif data

# A baseline survives moves, renames and regrading, and counts repeats.
script 90 wait 90
run 1 dbcheck --json data
printf '\xef\xbb\xbf%s\r\n' "$out" >known.json
script wait wait wait 90 90
edit data/CommonEvents.json '.[1].name = "Now: a \"new\" name, so there"'
run 0 dbcheck --baseline known.json --rule missing-map=warning --fail-on note data
same "$out" "Nothing to report in 18 files (2 already known)"
script 90 90 90
run 1 dbcheck --json --baseline known.json data
json '[.findings[].pointer, .hidden.baseline]' '["/1/list/1/parameters/1",2]'
script 90 wait 91
run 1 dbcheck --baseline known.json data
has "$out" "map 91 does not"
script wait
edit data/CommonEvents.json '.[2].list |= [{code: 201, indent: 0, parameters: [0,90,0,0,0,0]}] + .'
run 1 dbcheck --baseline known.json data
run 2 dbcheck --baseline data/System.json data
has "$err" "not a baseline"
run 2 dbcheck --baseline absent.json data
cp clean/* data

# Rules and suppressions.
edit data/Actors.json '.[2].classId = 9'
run 0 dbcheck --json --rule missing-class=note data
json '[.findings[0].severity, .summary.errors, .summary.notes]' '["note",0,1]'
run 2 dbcheck --rule missing-clas=off data
has "$err" "did you mean 'missing-class'"
run 2 dbcheck --rule missing-class data

printf '\xef\xbb\xbf{"version": 1, "rules": {"missing-class": "off"}}\r\n' >.dbcheck.json
run 0 dbcheck data
has "$out" "1 turned off"
(cd data && run 0 dbcheck Actors.json)
tar czf game.tar.gz data
run 0 dbcheck game.tar.gz
run 1 dbcheck --rule missing-class=error data
run 1 dbcheck --no-config data
mv .dbcheck.json ..
run 1 dbcheck data
run 0 dbcheck --config ../.dbcheck.json data

suppress() { echo "{\"suppress\": [{$1, \"reason\": \"a plugin adds it\"}]}" >.dbcheck.json; }
suppress '"rule": "missing-class", "file": "Act*.json", "pointer": "/2"'
run 0 dbcheck data
has "$out" "1 suppressed"
same "$err" ""
for other in '"rule": "missing-item"' '"file": "Items.json"' '"file": "*", "pointer": "/2/class"'; do
    suppress "$other"
    run 1 dbcheck data
    has "$err" ".dbcheck.json:1:15: this suppression matches nothing"
done

while IFS='|' read -r config complaint; do
    echo "$config" >.dbcheck.json
    run 2 dbcheck data
    has "$err" ".dbcheck.json"
    has "$err" "$complaint"
done <<'END'
{"rules":|not JSON
[]|must be an object
{"future": 1, "version": 2}|only "version": 1
{"rule": {}}|unknown key "rule"
{"rules": {"nonsense": "off"}}|no rule called 'nonsense'
{"rules": {"missing-map": false}}|off, note, warning or error
{"suppress": [{"rule": "missing-map", "reason": " "}]}|needs a "reason"
{"suppress": [{"reason": "all of it"}]}|needs a "rule" or a "file"
{"suppress": [{"file": "*", "ponter": "/1", "reason": "x"}]}|unknown key "ponter"
{"suppress": [{"file": "*", "pointer": "1", "reason": "x"}]}|a pointer looks like
{"suppress": [{"file": 1, "reason": "x"}]}|must be text
END
rm .dbcheck.json

# Data files limit the report, also across games.
other='a b,é:#/data'
mkdir -p "$other"
cp data/* "$other"
run 0 dbcheck data/Items.json ./data/Items.json
same "$out" "Nothing to report in 1 file (1 in other files)"
run 1 dbcheck data/Items.json data
run 2 dbcheck data/Itmes.json
run 1 dbcheck --json data/Actors.json "$other/Actors.json" data/Items.json
json '[.findings[].folder, .summary.errors, .summary.files]' "[\"data\",\"$other\",2,3]"
echo "$out" >known.json
run 0 dbcheck --baseline known.json data "$other"
cp -R data third
run 1 dbcheck --baseline known.json third

# A game's text stays text.
edit "$other/Actors.json" '.[2].name = "5%\r\n::error::x {0} [a](b)"'
run 1 dbcheck --format github "$other"
same "$(wc -l <<<"$out")" 2
has "$out" '::error file=a b%2Cé%3A#/data/Actors.json,line='
has "$out" ',title=missing-class::actor 2 "5%25'
lacks "$out" $'\r'
run 0 dbcheck --format github --rule missing-class=note data
has "$out" "::notice file=data/Actors.json,"
run 1 dbcheck --format sarif "./$other"
json '.runs[0].results[] | .locations[0].physicalLocation.artifactLocation.uri' \
    '"a%20b%2C%C3%A9%3A%23/data/Actors.json"'
json '.runs[0] | [.results[0].ruleId] - [.tool.driver.rules[].id]' '[]'
has "$out" '{{0}} [a] (b)'
script 90 90
run 1 dbcheck --format sarif data
json '[.runs[0].results[].partialFingerprints[]] | unique | length' 3
json '.runs[0].results[0].partialFingerprints | keys' '["rpgkitFinding/v1"]'
run 0 savecheck --format sarif save1.json
json '[.version, .runs[0].tool.driver.name]' '["2.1.0","savecheck"]'

# The manual's hook, as it is printed there.
cp clean/* data
mkdir -p .git/hooks
sed -n '/^#!\/bin\/sh/,/^\.Ed/p' "$SOURCE_DIR/man/rpgkit-recipes.7" | sed '$d' >.git/hooks/pre-commit
chmod +x .git/hooks/pre-commit
commit() {
    GIT_CONFIG_GLOBAL=/dev/null git -c user.name=test -c user.email=test@invalid commit -qm test
}
mkdir data/plugin && echo "{}" >data/plugin/Hud.json
git add data
touch data/Items.json.conflicts
run 1 commit
rm data/Items.json.conflicts
run 0 commit
edit data/Actors.json '.[2].classId = 9'
git add data "$other"
run 1 commit
has "$err" "2 errors"
git reset -q
git add save1.json
run 0 commit
