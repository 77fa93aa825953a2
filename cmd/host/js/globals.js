// Puts the game's global state back as it was after booting, so that one save leaves nothing for the next.

// The global object, what it holds (managers, tables, plugins' namespaces), and their lists and records of state.
const DEPTH = 2;

function isPlain(value) {
    return Array.isArray(value) || (typeof value === 'object' && value !== null &&
        Object.getPrototypeOf(value) === Object.prototype);
}

// The enumerable properties that hold values. Getters are not called.
function recordObject(object) {
    const keys = Object.keys(object);
    const names = keys.filter(key => Object.getOwnPropertyDescriptor(object, key).writable);
    return { object, keys, names, values: names.map(name => object[name]) };
}

function record(object, depth, records) {
    if (records.has(object)) {
        return;
    }
    if (Array.isArray(object)) {
        records.set(object, { object, values: object.slice() });
        return;
    }
    const kept = recordObject(object);
    records.set(object, kept);
    for (const value of depth < DEPTH ? kept.values : []) {
        if (isPlain(value) || (depth === 0 && typeof value === 'function')) {
            record(value, depth + 1, records);
        }
    }
}

// These two run for every save, and few values have changed, so they read before they write.
function restoreArray({ object: array, values }) {
    const { length } = values;
    if (array.length !== length) {
        Reflect.set(array, 'length', length);
    }
    for (let index = 0; index < length; index++) {
        if (array[index] !== values[index]) {
            Reflect.set(array, index, values[index]);
        }
    }
}

function restoreObject({ object, keys, names, values }) {
    for (let index = 0; index < names.length; index++) {
        if (object[names[index]] !== values[index] || values[index] === undefined) {
            Reflect.set(object, names[index], values[index]);
        }
    }
    const keysNow = Object.keys(object);
    if (keysNow.length !== keys.length) {
        const known = new Set(keys);
        keysNow.filter(key => !known.has(key)).forEach(key => Reflect.deleteProperty(object, key));
    }
}

// Returns a function that puts the state back as it is now.
exports.checkpoint = () => {
    const records = new Map();
    record(globalThis, 0, records);
    return () => records.forEach(kept => (kept.keys ? restoreObject : restoreArray)(kept));
};
