// One actor's growth and condition.
'use strict';

const { label, traitHolder, refusal, withRoomFor, expectValue } = require('./refusal');

// Above any plugin's cap. The game goes up a level at a time.
const HIGHEST_LEVEL = 9999;
const TRAIT_SKILL_ADD = 43;

// Runs a change of level, exp or class.
function grow(actor, maxLevel, job) {
    withRoomFor(Math.min(maxLevel, HIGHEST_LEVEL), actor, 'maxLevel', job);
    if (Number.isNaN(actor.mhp)) {
        throw refusal`${actor}'s class has no stats for level ${actor.level}, which breaks the game`;
    }
}

function requireClass(actor) {
    if (!actor.currentClass()) {
        throw refusal`${actor}'s class ${actor._classId} does not exist; change the class first`;
    }
}

function changeLevel({ value }, actor) {
    requireClass(actor);
    grow(actor, value, () => actor.changeLevel(value, false));
    if (actor.level !== value) {
        throw refusal`${actor}'s exp curve does not stop at level ${value}`;
    }
}

function changeExp({ value, limits }, actor) {
    requireClass(actor);
    grow(actor, limits.level, () => actor.changeExp(value, false));
    expectValue(refusal`${actor}'s exp`, actor.currentExp(), value);
}

function changeClass({ id, limits }, actor) {
    // This is what keepExp does, but in MV 1.0 that throws.
    actor._exp[id] = actor.currentExp();
    grow(actor, limits.level, () => actor.changeClass(id, false));
    if (actor._classId !== id) {
        throw refusal`the game does not let ${actor} become ${label('class', id)}`;
    }
}

function learnSkill({ id }, actor) {
    actor.learnSkill(id);
    if (!actor.isLearnedSkill(id)) {
        throw refusal`the game does not let ${actor} learn ${label('skill', id)}`;
    }
}

function forgetSkill({ id }, actor) {
    const skill = label('skill', id);
    if (!actor._skills.includes(id) && actor.addedSkills().includes(id)) {
        const giver = traitHolder(actor, TRAIT_SKILL_ADD, id);
        throw giver ? refusal`${skill} was never learnt: it comes with the ${giver.table} ${giver}`
            : refusal`${skill} was never learnt: the game adds it`;
    }
    actor.forgetSkill(id);
    if (actor._skills.includes(id)) {
        throw refusal`the game does not let ${actor} forget ${skill}`;
    }
}

// In words that go between the actor's name and the state's.
function stateObjection(actor, id) {
    if (!actor.isAlive()) {
        return 'is down, and cannot get';
    }
    if (actor.isStateResist(id)) {
        return 'resists';
    }
    return actor.isStateRestrict(id) ? 'is restricted by another state, which ends' : 'cannot have';
}

function addState({ id }, actor) {
    const state = label('state', id);
    // MV does not add a state that the last result removed. Game_Interpreter.command313 clears it.
    actor.clearResult();
    if (!actor.isStateAddable(id) && !actor.isStateAffected(id)) {
        throw refusal`${actor} ${stateObjection(actor, id)} ${state}`;
    }
    actor.addState(id);
    actor.clearResult();
    if (!actor.isStateAffected(id)) {
        throw refusal`${state} would end at once`;
    }
}

function removeState({ id }, actor) {
    actor.removeState(id);
    actor.clearResult();
    if (actor.isStateAffected(id) || actor.states().some(state => state?.id === id)) {
        throw refusal`the game keeps ${label('state', id)} on ${actor}`;
    }
}

function recoverAll(request, actor) {
    actor.recoverAll();
    if (Number.isNaN(actor.hp)) {
        throw refusal`${actor}'s Max HP is not known`;
    }
}

// A value over the cap was forced, so it is put back after the game's refresh.
function setPoints(actor, points, setter, cap, value) {
    actor[setter](value);
    if (value > cap) {
        actor[`_${points}`] = value;
    }
    expectValue(refusal`${actor}'s ${points.toUpperCase()}`, actor[points], value);
}

function addParam({ param, value }, actor) {
    actor.addParam(param, value - actor._paramPlus[param]);
    expectValue(refusal`${actor}'s bonus`, actor._paramPlus[param], value);
}

Object.assign(exports, {
    changeLevel,
    changeExp,
    changeClass,
    learnSkill,
    forgetSkill,
    addState,
    removeState,
    recoverAll,
    addParam,
    setHp: ({ value }, actor) => setPoints(actor, 'hp', 'setHp', actor.mhp, value),
    setMp: ({ value }, actor) => setPoints(actor, 'mp', 'setMp', actor.mmp, value),
    setTp: ({ value }, actor) => setPoints(actor, 'tp', 'setTp', actor.maxTp(), value),
    setName: ({ name }, actor) => actor.setName(name),
});
