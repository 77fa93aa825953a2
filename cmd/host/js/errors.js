// Uncaught exceptions. As in a browser, one ends only the script or callback that threw it.

const MOST_KEPT = 100;
const uncaught = [];

function describe(error) {
    return error instanceof Error && error.name === 'Error' ? error.message : String(error);
}

// The innermost of the game's files on the error's stack, with its line.
function origin(error) {
    const frames = String(error?.stack).matchAll(/(?:\(|at )([^(\n]+?\.js):(\d+)/g);
    const frame = [...frames].find(([, file]) => host.files.includes(file));
    return frame && { file: frame[1], line: frame[2] };
}

// An error and its place, as one line.
function explain(error) {
    const place = origin(error);
    return describe(error) + (place ? ` (${place.file}:${place.line})` : '');
}

function report(error, file) {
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

Object.assign(exports, { explain, report, guard, take });
