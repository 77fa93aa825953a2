// Node's `path` module. The game's folder is the root, and the current directory.

const isAbsolute = path => /^[\\/]/.test(path);

function steps(path) {
    const kept = [];
    for (const step of String(path).split(/[\\/]/)) {
        if (step === '..') {
            kept.pop();
        } else if (step !== '' && step !== '.') {
            kept.push(step);
        }
    }
    return kept;
}

function normalize(path) {
    const middle = steps(path).join('/');
    const tail = middle && /[\\/]$/.test(path) ? '/' : '';
    return (isAbsolute(path) ? '/' : '') + middle + tail || '.';
}

const join = (...parts) => normalize(parts.filter(Boolean).join('/'));

function resolve(...parts) {
    const whole = parts.reduce((base, part) => (isAbsolute(part) ? part : `${base}/${part}`), '');
    return '/' + steps(whole).join('/');
}

function relative(from, to) {
    const [up, down] = [steps(from), steps(to)];
    while (up.length > 0 && up[0] === down[0]) {
        up.shift();
        down.shift();
    }
    return [...up.fill('..'), ...down].join('/');
}

const dirname = path => normalize(`${path}/..`);

function basename(path, extension) {
    const name = steps(path).pop() ?? '';
    return extension && name.endsWith(extension) ? name.slice(0, -extension.length) : name;
}

function extname(path) {
    const name = basename(path);
    const dot = name.lastIndexOf('.');
    return dot > 0 ? name.slice(dot) : '';
}

function parse(path) {
    const ext = extname(path);
    return { root: isAbsolute(path) ? '/' : '', dir: dirname(path), base: basename(path), name: basename(path, ext), ext };
}

Object.assign(exports, {
    sep: '/', delimiter: ';', isAbsolute, normalize, join, resolve, relative, dirname, basename, extname, parse,
});
