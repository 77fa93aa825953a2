// localStorage, and localForage over it. Both keep their values on disk.js's disk, so in memory.

const { absorber } = require('./absorber');
const disk = require('./disk');

function makeStorage(folder) {
    const pathOf = key => `${folder}/${encodeURIComponent(key)}`;
    const keys = () => disk.list(folder).map(decodeURIComponent);
    return {
        getItem: key => disk.read(pathOf(key)),
        setItem: (key, value) => disk.write(pathOf(key), String(value)),
        removeItem: key => disk.remove(pathOf(key)),
        clear: () => keys().forEach(key => disk.remove(pathOf(key))),
        key: index => keys()[index] ?? null,
        keys,
        get length() {
            return keys().length;
        },
    };
}

const forage = makeStorage('/.forage');

exports.localforage = absorber({
    getItem: async key => forage.getItem(key),
    setItem: async (key, value) => forage.setItem(key, value),
    removeItem: async key => forage.removeItem(key),
    keys: async () => forage.keys(),
});
exports.localStorage = makeStorage('/.local');
exports.sessionStorage = makeStorage('/.session');
