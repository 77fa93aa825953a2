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

const yes = () => true;
const no = () => false;

exports.replace = replace;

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
