// The libraries that come with the engine and only draw, play or store. Stand-ins take their place.

const { absorber } = require('./absorber');
const { later } = require('./clock');
const { makePixi } = require('./pixi');
const { localforage } = require('./storage');

const REPLACED = /(^|\/)libs\/(pixi|fpsmeter|iphone-inline-video|effekseer|vorbisdecoder|localforage)[^/]*$/i;

exports.isReplaced = path => REPLACED.test(path);

exports.install = engine => {
    Object.assign(globalThis, {
        PIXI: makePixi(engine === 'MZ' ? '5.3.12' : '4.5.4'),
        FPSMeter: absorber(),
        makeVideoPlayableInline: absorber(),
    });
    if (engine === 'MZ') {
        Object.assign(globalThis, {
            localforage,
            VorbisDecoder: absorber(),
            effekseer: absorber({ initRuntime: (url, onLoad) => later(onLoad), createContext }),
        });
    }
};

// Effects load at once and are over as soon as they start, so that no battle waits for one.
function createContext() {
    return absorber({
        loadEffect(url, scale, onLoad) {
            later(() => onLoad?.());
            return absorber({ isLoaded: true });
        },
        play: () => absorber({ exists: false }),
    });
}
