// V8's RegExp.$1, RegExp.lastMatch and so on, which QuickJS lacks and note tag parsers rely on.
// Requiring this file installs them.
'use strict';

const nativeExec = RegExp.prototype.exec;
let last = Object.assign([''], { index: 0, input: '' });

// Every other method that matches goes through exec.
RegExp.prototype.exec = function exec(text) {
    const match = nativeExec.call(this, text);
    if (match) {
        last = Object.assign([], match);
    }
    return match;
};

function defineStatic(names, get) {
    for (const name of names) {
        Object.defineProperty(RegExp, name, { get, set() {}, configurable: true });
    }
}

for (let group = 1; group <= 9; group++) {
    defineStatic([`$${group}`], () => last[group] ?? '');
}
defineStatic(['input', '$_'], () => last.input);
defineStatic(['lastMatch', '$&'], () => last[0]);
defineStatic(['lastParen', '$+'], () => (last.length > 1 ? last[last.length - 1] ?? '' : ''));
defineStatic(['leftContext', '$`'], () => last.input.slice(0, last.index));
defineStatic(['rightContext', "$'"], () => last.input.slice(last.index + last[0].length));
