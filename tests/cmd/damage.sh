# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# dbinfo damage, on the miniature engine.
. "$SOURCE_DIR/tests/cmd/common.bash"

# Ada's attack on a bat is 55 by the sample's formula, with a variance of 10%. A bat has 70 HP.
first='.hits[0] | [.base, .min, .max, .hits_to_kill, .random, .problem]'
others='[.hits[] | select(.skill.id != 1)]'

# damage_with FORMULA: gives it to the attack, and asks about two bats.
damage_with() {
    local skills
    skills=$(jq --arg text "$1" '.[1].damage.formula = $text' data/Skills.json)
    printf '%s' "$skills" >data/Skills.json
    run 0 dbinfo --json . damage 'Two Bats'
}

run 2 dbinfo . damage 1
has "$err" "the game's own scripts"

plugin Odds '
Game_Action.prototype.itemHit = () => 0.9;
Game_Action.prototype.itemEva = target => (target.isActor() ? 2 : 0.5);
Game_Action.prototype.itemCri = function () { return this.subject().isActor() ? 0.04 : 0; };'
engine mz Odds
run 2 dbinfo --rules stock . damage 1

run 0 dbinfo --json . damage 'Two Bats'
json '[.rules, .troop.id]' '["game",1]'
json '.hits[0] | [.user, .target, .skill]' \
    '[{"side":"party","index":0,"name":"Ada"},{"side":"troop","index":0,"name":"Bat A","hp":70},{"id":1,"name":"Attack"}]'
json "$first" '[55,50,60,2,false,null]'
json '.hits[0] | [.critical, .critical_chance, .hit]' '[165,0.04,0.45]'
json '.hits[-1] | [.user.side, .critical, .hit]' '["troop",null,0]'
untouched=$(jq -c "$others" <<<"$out")

run 0 dbinfo . damage 'Two Bats'
has "$(tr -s ' ' <<<"$out")" 'Ada Attack Bat A 70 50-60 165 (4%) 45% 2'

# A formula's doings reach neither its own next blow nor another row.
damage_with 'b._hp -= 5; a.addParam(2, 50); v[1] = (v[1] || 0) + 1; b.hp + v[1]'
json "$first" '[66,60,72,2,false,null]'
json "$others" "$untouched"

damage_with 'Math.random() < 0.9 ? 100 : 200'
json "$first" '[100,90,220,1,true,null]'
run 0 dbinfo . damage 1
has "$out" '~90-220'

damage_with 'var roll = Math.random(); while (Math.random() === roll); 100'
json "$first" '[100,90,110,1,true,null]'

damage_with '0'
json "$first" '[0,0,0,null,false,null]'
damage_with 'a.atack * 4'
json "$first" '[0,null,null,null,false,"the formula gives NaN"]'
damage_with 'a.atk +* 4'
json '.hits[0].problem | startswith("the formula throws SyntaxError")' true
damage_with 'b.gone()'
run 0 dbinfo . damage 1
has "$out" 'the formula throws TypeError'

# An enemy that appears halfway has its rows.
troops=$(jq '.[1].members[1].hidden = true' data/Troops.json)
printf '%s' "$troops" >data/Troops.json
damage_with '10'
json '[.hits[] | select(.user.side == "troop") | .user.index] | unique' '[0,1]'

plugin Alone 'Game_Party.prototype.setupStartingMembers = function () { this._actors = []; };'
engine mz Alone
run 0 dbinfo --json . damage 1
json '[.hits, (.notes[0] | startswith("nobody has joined"))]' '[[],true]'

plugin Broken 'Game_Action.prototype.makeDamageValue = () => { throw new Error("no sprite"); };'
engine mz Broken
run 0 dbinfo --json . damage 1
json '.hits[0] | [.base, .problem]' '[null,"the game throws no sprite (js/plugins/Broken.js:1)"]'

plugin Stuck 'BattleManager.setup = () => { throw new Error("no arena"); };'
engine mz Stuck
run 2 dbinfo . damage 1
has "$err" 'no arena'
lacks "$err" 'stock'
