// Asking the game without changing it. Reading a stat fills caches that get saved, and
// Game_Actors.actor builds an actor, perhaps with new copies of its gear. So a question is put to a
// copy of the game's state, which is made only as far as the question reads it.
'use strict';

const STATE = ['$gameActors', '$gameParty', '$gameTroop', '$gameSystem', '$gameSwitches', '$gameVariables',
    '$gameSelfSwitches', '$gameMap', '$gamePlayer', '$gameTemp', '$gameScreen', '$gameMessage', '$gameTimer'];

// The database's records are compared by identity, and a Map or a Date cannot be copied by its keys.
function isShared(object) {
    return !Array.isArray(object)
        && (('note' in object && 'id' in object) || Object.prototype.toString.call(object) !== '[object Object]');
}

function copyOnRead(copy, key, copies) {
    const original = copy[key];
    const set = value => {
        Object.defineProperty(copy, key, { value, writable: true, enumerable: true, configurable: true });
        return value;
    };
    Object.defineProperty(copy, key, { get: () => set(copyOf(original, copies)), set });
}

function copyOf(object, copies) {
    if (typeof object !== 'object' || object === null || isShared(object)) {
        return object;
    }
    if (!copies.has(object)) {
        const copy = Array.isArray(object) ? Object.assign([], object, { length: object.length }) : { ...object };
        for (const key of Object.keys(copy)) {
            if (typeof copy[key] === 'object' && copy[key] !== null) {
                copyOnRead(copy, key, copies);
            }
        }
        copies.set(object, Object.setPrototypeOf(copy, Object.getPrototypeOf(object)));
    }
    return copies.get(object);
}

function undisturbed(ask) {
    const originals = STATE.map(name => globalThis[name]);
    const lists = [$dataItems, $dataWeapons, $dataArmors, ...Object.values(DataManager).filter(Array.isArray)];
    const lengths = lists.map(list => list.length);
    const copies = new Map();
    try {
        STATE.forEach((name, index) => {
            globalThis[name] = copyOf(originals[index], copies);
        });
        return ask();
    } finally {
        STATE.forEach((name, index) => {
            globalThis[name] = originals[index];
        });
        lists.forEach((list, index) => {
            list.length = Math.min(list.length, lengths[index]);
        });
    }
}

exports.undisturbed = undisturbed;
