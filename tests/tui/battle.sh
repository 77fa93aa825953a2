# The Battle view's damage table and auto-battles.
# shellcheck shell=bash source-path=SCRIPTDIR source=terminal.bash
. "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
view Battle
shows 'Bat A +70' 'No damage table' 'scripts'
hides 'run battles'
press q
ends 0

# The table follows edits that are not saved, and their undoing.
engine mz
start save1.json
view Battle
shows 'Ada +Attack +Bat A +107-129 +86\.4% +1'
press Enter
shows 'Damage against Two Bats' '> Ada +Attack +Bat A +107-129 +86\.4% +1 +354 \(5%\)'
edit 'level Ada 30'
shows 'Ada +Attack +Bat A +217-265'
press u
shows 'Ada +Attack +Bat A +107-129'
press / B r a m Enter
shows 'Bat B +Attack +Bram'
hides 'Ada +Attack'
press Left

# The battles are those of dbinfo, and an edit takes their result away.
wins=$(dbinfo --json data battle --save save1.json 'Lantern Moth' | jq .wins)
((wins > 0 && wins < 100)) || fail "the sample party should win some of the time, not $wins"
press End r
shows "Wins +$wins of 100: $wins% \\(95% interval" 'Turns .*HP left' 'Falls +Ada in' 'uses no items'
edit 'level all 60'
hides Wins
press r
shows 'Wins +100 of 100' 'Falls +nobody'
escape Wins
edit 'q!'
ends 0
untouched save1.json

# What cannot be worked out gives its cause, and no number.
jq '.[1].damage.formula = "a.atack * 4"' "$SOURCE_DIR/samples/data/Skills.json" >data/Skills.json
plugin Stall 'BattleManager.update = () => {};'
engine mz Stall
start save1.json
view Battle
press Enter
shows 'Ada +Attack +Bat A +[a-z]' NaN
press r
shows Auto-battle 'Esc close'
hides Wins
press q
ends 0
