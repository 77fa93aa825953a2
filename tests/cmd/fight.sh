# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash disable=SC2016
# One battle in the game's scene: how it ends, and when it is refused.
. "$SOURCE_DIR/tests/cmd/common.bash"

# fight STATUS TROOP SOURCE [OPTION...]: fights with a plugin that has this source.
fight() {
    plugin Test "$3"
    engine mz Test
    run "$1" dbinfo --json . battle "$2" --runs 4 "${@:4}"
}

# A plugin's source that gives the first troop a page with one command, on a turn.
page() {
    echo "const { setup } = BattleManager;
        BattleManager.setup = function (id) {
            \$dataTroops[1].pages = [{ conditions: { turnValid: true, turnA: $1 },
                list: [{ code: $2, parameters: [] }] }];
            setup.call(this, id);
        };"
}

fight 0 1 '' --seed 7
json '[.wins, .losses, .draws]' '[4,0,0]'
first=$out
fight 0 1 '' --seed 7
same "$out" "$first"
fight 0 5 ''
json '[.losses, .members[].fall_rate]' '[4,1,1]'
fight 0 5 '' -e 'bonus all all max' -e 'heal all'
json '[.wins, .members[].fall_rate]' '[4,0,0]'

# One battle leaves nothing for the next.
fight 0 1 'let fought = 0;
    Game_Troop.prototype.onBattleStart = () => { if (fought++) throw new Error("stale"); };' -j 1
json .wins 4

# The party is read before a plugin heals it for its victory.
fight 0 1 'const { processVictory } = BattleManager;
    BattleManager.processVictory = function () {
        for (const actor of $gameParty.members()) actor.recoverAll();
        processVictory.call(this);
    };' --seed 7
json .hp_left "$(jq .hp_left <<<"$first")"

fight 0 1 'Game_Action.prototype.makeDamageValue = () => 0;' --max-turns 3
json '[.draws, .turns]' '[4,3]'
fight 0 1 "$(page 1 340)"
json '[.draws, .turns]' '[4,1]'

fight 2 1 "$(page 0 340)"
has "$err" "before anyone acts"
fight 2 1 'BattleManager.update = () => {};'
has "$err" "stalls"
fight 2 1 'Game_Actor.prototype.canInput = () => true;'
has "$err" "waits for the player"
fight 2 1 'Game_Action.prototype.itemHit = () => 0;' --max-turns 3
has "$err" "no action lands"
fight 2 1 'BattleManager.startAction = () => { throw new Error("out of order"); };'
has "$err" "out of order"
fight 2 1 '' -e 'set /party/_actors []'
has "$err" "party"

# A troop is set up once for each battle, and anew if dice make it.
fight 0 1 'const { setup } = BattleManager;
    let times = 0;
    BattleManager.setup = function (id) {
        if (times++) throw new Error("twice");
        setup.call(this, Math.random() < 0.5 ? id : 5);
    };' --seed 7 -j 1
json '[.wins > 0, .losses > 0]' '[true,true]'
fight 2 1 'const { setup } = BattleManager;
    BattleManager.setup = function (id) { setup.call(this, id); $gameTroop._enemies = []; };'
has "$err" "no enemies"
fight 2 1 'Game_Actor.prototype.makeActions = function () { this._actions = []; };
    Game_Action.prototype.makeDamageValue = () => 0;' --max-turns 30
has "$err" "party never acts"
