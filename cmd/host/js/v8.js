// Where QuickJS differs from V8, which games were written for.

require('./regexp');

const CALL_ASSIGNED = /\)(?=\s*(?:[-+*/%|&]?=(?![=>])|\+\+\s*;|--\s*;))/;
const THROWING_TARGET = ')[(() => { throw new ReferenceError("Invalid left-hand side in assignment"); })()]';

// `f() = 1` does not compile in QuickJS; V8 throws only when it runs. Returns the source with the
// assignment that `error` is about made to do so, or null if the error is another.
function deferAssignmentError(source, name, error) {
    const invalidTarget = error instanceof SyntaxError && /^invalid (assignment left|increment)/.test(error.message);
    if (!invalidTarget || error.fileName !== name) {
        return null;
    }
    const lines = source.split('\n');
    const line = lines[error.lineNumber - 1] ?? '';
    lines[error.lineNumber - 1] = line.replace(CALL_ASSIGNED, THROWING_TARGET);
    return lines[error.lineNumber - 1] === line ? null : lines.join('\n');
}

function runScript(source, name) {
    try {
        host.run(source, name);
    } catch (error) {
        const mended = deferAssignmentError(source, name, error);
        if (mended === null) {
            throw error;
        }
        runScript(mended, name);
    }
}

const groupDigits = number => String(number).replace(/^-?\d+/, whole => whole.replace(/\B(?=(\d{3})+$)/g, ','));

function install() {
    // These have no setters, so a class could not have static members of the same names.
    delete Function.prototype.fileName;
    delete Function.prototype.lineNumber;
    delete Function.prototype.columnNumber;

    Error.captureStackTrace = Error.captureStackTrace ?? function () {};
    Number.prototype.toLocaleString = function () {
        return groupDigits(this);
    };

    function formatter(format) {
        return function () {
            return { format, resolvedOptions: () => ({ locale: 'en-US', timeZone: 'UTC' }) };
        };
    }
    globalThis.Intl = {
        NumberFormat: formatter(groupDigits),
        DateTimeFormat: formatter((date = Date.now()) => new Date(date).toLocaleDateString()),
        Collator: function () {
            return { compare: (a, b) => String(a).localeCompare(b) };
        },
    };
}

Object.assign(exports, { runScript, install });
