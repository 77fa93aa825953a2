# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# dbcheck --run: plugins that throw, and formulas that fail.
. "$SOURCE_DIR/tests/cmd/common.bash"

throws='[.findings[] | select(.rule == "script-throws") | [.severity, .file, .line]]'
fails='[.findings[] | select(.rule == "formula-fails") | .pointer]'

# formula TEXT: gives it to the first skill.
formula() {
    local skills
    skills=$(jq --arg text "$1" '.[1].damage.formula = $text' data/Skills.json)
    printf '%s' "$skills" >data/Skills.json
}

run 2 dbcheck --run .
has "$err" 'need its scripts'

plugin Grit 'Game_BattlerBase.prototype.grit = 3;'
engine mz Grit
formula 'a.grit * 4 + v[1]'
run 0 dbcheck --json --run .
json "$throws + $fails" '[]'
for text in 'a.atack * 4' 'b.gone()'; do
    formula "$text"
    run 0 dbcheck --json --run .
    json "$fails" '["/1/damage/formula"]'
done

plugin A $'\nvar gate = 1 +* 2;'
plugin B $'\n\ngone.open();'
plugin C 'new RTCPeerConnection();'
engine mz A B C
run 1 dbcheck --json --run .
json "$throws" '[["error","../js/plugins/A.js",2],["error","../js/plugins/B.js",3],["warning","../js/plugins/C.js",1]]'

RPGKIT_HOST=/nonexistent run 0 dbcheck --json .
json "$throws + $fails" '[]'
