// Pictures, sound and fonts. All of them load, and none is decoded or drawn.

const { absorber, absorbUnknown, ignore } = require('./absorber');
const { later } = require('./clock');
const { Element, classes } = require('./dom');
const { fire } = require('./events');

// Large enough for MZ, which throws if its sheet of buttons is small.
const IMAGE_WIDTH = 576;
const IMAGE_HEIGHT = 384;
const CHARACTER_WIDTH = 12;

class Image extends Element {
    constructor() {
        super('img');
    }

    get src() {
        return this._src ?? '';
    }

    set src(url) {
        this._src = url;
        if (url) {
            later(() => {
                this.width = this.naturalWidth = IMAGE_WIDTH;
                this.height = this.naturalHeight = IMAGE_HEIGHT;
                this.complete = true;
                fire(this, 'load');
            });
        }
    }

    async decode() {}
}
Object.assign(Image.prototype, { width: 0, height: 0, complete: false });

class Gradient {
    addColorStop() {}
}

class Context2D {
    constructor(canvas) {
        this.canvas = canvas;
    }

    measureText(text) {
        return { width: String(text).length * CHARACTER_WIDTH };
    }

    createLinearGradient() {
        return new Gradient();
    }

    createRadialGradient() {
        return new Gradient();
    }

    getImageData(x, y, width, height) {
        return this.createImageData(width, height);
    }

    createImageData(width, height) {
        return { width, height, data: new Uint8ClampedArray(Math.abs(width * height * 4) || 4) };
    }
}
ignore(Context2D.prototype, `save restore clearRect fillRect strokeRect drawImage putImageData fillText strokeText
    beginPath closePath moveTo lineTo arc rect fill stroke clip translate rotate scale setTransform`);
absorbUnknown(Context2D);

class Canvas extends Element {
    getContext(kind) {
        return kind === '2d' ? this._context ?? (this._context = new Context2D(this)) : absorber();
    }

    toDataURL() {
        return 'data:,';
    }
}
Object.assign(Canvas.prototype, { width: 300, height: 150 });

class MediaElement extends Element {
    constructor() {
        super('audio');
    }

    canPlayType() {
        return 'probably';
    }

    load() {
        later(() => ['loadedmetadata', 'loadeddata', 'canplay', 'canplaythrough'].forEach(type => fire(this, type)));
    }

    async play() {
        later(() => fire(this, 'ended'));
    }
}
Object.assign(MediaElement.prototype, { src: '', volume: 1, currentTime: 0, duration: 0, paused: true });

class AudioContext {
    async resume() {}

    async decodeAudioData(bytes, done) {
        const buffer = absorber({ duration: 1 });
        later(() => done?.(buffer));
        return buffer;
    }
}
Object.assign(AudioContext.prototype, { currentTime: 0, sampleRate: 44100, state: 'running' });
absorbUnknown(AudioContext);

class FontFace {
    constructor(family) {
        this.family = family;
        this.status = 'loaded';
    }

    async load() {
        return this;
    }
}

// document.fonts
const fonts = absorber({ status: 'loaded', check: () => true, load: async () => [new FontFace('')] });
fonts.ready = Promise.resolve(fonts);

classes.set('img', Image).set('canvas', Canvas).set('audio', MediaElement).set('video', MediaElement);

exports.fonts = fonts;
exports.globals = {
    Image,
    Audio: MediaElement,
    AudioContext,
    FontFace,
    HTMLImageElement: Image,
    HTMLCanvasElement: Canvas,
    HTMLMediaElement: MediaElement,
    HTMLAudioElement: MediaElement,
    HTMLVideoElement: MediaElement,
    CanvasGradient: Gradient,
    CanvasRenderingContext2D: Context2D,
};
