// The game's files, in any letter case as on Windows. What the game writes stays in memory.

const { resolve, dirname, basename } = require('./path');

const FOLDER = Symbol('folder');

const keyOf = path => resolve(String(path)).toLowerCase();

const shipped = new Map(host.files.map((path, index) => ['/' + path.toLowerCase(), index]));
const shippedFolders = new Set(['/']);
for (const key of shipped.keys()) {
    let end = key.lastIndexOf('/');
    for (; end > 0 && !shippedFolders.has(key.slice(0, end)); end = key.lastIndexOf('/', end - 1)) {
        shippedFolders.add(key.slice(0, end));
    }
}
// By key: {path, content}, where content is text, FOLDER, or null once removed.
const written = new Map();

function exists(path) {
    const key = keyOf(path);
    return written.has(key) ? written.get(key).content !== null : shipped.has(key) || isFolder(path);
}

function isFolder(path) {
    const key = keyOf(path);
    if (written.has(key)) {
        return written.get(key).content === FOLDER;
    }
    return shippedFolders.has(key) || (!shipped.has(key) && list(path).length > 0);
}

// The names in a folder.
function list(folder) {
    const prefix = keyOf(folder).replace(/\/?$/, '/');
    const names = new Set();
    for (const [key, index] of shippedFolders.has(keyOf(folder)) ? shipped : []) {
        if (key.startsWith(prefix) && !written.has(key)) {
            names.add(host.files[index].slice(prefix.length - 1).split('/')[0]);
        }
    }
    for (const [key, { path, content }] of written) {
        if (content !== null && dirname(key) === keyOf(folder) && key !== '/') {
            names.add(basename(path));
        }
    }
    return [...names].sort();
}

// A file's text; empty for media, of which we have only the names; null if there is no such file.
function read(path) {
    const key = keyOf(path);
    if (written.has(key)) {
        const { content } = written.get(key);
        return content === FOLDER ? null : content;
    }
    return shipped.has(key) ? host.read(shipped.get(key)) ?? '' : null;
}

// A file's name as the game's folder spells it.
const spelling = path => host.files[shipped.get(keyOf(path))] ?? path;

function write(path, content) {
    written.set(keyOf(path), { path, content });
}

const makeFolder = path => write(path, FOLDER);
const remove = path => write(path, null);

Object.assign(exports, { exists, isFolder, list, read, spelling, write, makeFolder, remove });
