// A plugin for regexp.sh. It gives every actor, as a name, the first wrong result or "all right".
(() => {
    'use strict';

    const failures = [];

    function same(label, got, wanted) {
        if (JSON.stringify(got) !== JSON.stringify(wanted)) {
            failures.push(`${label}: got ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}`);
        }
    }

    // The wanted values are V8's.
    function checkStatics() {
        const groups = () => [RegExp.$1, RegExp.$2, RegExp.$9];
        const context = () => [RegExp.leftContext, RegExp.lastMatch, RegExp.rightContext];

        'a <ATK: 12> b'.match(/<(atk):[ ](\d+)>/i).shift();
        same('match', [groups(), context()], [['ATK', '12', ''], ['a ', '<ATK: 12>', ' b']]);
        same('input', [RegExp.input, RegExp.lastParen], ['a <ATK: 12> b', '12']);
        'other'.match(/<(def)>/i);
        'other'.match(/(\d)/);
        same('failed match', groups(), ['ATK', '12', '']);
        /(x)?(y)/.test('y');
        same('unmatched group', groups(), ['', 'y', '']);
        '1 2 3'.match(/(\d)/g);
        same('global match', groups(), ['3', '', '']);
        'p,q'.search(/,(.)/);
        same('search', groups(), ['q', '', '']);
        same('replace', 'ab'.replace(/(.)/g, () => RegExp.$1), 'bb');
        same('split', ['a-b+c'.split(/([-+])/), context()], [['a', '-', 'b', '+', 'c'], ['a-b', '+', 'c']]);
        same('split nothing', [''.split(/\n+/), ''.split(/\n*/)], [[''], []]);
        same('folded case', /<k>/iu.test('<\u212a>'), true);

        'keep me'.match(/(keep)/);
        require('fs').existsSync('/img/pictures/None.png');
        same('after a call of the browser', groups(), ['keep', '', '']);

        const recompiled = /one/;
        recompiled.test('two');
        recompiled.compile('two');
        same('compile', recompiled.test('two'), true);
    }

    const ATOMS = [...'abAks<>: 1.^${},]属é😀', ...'\\d \\s \\b [ab] [^a] [\\]a] \\. \\n \\x61 \\u0061 \\1'.split(' ')];
    const QUANTIFIERS = ['', '', '', '', '', '', '*', '+', '?', '*?', '+?', '{2}', '{0,1}'];
    const GROUPS = ['(', '(?:', '(?:', '(?=', '(?!', '(?<=', '(?<!'];
    const FLAGS = ['', 'i', 'g', 'gi', 'm', 'y', 'iu'];
    const CHARACTERS = [...'aabABkKs<>: 1\n.{},]属éÉ😀\u212a\u017f\0'];

    let seed = 7;
    function below(bound) {
        seed = (seed * 16807) % 2147483647;
        return seed % bound;
    }
    const pick = list => list[below(list.length)];
    const repeat = (count, make) => Array.from({ length: count }, make).join('');

    function randomPattern(depth) {
        const atom = () => (depth < 2 && below(5) === 0 ? `${pick(GROUPS)}${randomPattern(depth + 1)})` : pick(ATOMS));
        const terms = repeat(1 + below(3), () => atom() + pick(QUANTIFIERS));
        return below(6) === 0 ? `${terms}|${randomPattern(depth + 1)}` : terms;
    }

    function randomRegExp() {
        try {
            return new RegExp(randomPattern(0), pick(FLAGS));
        } catch {
            return randomRegExp();
        }
    }

    // The short cuts are for primitive strings, so a String object gets the interpreter's own answer.
    function checkShortCuts() {
        const uses = [
            (text, regexp) => ''.match.call(text, regexp),
            (text, regexp) => ''.replace.call(text, regexp, '[$&]'),
            (text, regexp) => regexp[Symbol.split](text),
            (text, regexp) => regexp.test(text),
        ];
        for (let round = 0; round < 10000; round++) {
            const regexp = randomRegExp();
            const text = repeat(below(12), () => pick(CHARACTERS));
            const use = pick(uses);
            const lastIndex = pick([0, 0, 0, 2]);
            const outcome = subject => {
                /(before)/.test('before');
                regexp.lastIndex = lastIndex;
                return [use(subject, regexp), regexp.lastIndex, RegExp.$1, RegExp.leftContext];
            };
            same(`${use} for ${regexp} and "${text}"`, outcome(text), outcome(Object(text)));
        }
    }

    checkStatics();
    checkShortCuts();
    Game_Actor.prototype.name = () => failures[0] ?? 'all right';
})();
