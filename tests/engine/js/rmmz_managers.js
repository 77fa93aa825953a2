// The database, save files, plugins and the frame loop.
'use strict';

const TABLES = ['Actors', 'Classes', 'Skills', 'Items', 'Weapons', 'Armors', 'Enemies', 'Troops',
    'States', 'Animations', 'Tilesets', 'CommonEvents', 'System', 'MapInfos'];
const SAVED = ['System', 'Screen', 'Timer', 'Switches', 'Variables', 'SelfSwitches', 'Actors',
    'Party', 'Map', 'Player'];
const UNSAVED = ['Temp', 'Message', 'Troop'];
const keyInSave = name => name[0].toLowerCase() + name.slice(1);

for (const name of [...TABLES, 'Map']) window['$data' + name] = null;
for (const name of [...UNSAVED, ...SAVED]) window['$game' + name] = null;

window.DataManager = {
    _errors: [],

    loadDatabase() {
        for (const name of TABLES) this.loadDataFile('$data' + name, name + '.json');
    },

    loadDataFile(name, file) {
        const request = new XMLHttpRequest();
        window[name] = null;
        request.open('GET', 'data/' + file);
        request.onerror = () => this._errors.push(file);
        request.onload = () => {
            if (request.status >= 400) return request.onerror();
            window[name] = JSON.parse(request.responseText);
            return this.onLoad(window[name]);
        };
        request.send();
    },

    onLoad: nothing,

    checkError() {
        if (this._errors.length > 0) throw new Error('Failed to load: data/' + this._errors.shift());
    },

    isDatabaseLoaded() {
        this.checkError();
        return TABLES.every(name => window['$data' + name]);
    },

    loadMapData(mapId) {
        this.loadDataFile('$dataMap', `Map${String(mapId).padStart(3, '0')}.json`);
    },

    isMapLoaded() {
        this.checkError();
        return $dataMap !== null;
    },

    isSkill: record => Boolean(record) && $dataSkills.includes(record),
    isItem: record => Boolean(record) && $dataItems.includes(record),
    isWeapon: record => Boolean(record) && $dataWeapons.includes(record),
    isArmor: record => Boolean(record) && $dataArmors.includes(record),
    isBattleTest: () => false,
    isEventTest: () => false,
    isThisGameFile: () => true,
    maxSavefiles: () => 20,
    makeSavename: slot => 'file' + slot,

    createGameObjects() {
        for (const name of [...UNSAVED, ...SAVED]) window['$game' + name] = new window['Game_' + name]();
    },

    setupNewGame() {
        this.createGameObjects();
        $gameParty.setupStartingMembers();
        $gamePlayer.reserveTransfer($dataSystem.startMapId, $dataSystem.startX, $dataSystem.startY, 2, 0);
        Graphics.frameCount = 0;
    },

    setupBattleTest() {
        this.createGameObjects();
        $gameParty.setupBattleTest();
        BattleManager.setup($dataSystem.testTroopId, true, false);
    },

    makeSaveContents() {
        return Object.fromEntries(SAVED.map(name => [keyInSave(name), window['$game' + name]]));
    },

    extractSaveContents(contents) {
        for (const name of SAVED) window['$game' + name] = contents[keyInSave(name)];
    },

    makeSavefileInfo() {
        const fighters = $gameParty.battleMembers();
        return {
            ...(MZ ? {} : { globalId: 'RPGMV' }),
            title: $dataSystem.gameTitle,
            characters: fighters.map(actor => [actor.characterName(), actor.characterIndex()]),
            faces: fighters.map(actor => [actor._faceName, actor._faceIndex]),
            playtime: new Date(Graphics.frameCount / 60 * 1000).toISOString().slice(11, 19),
            timestamp: Date.now(),
        };
    },

    restore(contents) {
        this.createGameObjects();
        this.extractSaveContents(contents);
        if (MZ) $gameParty.removeInvalidMembers();
        return true;
    },
};

window.StorageManager = {
    isLocalMode: () => true,

    fileDirectoryPath() {
        const path = require('path');
        return path.join(path.dirname(process.mainModule.filename), 'save/');
    },
};

if (MZ) {
    StorageManager.filePath = name => `${StorageManager.fileDirectoryPath()}${name}.rmmzsave`;
    StorageManager.loadZip = async name => require('fs').readFileSync(StorageManager.filePath(name), 'utf8');
    StorageManager.zipToJson = async zip => pako.inflate(zip, { to: 'string' });
    StorageManager.loadObject = async name =>
        JsonEx.parse(await StorageManager.zipToJson(await StorageManager.loadZip(name)));
    DataManager.loadGame = async slot =>
        DataManager.restore(await StorageManager.loadObject(DataManager.makeSavename(slot)));
} else {
    StorageManager.localFilePath = slot => `${StorageManager.fileDirectoryPath()}file${slot}.rpgsave`;
    StorageManager.load = slot =>
        LZString.decompressFromBase64(require('fs').readFileSync(StorageManager.localFilePath(slot), 'utf8'));
    DataManager.loadGameWithoutRescue = slot => DataManager.restore(JsonEx.parse(StorageManager.load(slot)));
}

window.PluginManager = {
    setup(plugins) {
        for (const plugin of plugins.filter(entry => entry.status)) {
            const script = document.createElement('script');
            script.src = `js/plugins/${plugin.name}.js`;
            script.async = false;
            document.body.appendChild(script);
        }
    },
};

window.ImageManager = { isReady: () => true, loadBitmap: () => new Bitmap() };
window.AudioManager = { stopAll: nothing };
window.SoundManager = {};
window.ConfigManager = {};

window.SceneManager = {
    _scene: null,
    _nextScene: null,
    _stack: [],
    _stopped: false,

    run(sceneClass) {
        this.goto(sceneClass);
        this.requestUpdate();
    },

    requestUpdate() {
        if (!this._stopped) requestAnimationFrame(() => this.update());
    },

    update() {
        try {
            this.updateMain();
            this.requestUpdate();
        } catch (error) {
            this.catchException(error);
        }
    },

    updateMain() {
        Graphics.frameCount++;
        this.changeScene();
        this.updateScene();
    },

    changeScene() {
        if (!this._nextScene) return;
        this._scene?.terminate();
        this._scene = this._nextScene;
        this._nextScene = null;
        this._scene.create();
    },

    updateScene() {
        const scene = this._scene;
        if (scene?.isStarted()) {
            scene.update();
        } else if (scene?.isReady()) {
            scene.start();
            this.onSceneStart();
        }
    },

    onSceneStart: nothing,

    isSceneChanging() {
        return this._nextScene !== null;
    },

    goto(sceneClass) {
        this._nextScene = new sceneClass();
    },

    push(sceneClass) {
        this._stack.push(this._scene.constructor);
        this.goto(sceneClass);
    },

    catchException(error) {
        console.error(error);
        this.stop();
    },

    stop() {
        this._stopped = true;
    },
};
