// The game's life: it boots once, and then loads saves or starts new games, each as far as the start of the map.
/* global $dataSystem, $gameParty, DataManager, LZString, Scene_Boot, Scene_Load, Scene_Map, Scene_Title */
/* global Graphics, SceneManager, StorageManager, Utils, localforage, localStorage, pako */

const { nothing } = require('./absorber');
const clock = require('./clock');
const disk = require('./disk');
const { spareMedia } = require('./engine');
const errors = require('./errors');
const page = require('./page');

// A minute of the game's time.
const MOST_FRAMES = 3600;
const SCREEN_FRAMES = 120;
// What the slot's file holds. The codec turns it into the save's text.
const PLACEHOLDER = 'the save in plain JSON';

const loadedHooks = [];
const startedHooks = [];
let engine = null;
let loadScreen = null;
let saveText = null;
let thrown = [];
let startedScene = null;
let onSceneStart = nothing;

// Park and Miller's generator.
let dice = 1;

function random() {
    dice = (dice * 16807) % 2147483647;
    return dice / 2147483647;
}

function seed(value = 1) {
    dice = value;
}

function rollsDice(action) {
    const before = dice;
    action();
    return dice !== before;
}

// Runs one frame, and throws what the game throws. A scene that starts in it is not updated yet.
function step() {
    clock.tick();
    const before = startedScene;
    try {
        SceneManager.update(1);
    } finally {
        if (startedScene !== before) {
            delete startedScene.update;
        }
    }
    throwCaught();
}

// Runs one frame of the scene that has started, without the input and the rendering.
function stepScene() {
    clock.tick();
    Graphics.frameCount++;
    SceneManager._scene.update();
    throwCaught();
}

function throwCaught() {
    if (thrown.length > 0) {
        throw thrown.splice(0)[0];
    }
}

// Runs frames until `done` returns true. Throws if that takes too long.
function until(done, frames = MOST_FRAMES) {
    for (let frame = 0; !done(); frame++) {
        if (frame === frames) {
            throw new Error(`${SceneManager._scene?.constructor.name ?? 'the game'} waits for ever`);
        }
        step();
    }
}

// We run the frames, and get the exceptions that would stop the game.
function takeOverLoop() {
    const original = SceneManager.onSceneStart;
    SceneManager.onSceneStart = function (...args) {
        original?.apply(this, args);
        startedScene = this._scene;
        startedScene.update = nothing;
        onSceneStart(startedScene);
    };
    SceneManager.catchException = error => thrown.push(error);
    SceneManager.requestUpdate = nothing;
}

// Feeding the save in at the codec lets every plugin's hook on loading run.
function takeOverCodec() {
    const [codec, name] = engine === 'MZ' ? [pako, 'inflate'] : [LZString, 'decompressFromBase64'];
    const decode = codec[name];
    codec[name] = (data, ...rest) => (data === PLACEHOLDER ? saveText : decode.call(codec, data, ...rest));
}

function waitFor(test) {
    for (let frame = 0; frame < MOST_FRAMES && !test(); frame++) {
        clock.tick();
    }
    return test();
}

// Lets the page load and the game's main.js ask for the first scene.
function startEngine() {
    const hasEngine = () => typeof SceneManager !== 'undefined';
    if (!hasEngine()) {
        page.finishLoading(); // a loader of the game's own may be waiting for that
    }
    if (!waitFor(hasEngine)) {
        throw new Error('its scripts define no SceneManager');
    }
    takeOverLoop();
    spareMedia();
    page.finishLoading();
    if (!waitFor(() => thrown.length > 0 || SceneManager._scene || SceneManager._nextScene)) {
        throw new Error('its scripts start no scene');
    }
    throwCaught();
}

// Whether Scene_Boot has asked for the next scene. Plugins read their note tags up to then.
function hasBooted() {
    const scene = SceneManager._nextScene ?? startedScene;
    return startedScene && $dataSystem && !(scene instanceof Scene_Boot);
}

// Starts a screen that the player passes on the way to the map. Plugins set themselves up on these, and
// read their windows later. The rules seldom need all of that, so an exception here is only reported.
function openScreen(scene) {
    SceneManager._scene = null;
    SceneManager._nextScene = scene;
    errors.guard(() => until(() => startedScene === scene, SCREEN_FRAMES));
    SceneManager._scene = scene;
    SceneManager._nextScene = null;
    return scene;
}

// Leaves the current scene without waiting for it to fade out.
function closeScene() {
    const scene = SceneManager._scene;
    try {
        scene.terminate();
    } finally {
        SceneManager._previousClass = scene.constructor;
        SceneManager._scene = null;
    }
}

