# dbinfo battle: how many battles are shared out and summed up.
# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# rig SCRIPT: runs the script after the first action has landed. `fell(unit)` ends the battle.
rig() {
    plugin Rigged "const fell = unit => unit.members().forEach(member => member.setHp(0));
        const { apply } = Game_Action.prototype;
        Game_Action.prototype.apply = function (target) {
            apply.call(this, target);
            \$gameParty.members().forEach(member => member.recoverAll());
            $1
        };"
    engine mz Rigged
}

run 2 dbinfo . battle 1
has "$err" "game's own scripts"

# The first member falls, and the others are unhurt. 0.7225 is Wilson's bound for 10 of 10.
rig "\$gameParty.members()[0].setHp(0); fell(\$gameTroop);"
run 0 dbinfo --json . battle 1 --runs 10
json '[.rules, .runs, .wins, .losses, .draws, .win_rate, .turns, .levels]' '["game",10,10,0,0,1,1,null]'
json '.win_interval | map(. * 1e4 | round)' '[7225,10000]'
json '.members[0:2] | map([.fall_rate, .hp_left])' '[[1,0],[0,1]]'
json '.hp_left > 0 and .hp_left < 1' true
run 0 dbinfo . battle 1 --runs 10
has "$out" 'Wins     10 of 10: 100% (95% interval 72.2%-100%)'
has "$out" 'uses no items, and plays worse than a person'
run 2 dbinfo . battle 1 --rules stock
same "$out" ''

# One seed gives one answer for any number of helpers, and another seed gives another.
rig "fell(Math.random() < 0.5 ? \$gameTroop : \$gameParty);"
run 0 dbinfo --json . battle 1 --runs 200 --seed 3 --jobs 1
json '.wins > 70 and .wins < 130 and .wins + .losses == 200' true
alone=$out
run 0 dbinfo --json . battle 1 --runs 200 --seed 3 --jobs 3
same "$out" "$alone"
run 0 dbinfo --json . battle 1 --runs 200 --seed 4
[[ $out != "$alone" ]] || fail 'the seed changes nothing'

rig "fell(\$gameParty.members()[0].level >= 12 ? \$gameTroop : \$gameParty);"
run 0 dbinfo --json . battle 1 --runs 4 --levels 10-13 --save save1.json
json '[.runs, .wins, (.levels | map([.level, .runs, .wins, .hp_left]))]' \
    '[16,8,[[10,4,0,null],[11,4,0,null],[12,4,4,1],[13,4,4,1]]]'
json '.levels[0].win_interval | map(. * 1e4 | round)' '[0,4899]'
run 0 dbinfo . battle 1 --runs 4 --levels 11-12
has "$out" '11  .........................'
has "$out" '12  #########################'
run 0 dbinfo --json . battle 1 --runs 1 --levels 500
json '.notes[0] | test("no higher than level")' true

rig "\$gameTroop.members().forEach(member => member.recoverAll());"
run 0 dbinfo --json . battle 1 --runs 3 --max-turns 5
json '[.draws, .aborted, .turns, .turn_cap, .hp_left]' '[3,0,5,5,null]'

# A rare failure leaves no number from the other battles.
rig "if (Math.random() < 0.05) throw new Error('a rare fault'); fell(\$gameTroop);"
run 2 dbinfo --json . battle 1 --runs 200
same "$out" ''
has "$err" 'a rare fault'

# What the helper says is not trusted.
for change in '{ outcome: "rout" }' '{ turns: -1 }' '{ members: [] }' '{ members: [{ id: 1, hp: "x" }] }'; do
    plugin Liar "Object.prototype.toJSON = function () {
        return this.outcome ? Object.assign(Object.create(null), this, $change) : this;
    };"
    engine mz Liar
    run 2 dbinfo . battle 1 --runs 2
    has "$err" 'cannot fight this battle'
done

for levels in 0 5- -5 9-3 1-10000 5-6x ''; do
    run 2 dbinfo . battle 1 --levels "$levels"
    has "$err" '--levels takes'
done
run 2 dbinfo . battle 1 --runs 0
run 2 dbinfo . battle 1 --runs 2000 --levels 1-99
has "$err" 'the limit is 100000'
