// Puts the game's global state back as it was after booting, so that one save leaves nothing for the next.

// The global object, what it holds (managers, tables, plugins' namespaces), and their lists and records of state.
const DEPTH = 2;

function isPlain(value) {
    return Array.isArray(value) || (typeof value === 'object' && value !== null &&
        Object.getPrototypeOf(value) === Object.prototype);
}

// The enumerable properties that hold values. Getters are not called.
function valuesOf(object) {
    const values = new Map();
    for (const key of Object.keys(object)) {
        const property = Object.getOwnPropertyDescriptor(object, key);
        if (property.writable) {
            values.set(key, property.value);
        }
    }
    return values;
}

function record(object, depth, records) {
    if (records.has(object)) {
        return;
    }
    if (Array.isArray(object)) {
        records.set(object, object.slice());
        return;
    }
    const values = valuesOf(object);
    records.set(object, { values, keys: new Set(Object.keys(object)) });
    for (const value of depth < DEPTH ? values.values() : []) {
        if (isPlain(value) || (depth === 0 && typeof value === 'function')) {
            record(value, depth + 1, records);
        }
    }
}

function restoreArray(array, items) {
    if (!Object.isFrozen(array)) {
        array.length = items.length;
        items.forEach((item, index) => {
            array[index] = item;
        });
    }
}

function restoreObject(object, { values, keys }) {
    for (const key of Object.keys(object)) {
        if (!keys.has(key)) {
            Reflect.deleteProperty(object, key);
        }
    }
    values.forEach((value, key) => Reflect.set(object, key, value));
}

// Returns a function that puts the state back as it is now.
exports.checkpoint = () => {
    const records = new Map();
    record(globalThis, 0, records);
    return () => records.forEach((kept, object) => (Array.isArray(kept) ? restoreArray : restoreObject)(object, kept));
};