// Passes the splash screen, if any, and the title screen, unless the game skips it.
function passTitleScreen() {
    const next = SceneManager._nextScene;
    errors.guard(closeScene);
    if (!$gameParty) {
        DataManager.setupNewGame(); // a splash screen has put it off
    }
    if (next && !(next instanceof Scene_Map)) {
        for (const scene of next instanceof Scene_Title ? [next] : [next, new Scene_Title()]) {
            openScreen(scene);
            errors.guard(closeScene);
        }
    }
    SceneManager._nextScene = null;
}

function boot() {
    engine = disk.exists('js/rmmz_core.js') ? 'MZ' : 'MV';
    Math.random = random;
    page.open(engine);
    try {
        startEngine();
        until(hasBooted);
        passTitleScreen();
        clock.settle();
        engine = Utils.RPGMAKER_NAME ?? engine;
        takeOverCodec();
    } catch (error) {
        const [first] = errors.take();
        const hint = first ? `, after ${first.message} in ${first.file}` : '';
        throw new Error(errors.explain(error) + hint);
    }
    return { engine, errors: errors.take() };
}

// DataManager.loadGame, with its exceptions.
function loadMz(slot) {
    const name = DataManager.makeSavename(slot);
    disk.write(StorageManager.filePath(name), PLACEHOLDER);
    if (StorageManager.forageKey) {
        localforage.setItem(StorageManager.forageKey(name), PLACEHOLDER);
    }
    let loaded = false;
    Promise.resolve(DataManager.loadGame(slot)).then(() => {
        loaded = true;
    }, error => thrown.push(error));
    clock.settle();
    if (!waitFor(() => loaded || thrown.length > 0)) {
        throw new Error('the game never finishes loading the file');
    }
    throwCaught();
}

// MV's loadGame hides exceptions, and refuses a slot that the global file does not list.
function loadMv(slot) {
    disk.write(StorageManager.localFilePath(slot), PLACEHOLDER);
    if (StorageManager.webStorageKey) {
        localStorage.setItem(StorageManager.webStorageKey(slot), PLACEHOLDER);
    }
    const { isThisGameFile } = DataManager;
    DataManager.isThisGameFile = id => id === slot || isThisGameFile.call(DataManager, id);
    try {
        if (!DataManager.loadGameWithoutRescue(slot)) {
            throw new Error('the game refuses the file');
        }
    } finally {
        DataManager.isThisGameFile = isThisGameFile;
    }
}

// The load screen is the same for every save, so it is opened once, ahead of the checkpoint.
function openLoadScreen() {
    if (!loadScreen) {
        seed();
        loadScreen = openScreen(new Scene_Load());
    }
}

// What choosing a slot on the load screen does.
function loadSlot(slot) {
    loadScreen.savefileId = () => slot;
    seed();
    (engine === 'MZ' ? loadMz : loadMv)(slot);
    loadScreen.onLoadSuccess();
    closeScene(); // calls Game_System.onAfterLoad
}

function startMap(text) {
    let started = false;
    onSceneStart = scene => {
        if (scene instanceof Scene_Map) {
            started = true;
            startedHooks.forEach(hook => hook(text));
        }
    };
    try {
        if (!SceneManager._nextScene) {
            SceneManager.goto(Scene_Map);
        }
        until(() => started);
    } finally {
        onSceneStart = nothing;
    }
}

// What `action` throws, as text; null if nothing.
function failureOf(action) {
    try {
        action();
        return null;
    } catch (error) {
        return errors.explain(error);
    }
}

function begin(text, setUp) {
    thrown = [];
    startedScene = null;
    seed();
    saveText = text;
    const loadError = failureOf(setUp);
    if (loadError !== null) {
        return { loadError, mapError: null };
    }
    loadedHooks.forEach(hook => hook(text));
    return { loadError, mapError: failureOf(() => startMap(text)) };
}

// What choosing New Game on the title screen does.
function setUpNewGame() {
    const scene = openScreen(new Scene_Title());
    const party = $gameParty;
    seed();
    errors.guard(() => scene.commandNewGame());
    if ($gameParty === party) {
        DataManager.setupNewGame(); // a plugin wanted to ask the player something first
    }
    errors.guard(closeScene);
    SceneManager._nextScene = null;
}

// A new game with the party of the editor's battle test.
function setUpBattleTest() {
    setUpNewGame();
    $gameParty._actors = [];
    $gameParty.setupBattleTest();
}

exports.requests = {
    boot,
    load: (request, text) => begin(text, () => loadSlot(request.slot ?? 1)),
    newGame: () => begin(null, setUpNewGame),
    battleTest: () => begin(null, setUpBattleTest),
};

Object.assign(exports, {
    step,
    stepScene,
    closeScene,
    rollsDice,
    until,
    seed,
    openLoadScreen,
    onLoaded: hook => loadedHooks.push(hook),
    onStarted: hook => startedHooks.push(hook),
});
