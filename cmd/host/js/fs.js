// Node's `fs` module, over disk.js.

const { absorber } = require('./absorber');
const { later } = require('./clock');
const disk = require('./disk');

function fail(path) {
    throw Object.assign(new Error(`ENOENT: no such file or directory, '${path}'`), { code: 'ENOENT' });
}

const readFile = path => disk.read(path) ?? fail(path);

function access(path) {
    if (!disk.exists(path)) {
        fail(path);
    }
}

function stat(path) {
    access(path);
    const folder = disk.isFolder(path);
    return {
        get size() {
            return disk.read(path)?.length ?? 0;
        },
        mtime: new Date(0),
        mtimeMs: 0,
        isDirectory: () => folder,
        isFile: () => !folder,
        isSymbolicLink: () => false,
    };
}

const calls = {
    access,
    stat,
    lstat: stat,
    readFile,
    writeFile: (path, text) => disk.write(path, String(text)),
    appendFile: (path, text) => disk.write(path, (disk.read(path) ?? '') + text),
    copyFile: (from, to) => disk.write(to, readFile(from)),
    mkdir: disk.makeFolder,
    rmdir: disk.remove,
    unlink: disk.remove,
    realpath: path => path,
    readdir(path, options) {
        access(path);
        const names = disk.list(path);
        return options?.withFileTypes ? names.map(name => Object.assign(stat(`${path}/${name}`), { name })) : names;
    },
    rename(from, to) {
        const text = readFile(from);
        disk.remove(from);
        disk.write(to, text);
    },
};

const fs = {
    promises: {},
    existsSync: disk.exists,
    exists: (path, done) => later(() => done(disk.exists(path))),
};

for (const [name, call] of Object.entries(calls)) {
    const promised = async (...args) => call(...args);
    fs[name + 'Sync'] = call;
    fs.promises[name] = promised;
    fs[name] = (...args) => {
        const done = typeof args[args.length - 1] === 'function' ? args.pop() : null;
        promised(...args).then(value => done?.(null, value), done);
    };
}

exports.fs = absorber(fs);
