// What the game would save, and the difference that an edit makes to it.

const game = require('./game');
const path = require('./path');
const { Carrier } = require('./carry');
const { Snapshot, TooDeep, readStored } = require('./snapshot');
const { Splicer } = require('./splicer');

let fileText = null;
let editing = null; // Null until the first edit, so that reading does not pay for it.

game.onLoaded((text) => {
    fileText = text;
    editing = null;
});

function liveContents() {
    return DataManager.makeSaveContents();
}

// Scene_Save.onSavefileOk, as far as the text.
function serialise() {
    $gameSystem.onBeforeSave();
    return JsonEx.stringify(liveContents());
}

// For a state that only plugins can save: they pack it up first, or replace JsonEx.
function packedContents() {
    const { _saveCount, _versionId, _framesOnSave } = $gameSystem;
    const contents = JSON.parse(serialise());
    $gameSystem.onAfterLoad();
    for (const system of [$gameSystem, contents.system]) {
        Object.assign(system, { _saveCount, _versionId, _framesOnSave });
    }
    return contents;
}

function firstSnapshot(hasReferences) {
    try {
        return { read: liveContents, snapshot: new Snapshot(liveContents(), hasReferences) };
    } catch (error) {
        if (!(error instanceof TooDeep) || hasReferences) {
            throw error;
        }
        return { read: packedContents, snapshot: new Snapshot(packedContents(), false) };
    }
}

// Call this before changing the game.
exports.begin = function begin() {
    if (editing) {
        return;
    }
    const { root: stored, hasReferences } = readStored(fileText);
    const { read, snapshot } = firstSnapshot(hasReferences);
    editing = { stored, read, snapshot, carrier: new Carrier(stored, snapshot) };
};

// The steps that bring the file up to date with the changes since the last patch.
function patch() {
    if (!editing) {
        return [];
    }
    const { stored, read, snapshot, carrier } = editing;
    const changes = snapshot.update(read());
    const splicer = new Splicer(stored, snapshot);
    carrier.write(changes, splicer);
    return splicer.finish();
}

// Null if a plugin cannot describe this state, such as a party that nobody has joined yet.
function savefileInfo() {
    try {
        return DataManager.makeSavefileInfo();
    } catch {
        return null;
    }
}

// Where the game reads a slot, from its own folder.
function slotPath({ slot }) {
    const name = Utils.RPGMAKER_NAME === 'MZ'
        ? StorageManager.filePath(DataManager.makeSavename(slot))
        : StorageManager.localFilePath(slot);
    return path.relative('/', name);
}

exports.requests = {
    patch,
    contents: () => ({ engine: Utils.RPGMAKER_NAME, text: serialise() }),
    savefileInfo,
    slotPath,
};
