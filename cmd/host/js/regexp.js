// Makes QuickJS's regular expressions behave as V8's do for note tag parsers: it adds RegExp.$1,
// RegExp.lastMatch and so on, and makes failing and splitting cheap. Requiring it installs it.

const { calledByModule, cannotMatch, prefiltered } = host;
const { exec: nativeExec, [Symbol.split]: nativeSplit } = RegExp.prototype;
const { match: nativeMatch, replace: nativeReplace } = String.prototype;
const { slice } = Array.prototype;

// The last successful match. Its groups are a copy, since callers change the array that they get.
let groups = [''];
let subject = '';
let start = 0;
let input = '';

function remember(match) {
    // Our modules stand in for native code, which leaves the game's last match alone.
    if (calledByModule()) {
        return;
    }
    groups = slice.call(match);
    subject = match.input;
    start = match.index;
    input = subject;
}

function defineStatic(names, get, set = () => {}) {
    for (const name of names) {
        Object.defineProperty(RegExp, name, { get, set, configurable: true });
    }
}

for (let group = 1; group <= 9; group++) {
    defineStatic([`$${group}`], () => groups[group] ?? '');
}
defineStatic(['lastMatch', '$&'], () => groups[0]);
defineStatic(['lastParen', '$+'], () => (groups.length > 1 ? (groups[groups.length - 1] ?? '') : ''));
defineStatic(['leftContext', '$`'], () => subject.slice(0, start));
defineStatic(['rightContext', "$'"], () => subject.slice(start + groups[0].length));
defineStatic(
    ['input', '$_'],
    () => input,
    (text) => {
        input = `${text}`;
    },
);

// For each pattern that has been used to split, a global copy; null if it goes by code points.
const searchers = new Map();

function searcherFor(regexp) {
    const key = `${regexp}`;
    if (!searchers.has(key)) {
        const flags = [...regexp.flags].filter(flag => !'gy'.includes(flag)).join('');
        searchers.set(key, regexp.unicode || regexp.unicodeSets ? null : new RegExp(regexp, `${flags}g`));
    }
    return searchers.get(key);
}

// Searches for each separator. QuickJS compiles the pattern anew and tries it at every position.
function splitAtMatches(text, searcher) {
    searcher.lastIndex = 0;
    if (text === '') {
        return searcher.exec('') ? [] : [''];
    }
    const parts = [];
    let from = 0;
    while (from < text.length) {
        const match = nativeExec.call(searcher, text);
        if (!match || match.index === text.length) {
            break;
        }
        remember(match);
        if (searcher.lastIndex === from) {
            searcher.lastIndex++;
            continue;
        }
        parts.push(text.slice(from, match.index));
        for (let group = 1; group < match.length; group++) {
            parts.push(match[group]);
        }
        from = searcher.lastIndex;
    }
    parts.push(text.slice(from));
    return parts;
}

// Assigning to the existing properties keeps them out of for...in.
Object.assign(RegExp.prototype, {
    // Every built-in method that matches calls this one.
    exec(text) {
        const match = cannotMatch(this, text) ? null : nativeExec.call(this, text);
        if (match) {
            remember(match);
        }
        return match;
    },

    [Symbol.split](text, limit) {
        const searcher = typeof text === 'string' && limit === undefined && searcherFor(this);
        return searcher ? splitAtMatches(text, searcher) : nativeSplit.call(this, text, limit);
    },
});

// The built-in ones are slow even before they call exec.
Object.assign(String.prototype, {
    match: prefiltered(function match(regexp) {
        const single = regexp instanceof RegExp && typeof this === 'string' && !regexp.global;
        return single ? regexp.exec(this) : nativeMatch.call(this, regexp);
    }),

    replace(regexp, replacement) {
        return cannotMatch(regexp, this) ? this : nativeReplace.call(this, regexp, replacement);
    },
});
