// For dbcheck --run: what the game throws on its way to a new game's map, and the damage formulas that fail.
/* global $dataActors, $dataEnemies, $dataItems, $dataSkills, $dataSystem, $dataTroops, $gameActors, $gameVariables */
/* global BattleManager, Game_Action, Game_Enemy */

const disk = require('./disk');
const errors = require('./errors');
const { formulaFailure } = require('./formula');
const game = require('./game');

const MOST_THROWS = 200;
const MOST_ACTORS = 8;

// What a browser, NW.js or a library that we replace may have, and we may lack.
const PLATFORM_NAMES = [
    /^(HTML|SVG|CSS|DOM|XML|URL|RTC|IDB|GPU|MIDI|PIXI|Web|webkit|Audio|Media|Speech|Gamepad|Performance|Canvas)/,
    /^(File|Font|Text|Image|Offscreen|Abort|Clipboard|Notification|Path2D|Node|Range|Touch|Form|Shared|Atomics)/,
    /(Event|Observer|Element|Stream|Worker|Channel|Node|Context|Storage|Exception|List|Registry)$/,
    /^(Blob|Buffer|Headers|Request|Response|Option|Selection|Document|Window|Navigator|Screen|FPSMeter)$/,
    /^(crypto|indexedDB|caches|chrome|history|event|name|status|origin|frames|opener|visualViewport|effekseer)$/,
    /^(structuredClone|createImageBitmap|matchMedia|postMessage|customElements|speechSynthesis|getSelection)$/,
    /^(__|on[a-z]+$|(inner|outer|page|screen|scroll|move|resize|request|cancel)[A-Z])/,
];

// Whether a browser would throw it too. Any other error may come of a stand-in's answer.
function isCertain(error, file) {
    if (error instanceof SyntaxError) {
        return error.fileName === file && !/stack overflow|^invalid (increment|for in)/.test(error.message);
    }
    const name = error instanceof ReferenceError && /^'?(.+?)'? is not defined$/.exec(error.message)?.[1];
    const hasWebScripts = /<script[^>]*src=["']?(https?:)?\/\//i.test(disk.read('index.html') ?? '');
    return Boolean(name) && !hasWebScripts && !PLATFORM_NAMES.some(pattern => pattern.test(name));
}

// Adds each distinct error to `throws` from now on.
function collectThrows(throws) {
    errors.watch((error, script) => {
        const isAbsent = script !== undefined && disk.read(script) === null;
        const place = errors.origin(error, script) ?? errors.origin(error);
        const file = place?.file ?? script ?? 'js/plugins.js';
        const line = Number(place?.line ?? 0);
        const message = errors.describe(error);
        const isKnown = throws.some(other => other.file === file && other.line === line && other.message === message);
        const isAftermath = !place && script === undefined && throws.length > 0; // such as a boot that never ends
        if (isAbsent || isKnown || isAftermath || throws.length === MOST_THROWS) {
            return;
        }
        // A script that a stand-in cut short leaves names undefined.
        const isSound = error instanceof SyntaxError || throws.every(other => other.certain);
        throws.push({ file, line, message, certain: Boolean(place) && isSound && isCertain(error, file) });
    });
}

// What `make` gives, in a list; an empty one if it throws.
function attempt(make) {
    try {
        return [make()];
    } catch {
        return [];
    }
}

const idsOf = table => table.filter(record => record?.name).map(record => record.id);

// Users and targets of each kind, since a formula may be meant for one side only.
function makePairs() {
    attempt(() => BattleManager.setup($dataTroops.find(troop => troop?.members.length > 0).id, true, true));
    const actorIds = [...new Set([...$dataSystem.partyMembers, ...idsOf($dataActors)])].slice(0, MOST_ACTORS);
    const actors = actorIds.flatMap(id => attempt(() => $gameActors.actor(id))).filter(Boolean);
    const enemies = attempt(() => new Game_Enemy(idsOf($dataEnemies)[0], 0, 0));
    return [...actors, ...enemies].flatMap(user => [...enemies, ...actors.slice(0, 1)].map(target => [user, target]));
}

// Why the formula fails for this pair, or null.
function failureOf(item, user, target) {
    const failure = formulaFailure(item, () => {
        const action = new Game_Action(user, true);
        action.subject = () => user; // it may be in neither party
        action.setItemObject(item);
        action.evalDamageFormula(target);
    });
    // One that does not compile has a rule of its own.
    return failure && !(failure.error instanceof SyntaxError) ? failure.message : null;
}

// It takes a variable for a list or an object, which only playing can put there.
const needsPlay = formula => /(\bv\[\d+\]|\$gameVariables\.value\(\d+\))\s*[.[]/.test(formula);

function tryFormulas() {
    const pairs = makePairs();
    // The player will have set them by the time that a formula reads them.
    for (let id = 1; id < $dataSystem.variables.length; id++) {
        $gameVariables._data[id] = $gameVariables._data[id] || 1;
    }
    const failing = table => table.flatMap((item, id) => {
        if (!(item?.damage?.type > 0) || needsPlay(item.damage.formula)) {
            return [];
        }
        const message = pairs.length > 0 && failureOf(item, ...pairs[0]);
        return message && pairs.every(pair => failureOf(item, ...pair)) ? [{ id, message }] : [];
    });
    return { skills: failing($dataSkills), items: failing($dataItems) };
}

function trial() {
    const throws = [];
    collectThrows(throws);
    const [start] = attempt(() => {
        game.requests.boot();
        return game.requests.newGame();
    });
    errors.watch(null);
    const [formulas] = start?.loadError === null ? attempt(tryFormulas) : [];
    return { throws, formulas };
}

exports.requests = { trial };
