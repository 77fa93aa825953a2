// Changes to the engine that spare it work which cannot affect the rules. Each is made after the plugins have
// had their say, and only to what this version of the engine has.

const { nothing } = require('./absorber');

function replace(object, methods) {
    for (const [name, method] of Object.entries(methods)) {
        if (object?.[name]) {
            object[name] = method;
        }
    }
}

// Has `wrapper` called in place of a method, with the call to the method and its arguments.
function wrap(object, name, wrapper) {
    const method = object?.[name];
    replace(object, {
        [name](...args) {
            return wrapper.call(this, () => method.apply(this, args), ...args);
        },
    });
}

const yes = () => true;
const no = () => false;

exports.wrap = wrap;

exports.spareMedia = () => {
    const { Bitmap, Decrypter, Graphics, Scene_Boot, Utils, WebAudio } = globalThis;
    replace(Bitmap?.prototype, { blur: nothing, rotateHue: nothing, adjustTone: nothing, drawText: nothing });
    replace(WebAudio?.prototype, { _load: nothing, _startLoading: nothing, isReady: yes });
    // Old MV compares the widths of texts until they differ, and some plugins redo their note tags on each try.
    replace(Graphics, { isFontLoaded: yes });
    replace(Scene_Boot?.prototype, { isGameFontLoaded: yes });
    replace(Utils, { hasEncryptedImages: no, hasEncryptedAudio: no });
    for (const flag of Decrypter ? ['hasEncryptedImages', 'hasEncryptedAudio'] : []) {
        Object.defineProperty(Decrypter, flag, { get: no, set: nothing });
    }
};

// Leaves out what only shows a battle, and the waits for it.
exports.spareBattle = scene => {
    const { $gameParty, $gameTemp, Game_Battler, Window_Base, Window_Selectable } = globalThis;
    replace($gameTemp, { requestAnimation: nothing });
    replace($gameParty, { requestMotionRefresh: nothing });
    replace(Game_Battler?.prototype, { startAnimation: nothing, startDamagePopup: nothing });
    replace(Window_Base?.prototype, { drawTextEx: () => 0 });
    replace(Window_Selectable?.prototype, { drawAllItems: nothing, redrawItem: nothing });
    replace(scene._logWindow, { refresh: nothing, drawLineText: nothing, updateWait: no });
    replace(scene._statusWindow, { refresh: nothing, drawItem: nothing });
    replace(scene, { updateVisibility: nothing, updateWindowPositions: nothing });
    replace(scene._spriteset, { isBusy: no });
};

// The engine never gives a bitmap to an enemy that has no picture, and then throws on drawing it.
exports.allowBlankEnemies = () => {
    wrap(globalThis.Sprite_Enemy?.prototype, 'initMembers', function (proceed) {
        proceed();
        this._battlerName = null;
    });
};
