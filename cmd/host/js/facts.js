// Questions about the running game. None of them leaves a trace in it.

const { HIGHEST_ROLL, rolling } = require('./dice');
const game = require('./game');
const { baseOf, isOriginal, nounOf } = require('./goods');
const { undisturbed } = require('./scratch');

const PARAM_COUNT = 8;
const POOL_COUNT = 2; // Max HP and Max MP come first.
const RATE_COUNT = 10;
const ABILITY_COUNT = 6;
const AGILITY = 6;
const ADD_SKILL_TRAIT = 43;

function times(count, make) {
    return Array.from({ length: count }, (_, index) => make(index));
}

// By the nouns of rpg_table_noun.
function tables() {
    return {
        item: $dataItems,
        weapon: $dataWeapons,
        armor: $dataArmors,
        state: $dataStates,
        class: $dataClasses,
        actor: $dataActors,
        skill: $dataSkills,
    };
}

function describeRecord(kind, record) {
    return { kind, id: record.id, name: record.name, base: baseOf(record) };
}

function describePools(battler, paramCount) {
    return {
        hp: battler.hp,
        mp: battler.mp,
        tp: battler.tp,
        maxTp: battler.maxTp(),
        params: times(paramCount, id => battler.param(id)),
    };
}

function describeBattler(battler) {
    return {
        name: battler.name(),
        ...describePools(battler, PARAM_COUNT),
        xparams: times(RATE_COUNT, id => battler.xparam(id)),
        sparams: times(RATE_COUNT, id => battler.sparam(id)),
        bonuses: times(PARAM_COUNT, id => battler._paramPlus[id]),
        states: [...new Set(battler.states())].filter(Boolean).map(state => describeRecord('state', state)),
        isAlive: battler.isAlive(),
        isRestricted: battler.isRestricted(),
        canMove: battler.canMove(),
        canInput: battler.canInput(),
        baseAgility: battler.paramBase(AGILITY) + battler.paramPlus(AGILITY),
        attackSpeed: battler.attackSpeed(),
        attackSkill: battler.attackSkillId(),
    };
}

function describeSlots(actor) {
    const types = actor.equipSlots();
    const equips = actor.equips();
    return times(Math.max(types.length, equips.length), slot => ({
        type: types[slot],
        worn: equips[slot] ? describeRecord(nounOf(equips[slot]), equips[slot]) : null,
        canChange: slot < types.length && actor.isEquipChangeOk(slot),
    }));
}

// The record whose trait adds a skill, or null.
function giverOf(skill, holders) {
    const adds = trait => trait.code === ADD_SKILL_TRAIT && trait.dataId === skill.id;
    const holder = holders.find(record => record?.traits?.some(adds));
    const entry = holder && Object.entries(tables()).find(([, table]) => table[holder.id] === holder);
    return entry ? describeRecord(entry[0], holder) : null;
}

function describeSkills(actor) {
    const holders = actor.traitObjects();
    return [...new Set(actor.skills())].filter(Boolean).map(skill => ({
        ...describeRecord('skill', skill),
        giver: actor._skills.includes(skill.id) ? null : giverOf(skill, holders),
    }));
}

function describeGrowth(actor) {
    return {
        id: actor.actorId(),
        classId: actor._classId,
        level: actor.level,
        maxLevel: actor.maxLevel(),
        exp: actor.currentExp(),
        levelExp: actor.currentLevelExp(),
        nextExp: actor.nextLevelExp(),
        maxExp: actor.expForLevel(actor.maxLevel()),
    };
}

function describeActor(actor) {
    return {
        ...describeGrowth(actor),
        ...describeBattler(actor),
        paramRates: times(PARAM_COUNT, id => actor.paramRate(id) * actor.paramBuffRate(id)),
        paramCaps: times(PARAM_COUNT, id => actor.paramMax(id)),
        slots: describeSlots(actor),
        learnt: [...actor._skills],
        skills: describeSkills(actor),
    };
}

