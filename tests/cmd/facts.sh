# What the reports and the save check take from a game's own scripts.
# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

engine mz PassiveStates ExtraSlot SmallParty
run 0 saveinfo --json save1.json
json '[.party[1] | .params.atk, (.states | map(.id) | index(6) != null)]' '[41,true]'
json '.party[0].equips | length' 6
json '.formation.partypointer | length' 2

# A copy has an id of its own, and names its original.
engine mz IndependentItems
run 0 saveedit -o copies.json save1.json 'weapon 1 +1'
run 0 saveinfo --json copies.json
json '.weapons[-1] | [.id, .base, .count]' '[3001,1,1]'

plugin Rewards 'Game_Enemy.prototype.exp = function () { return 7; };
Game_Enemy.prototype.dropItemRate = function () { return 1000; };
Game_Party.prototype.ratePreemptive = function () { return 0.5; };'
engine mz ParamTags Rewards
run 0 dbinfo --json . troop 1
json '[.exp == 7 * (.members | length), .preemptive, ([.drops[].chance] | unique)]' '[true,0.5,[1]]'
run 0 dbinfo . show enemy Bat
has "$out" 'Agility 54'

plugin Bounty 'Game_Troop.prototype.expTotal = () => 1234;
Game_Troop.prototype.makeDropItems = () => [];'
engine mz Bounty
run 0 dbinfo --json --rules stock . troop 1 --defeated 1
gold=$(jq -c '[.gold, .defeated.gold]' <<<"$out")
run 0 dbinfo --json . troop 1 --defeated 1
json '[.exp, .defeated.exp, .drops]' '[1234,null,null]'
json '[.gold, .defeated.gold]' "$gold"

plugin Pair 'Game_Party.prototype.maxBattleMembers = () => 2;
Game_Actor.prototype.name = function () { return "Sir " + this._name; };'
engine mz Pair
cp -R save pair
run 0 saveedit pair/file1.rmmzsave 'swap Ada Cleo' 'hp Ada 5'
run 0 saveinfo --get /1/faces pair/global.rmmzsave
json length 2
run 1 savediff save/file1.rmmzsave pair/file1.rmmzsave
has "$out" 'Sir Ada: hp'

plugin Steady 'Game_Action.prototype.speed = function () { return 100 + Math.randomInt(3); };
Game_Actor.prototype.name = function () { return "Sir " + this._name; };'
engine mz Steady
run 0 dbinfo --json . turns 1
json '[.battlers[] | select(.idle == null) | [.min_speed, .max_speed]] | unique' '[[100,102]]'
json '.battlers[0].name' '"Sir Ada"'

plugin Unarmed 'Game_Actor.prototype.canEquip = function (item) { return !DataManager.isWeapon(item); };'
engine mz Unarmed
run 0 dbinfo --json . show weapon 1
json .wearers '{"actors":[],"classes":[]}'
run 0 savecheck --json save1.json
json '[.findings[].rule] | unique' '["unwearable-equipment"]'

# Caps are judged in spite of plugins, and are the game's.
engine mz Caps
jq -c '.party._gold = 5001' save1.json >rich.json
run 0 savecheck --json rich.json
json '.findings[] | select(.pointer == "/party/_gold") | .fix' '"gold 5000"'

# The game's own calls cannot take away what does not exist.
engine mz
jq -c '.party._actors += [40] | .party._weapons["99"] = 1 | .actors._data[1]._states = [99]' \
    save1.json >stale.json
run 0 savecheck --fix --data . stale.json
run 0 saveinfo --json stale.json
json '[.rules, .party[0].states]' '["game",[]]'

# shellcheck disable=SC2016 # The dollar is JavaScript's.
plugin Ledger 'const extract = DataManager.extractSaveContents;
DataManager.extractSaveContents = function (contents) {
    extract.call(this, contents);
    $gameSystem._ledger = contents.ledger.entries;
};'
engine mz Ledger
run 1 savecheck --json save1.json
json '.findings | map([.rule, .severity])' '[["load-fails","error"]]'
run 0 saveinfo --json save1.json
json '[.rules, .gold, .party[0].params, .party[0].next_exp]' '[null,1250,null,null]'
json '.notes[0] | test("cannot load this save.*entries")' true

plugin Lights 'Scene_Map.prototype.start = function () { throw new Error("no lights"); };'
engine mz Lights
run 0 savecheck --json save1.json
json '.findings | map([.rule, .severity])' '[["load-fails","warning"]]'
run 0 saveinfo --json save1.json
json '[.rules, (.notes[0] | test("just after loading.*no lights"))]' '["game",true]'

# These need no rules, and so never start the helper.
printf '#!/bin/sh\necho >%q\n' "$scratch/started" >"$scratch/spy"
chmod +x "$scratch/spy"
RPGKIT_HOST=$scratch/spy run 0 saveedit save/file1.rmmzsave 'switch 9 on' 'set /actors/_data/1/_hp 9'
[[ ! -e $scratch/started ]] || fail 'the helper was started'

# savecheck holds each actor against the game's own maximums, and needs no other stat for that.
plugin Frail 'const param = Game_Actor.prototype.param;
Game_Actor.prototype.param = function (id) {
    return id === 1 ? 3 : param.call(this, id);
};
Game_Actor.prototype.sparam = function () {
    throw new Error("not wanted");
};'
engine mz Frail
run 0 savecheck --json save1.json
json '[.findings[] | select(.pointer == "/actors/_data/1/_mp") | [.rule, .fix]]' '[["over-cap","mp 1 3"]]'
