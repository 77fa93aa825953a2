// Refusing an action, and overriding what would refuse it.
'use strict';

const goods = require('./goods');

class Refusal {
    constructor(words) {
        this.words = words;
        this.wayOut = null;
    }

    // 'force', 'stock', or the noun of the goods whose cap it is.
    unless(wayOut) {
        this.wayOut = wayOut;
        return this;
    }
}

// Stands for a record in a refusal. The parent words it, as it does in its own messages.
function label(table, id) {
    return { table, id };
}

// The label of the record that gives an actor a trait, or null if that is the actor's own.
function traitHolder(actor, code, dataId) {
    const holder = actor.traitObjects().find(
        record => record?.traits?.some(trait => trait.code === code && trait.dataId === dataId));
    const tables = { class: $dataClasses, state: $dataStates, weapon: $dataWeapons, armor: $dataArmors };
    const table = holder && Object.keys(tables).find(noun => tables[noun][holder.id] === holder);
    return table ? label(table, holder.id) : null;
}

function wordsOf(value) {
    if (value instanceof Refusal) {
        return value.words;
    }
    if (value instanceof Game_Actor) {
        return label('actor', value.actorId());
    }
    if (typeof value !== 'object' || value === null) {
        return String(value);
    }
    return 'note' in value ? label(goods.nounOf(value), value.id) : value;
}

// A template tag. Its values are actors, goods, labels, numbers, text and other refusals.
function refusal(texts, ...values) {
    return new Refusal(values.reduce((words, value, i) => words.concat(wordsOf(value), texts[i + 1]), [texts[0]]));
}

// Makes a request answer `{refusal}` for one that it throws. Any other exception is the game's.
function refusable(handler) {
    return request => {
        try {
            return handler(request) ?? {};
        } catch (error) {
            if (error instanceof Refusal) {
                return { refusal: error };
            }
            throw error;
        }
    };
}

// Runs the job with one method of one object replaced. The replacement is not enumerable, so the
// game never saves or copies it.
function overriding(object, name, replacement, job) {
    const own = Object.getOwnPropertyDescriptor(object, name);
    Object.defineProperty(object, name, { value: replacement, configurable: true, writable: true });
    try {
        return job();
    } finally {
        if (own) {
            Object.defineProperty(object, name, own);
        } else {
            delete object[name];
        }
    }
}

// The parent has held the value against the cap, so one that is over it is meant.
function withRoomFor(value, object, cap, job) {
    return value > object[cap]() ? overriding(object, cap, () => value, job) : job();
}

// Plugins ignore or clamp some calls without a word.
function expectValue(what, actual, wanted) {
    if (actual !== wanted) {
        throw refusal`the game would leave ${what} at ${actual}, not ${wanted}`;
    }
}

Object.assign(exports, { label, traitHolder, refusal, refusable, overriding, withRoomFor, expectValue });