// Game_Enemy.makeDropItems, with its chances in the place of its dice.
function describeDrops(enemy) {
    return enemy.enemy().dropItems.filter(drop => drop.kind > 0).map(drop => ({
        kind: ['item', 'weapon', 'armor'][drop.kind - 1],
        id: drop.dataId,
        chance: Math.min(enemy.dropItemRate() / Math.max(drop.denominator, 0), 1),
    }));
}

function describeEnemy(enemy) {
    return {
        id: enemy.enemyId(),
        ...describeBattler(enemy),
        expReward: enemy.exp(),
        goldReward: enemy.gold(),
        drops: describeDrops(enemy),
    };
}

function idsOf(actors) {
    return actors.filter(Boolean).map(actor => actor.actorId());
}

// What the menu lists, and the ids in the bag that have no record.
function describeBag(kind, listed, stored) {
    const table = tables()[kind];
    const held = listed.filter(Boolean).map(record => ({
        ...describeRecord(kind, record),
        count: $gameParty.numItems(record),
    }));
    const unknown = Object.keys(stored ?? {}).filter(id => !table[id]);
    const all = [...held, ...unknown.map(id => ({ id: Number(id), count: stored[id] }))];
    return all.sort((a, b) => a.id - b.id);
}

function party() {
    const members = $gameParty.allMembers();
    return {
        gold: $gameParty.gold(),
        maxGold: $gameParty.maxGold(),
        members: members.includes(null) ? [...$gameParty._actors] : idsOf(members),
        order: [...$gameParty._actors],
        bags: [
            describeBag('item', $gameParty.items(), $gameParty._items),
            describeBag('weapon', $gameParty.weapons(), $gameParty._weapons),
            describeBag('armor', $gameParty.armors(), $gameParty._armors),
        ],
    };
}

function unit() {
    return {
        fighters: idsOf($gameParty.battleMembers()),
        abilities: times(ABILITY_COUNT, id => $gameParty.partyAbility(id)),
        agility: $gameParty.agility(),
        highestLevel: $gameParty.highestLevel(),
        allDead: $gameParty.isAllDead(),
    };
}

function actors({ ids }) {
    return ids.map(id => $gameActors.actor(id)).filter(Boolean).map(describeActor);
}

// Where each gain is a copy of its own, maxItems is 1, and the limit is on the number of copies.
function capOf(record) {
    if (isOriginal(record)) {
        return $gameParty.getIndependentItemTypeMax?.(record) ?? Number.MAX_SAFE_INTEGER;
    }
    return $gameParty.maxItems(record);
}

// Those of a whole table, unless an id is given. An original counts its copies too.
function goods({ kind, id }) {
    const table = tables()[kind];
    const stored = $gameParty[`_${kind}s`] ?? {};
    const copies = new Map();
    for (const held of Object.keys(stored).map(key => table[key]).filter(Boolean)) {
        copies.set(baseOf(held), (copies.get(baseOf(held)) ?? 0) + $gameParty.numItems(held));
    }
    const ids = id ? [id] : new Set([...Object.keys(table), ...Object.keys(stored)].map(Number));
    return [...ids].filter(key => table[key] || stored[key]).map(key => {
        const record = table[key];
        if (!record) {
            return { id: key, count: stored[key], cap: 0, slotType: 0 };
        }
        return {
            ...describeRecord(kind, record),
            count: $gameParty.numItems(record) + (copies.get(key) ?? 0),
            cap: capOf(record),
            slotType: record.etypeId ?? 0,
        };
    });
}

