// What each HP-damage skill does to each opponent as a battle starts. A formula may change the battlers,
// so every blow is struck in a copy of the game's state.
/* global $dataSkills, $gameParty, $gameTroop, BattleManager, Game_Action */

const { HIGHEST_ROLL, rolling } = require('./dice');
const errors = require('./errors');
const { formulaFailure } = require('./formula');
const game = require('./game');
const { undisturbed } = require('./scratch');

const HP_DAMAGE_TYPES = [1, 5]; // damage and drain
const SAMPLE_COUNT = 41;
const MOST_ROWS = 20000;
const ENDS = [0, HIGHEST_ROLL];

const membersOf = side => (side === 'party' ? $gameParty.battleMembers() : $gameTroop.members());
const clampChance = rate => Math.min(Math.max(rate, 0), 1);

// What `ask` gives; undefined if it throws.
function optional(ask) {
    try {
        return ask();
    } catch {
        return undefined;
    }
}

// BattleManager.setup and startBattle. Without the scene, a plugin's part in the latter may throw.
function startBattle(troopId) {
    game.seed();
    BattleManager.setup(troopId, true, true);
    for (const unit of [$gameParty, $gameTroop]) {
        optional(() => unit.onBattleStart());
        unit._inBattle = true;
    }
}

// An enemy that appears halfway counts.
function placesOf(side) {
    return membersOf(side).flatMap((battler, index) => {
        const takesPart = battler && !battler.isDeathStateAffected();
        return takesPart ? [{ side, index, name: battler.name(), hp: battler.hp }] : [];
    });
}

function skillsOf({ side, index }) {
    const user = membersOf(side)[index];
    const ids = side === 'party'
        ? [user.attackSkillId(), ...user.skills().map(skill => skill?.id)]
        : user.enemy().actions.map(action => action.skillId);
    const skills = [...new Set(ids)].map(id => $dataSkills[id]);
    return skills.filter(skill => HP_DAMAGE_TYPES.includes(skill?.damage?.type));
}

function blowsOf(side, opponents) {
    const targets = placesOf(opponents);
    return placesOf(side).flatMap(user =>
        skillsOf(user).flatMap(skill => targets.map(target => ({ user, skill, target }))));
}

// Calls `ask` with the blow's action and its target, who does not guard.
function withAction(blow, ask) {
    return undisturbed(() => {
        const [user, target] = [blow.user, blow.target].map(({ side, index }) => membersOf(side)[index]);
        user._hidden = false;
        target._hidden = false;
        target.isGuard = () => false;
        const action = new Game_Action(user);
        action.setSkill(blow.skill.id);
        return ask(action, target);
    });
}

// Game_Action.makeDamageValue, with what its formula gave and whether that rolled dice. The formula
// has `formulaDice`, if given, and the rest has the dice in force.
function strike(blow, { isCritical = false, formulaDice } = {}) {
    return withAction(blow, (action, target) => {
        const result = { rollsDice: false };
        const { evalDamageFormula } = action;
        action.evalDamageFormula = function (...args) {
            const { random } = Math;
            Math.random = () => {
                result.rollsDice = true;
                return (formulaDice ?? random)();
            };
            try {
                result.formulaValue = evalDamageFormula.apply(this, args);
                return result.formulaValue;
            } finally {
                Math.random = random;
            }
        };
        result.value = Number(action.makeDamageValue(target, isCritical));
        return result;
    });
}

function withoutVariance({ damage }, ask) {
    const { variance } = damage;
    damage.variance = 0;
    try {
        return ask();
    } finally {
        damage.variance = variance;
    }
}

const atEnds = (blow, options) => ENDS.map(roll => rolling(roll, () => strike(blow, options)));
const valuesOf = results => results.map(result => result.value);

function sample(ask) {
    game.seed(0x2545f491); // a small seed starts with small rolls
    return Array.from({ length: SAMPLE_COUNT }, ask);
}

function median(values) {
    return values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

// The damage with no variance: the median, if dice still change it.
function steadyDamage(blow, isCritical) {
    return withoutVariance(blow.skill, () => {
        const ends = atEnds(blow, { isCritical });
        if (!ends.some(end => end.rollsDice) && Object.is(ends[0].value, ends[1].value)) {
            return { ...ends[0], isRandom: false };
        }
        const values = valuesOf(sample(() => strike(blow, { isCritical })));
        return { ...ends[0], value: median(values), isRandom: true };
    });
}

function rangeOf(blow, base) {
    const results = atEnds(blow);
    if (base.isRandom) {
        results.push(...sample(() => strike(blow)));
        const formulaDice = Math.random;
        results.push(...sample(() => atEnds(blow, { formulaDice })).flat());
    }
    const values = [base.value, ...valuesOf(results)];
    return { min: Math.min(...values), max: Math.max(...values) };
}

// The engine turns a failure into 0, so a formula that gave anything else has worked.
function problemOf(blow, base) {
    const evaluate = () => withAction(blow, (action, target) => action.evalDamageFormula(target));
    const failure = !base.formulaValue && rolling(0, () => formulaFailure(blow.skill, evaluate));
    if (failure) {
        return `the formula ${failure.message}`;
    }
    return Number.isFinite(base.value) ? null : `the damage is ${base.value}`;
}

// As Game_Action.apply rolls them.
function chancesOf(action, target) {
    return {
        hit: optional(() => clampChance(action.itemHit(target)) * (1 - clampChance(action.itemEva(target)))),
        criticalChance: optional(() => clampChance(action.itemCri(target))),
        repeats: optional(() => action.numRepeats()),
    };
}

function measure(blow) {
    game.seed();
    const base = steadyDamage(blow, false);
    const chances = withAction(blow, chancesOf);
    const problem = problemOf(blow, base);
    if (problem) {
        return { ...chances, base: base.value, problem }; // what the game deals all the same
    }
    const canBeCritical = chances.criticalChance > 0;
    return {
        ...chances,
        ...rangeOf(blow, base),
        base: base.value,
        isRandom: base.isRandom,
        critical: canBeCritical ? optional(() => steadyDamage(blow, true).value) : null,
    };
}

function describeBlow(blow) {
    const row = { ...blow, skill: { id: blow.skill.id, name: blow.skill.name } };
    try {
        return { ...row, ...measure(blow) };
    } catch (error) {
        return { ...row, problem: `the game throws ${errors.explain(error)}` };
    }
}

function describeBlows(troopId) {
    startBattle(troopId);
    const blows = [...blowsOf('party', 'troop'), ...blowsOf('troop', 'party')];
    if (blows.length > MOST_ROWS) {
        throw new Error(`the table would have ${blows.length} rows; the limit is ${MOST_ROWS}`);
    }
    return blows.map((blow, index) => {
        host.progress(index, blows.length);
        return describeBlow(blow);
    });
}

function damage({ troop }) {
    const manager = Object.getOwnPropertyDescriptors(BattleManager);
    try {
        return { hits: undisturbed(() => describeBlows(troop)) };
    } finally {
        Object.keys(BattleManager).filter(key => !(key in manager)).forEach(key => delete BattleManager[key]);
        Object.defineProperties(BattleManager, manager);
    }
}

exports.requests = { damage };
