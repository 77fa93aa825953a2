// Uncaught exceptions. As in a browser, one ends only the script or callback that threw it.

const MOST_KEPT = 100;
const uncaught = [];
let watcher = null;

function describe(error) {
    return error instanceof Error && error.name === 'Error' ? error.message : String(error);
}

// The innermost of the game's files on the error's stack, or else the one named, with its line.
function origin(error, name) {
    const frames = String(error?.stack).matchAll(/(?:\(|at )([^(\n]+?\.js):(\d+)/g);
    const frame = [...frames].find(([, file]) => (name ? file === name : host.files.includes(file)));
    return frame && { file: frame[1], line: frame[2] };
}

// An error and its place, as one line.
function explain(error) {
    watcher?.(error);
    const place = origin(error);
    return describe(error) + (place ? ` (${place.file}:${place.line})` : '');
}

function report(error, file) {
    watcher?.(error, file);
    if (uncaught.length < MOST_KEPT) {
        uncaught.push({ file: file ?? origin(error)?.file ?? '', message: describe(error) });
    }
}

function guard(callback, file) {
    try {
        callback();
    } catch (error) {
        report(error, file);
    }
}

// The errors since the last call, as {file, message}.
const take = () => uncaught.splice(0);

// Has each error that is reported or explained passed to `callback`, with the script that was loading.
function watch(callback) {
    watcher = callback;
}

Object.assign(exports, { describe, origin, watch, explain, report, guard, take });