// What BattleManager.makeRewards gives once every member has fallen, and whether the drops that
// the luckiest dice give are those that we list.
function victory(members) {
    $gameTroop.members().forEach(enemy => Object.assign(enemy, { isDead: () => true, isAlive: () => false }));
    const listed = members.flatMap(member => member.drops).filter(drop => drop.chance > 0)
        .map(drop => tables()[drop.kind]?.[drop.id]).filter(Boolean);
    try {
        const totals = { expTotal: $gameTroop.expTotal(), goldTotal: $gameTroop.goldTotal() };
        const dropped = rolling(0, () => $gameTroop.makeDropItems()).filter(Boolean);
        const areListed = dropped.length === listed.length && dropped.every((item, index) => item === listed[index]);
        return { ...totals, hasOtherDrops: !areListed };
    } catch {
        return { hasOtherDrops: true }; // a plugin needs a battle to have been fought
    }
}

// BattleManager.setup and onEncounter.
function troop({ id }) {
    game.seed();
    $gameTroop.setup(id);
    const agility = $gameTroop.agility();
    const members = $gameTroop.members().map(describeEnemy);
    return {
        members,
        agility,
        goldRate: $gameTroop.goldRate(),
        preemptive: $gameParty.ratePreemptive(agility),
        surprise: $gameParty.rateSurprise(agility),
        ...victory(members),
    };
}

// Game_Action.speed for a normal attack, if the dice always give this.
function speedAt(battler, roll) {
    const action = new Game_Action(battler);
    action.setAttack();
    return rolling(roll, () => action.speed());
}

// For the party and then the troop, the least and the most.
function speeds({ id }) {
    game.seed();
    $gameTroop.setup(id);
    const battlers = [...$gameParty.battleMembers().filter(Boolean), ...$gameTroop.members()];
    return {
        inRounds: BattleManager.isTurnBased?.() ?? true,
        ranges: battlers.map(battler => [speedAt(battler, 0), speedAt(battler, HIGHEST_ROLL)]),
    };
}

function startingParams({ kind, id }) {
    game.seed();
    const battler = kind === 'actor' ? $gameActors.actor(id) : new Game_Enemy(id, 0, 0);
    return times(PARAM_COUNT, param => battler.param(param));
}

function canEmpty(actor, slot) {
    try {
        actor.changeEquip(slot, null);
        return true;
    } catch {
        return false;
    }
}

// The slots that the next refresh empties, and how many the actor needs for none to crash. A save
// can hold a hundred actors, and each stat is slow under plugins, so few are computed.
function misfits({ id }) {
    const actor = $gameActors.actor(id);
    const stats = { ...describeGrowth(actor), ...describePools(actor, POOL_COUNT) };
    const worn = [...actor.equips()];
    actor.releaseUnequippableItems(true);
    const kept = actor.equips();
    const count = actor.equipSlots().length;
    const isShort = actor._equips.length < count && !canEmpty(actor, count - 1);
    return {
        slots: [...worn.keys()].filter(slot => worn[slot] && !kept.includes(worn[slot])),
        needed: isShort ? count : 0,
        stats,
    };
}

function bareActor(id) {
    const actor = new Game_Actor(id);
    actor._equips.forEach(slot => slot.setObject(null));
    actor.refresh();
    return actor;
}

// The actors, with nothing on, and the classes, on an actor without traits, that allow some gear.
function wearers({ kind, id }) {
    const gear = tables()[kind][id];
    const fits = actor => actor.equipSlots().includes(gear.etypeId) && actor.canEquip(gear);
    const records = $dataActors.filter(record => record && $dataClasses[record.classId]);
    const fitsClass = record => {
        const actor = bareActor(records[0].id);
        actor.actor = () => ({ ...records[0], traits: [] });
        actor._classId = record.id;
        actor.refresh();
        return fits(actor);
    };
    return {
        actors: records.filter(record => fits(bareActor(record.id))).map(record => record.id),
        classes: records.length > 0 ? $dataClasses.filter(Boolean).filter(fitsClass).map(record => record.id) : [],
    };
}

exports.requests = {};
for (const question of [party, unit, actors, goods, troop, speeds, misfits, startingParams, wearers]) {
    exports.requests[question.name] = request => undisturbed(() => question(request));
}
exports.describeActor = describeActor;
