// Opens the game's page and runs its scripts, with those that they add, in order.

const clock = require('./clock');
const disk = require('./disk');
const { Element, classes, parse } = require('./dom');
const errors = require('./errors');
const { fire } = require('./events');
const libraries = require('./libraries');
const nwjs = require('./nwjs');
const { absolute, pathOf } = require('./url');
const v8 = require('./v8');
const browserWindow = require('./window');

const ENGINE_FILES = ['core', 'managers', 'objects', 'scenes', 'sprites', 'windows'];
const USUAL_MAIN = 'PluginManager.setup($plugins); window.onload = () => SceneManager.run(Scene_Boot);';

class Script extends Element {
    get src() {
        return this._src ? absolute(this._src) : '';
    }

    set src(url) {
        this._src = String(url);
    }

    _inserted() {
        if (this._src) {
            clock.later(() => this._run());
        } else {
            this._run();
        }
    }

    _run() {
        if (this._started || !/^$|script$/i.test(this.type)) {
            return;
        }
        this._started = true;
        if (!this._src) {
            this._evaluate(typeof this.text === 'string' ? this.text : this.textContent || this.innerHTML, 'index.html');
            return;
        }
        const path = pathOf(this._src);
        if (path !== null && !libraries.isReplaced(path)) {
            this._evaluate(disk.read(path), disk.spelling(path));
        }
        fire(this, path === null ? 'error' : 'load');
    }

    _evaluate(source, name) {
        if (source === null) {
            errors.report('no such file', name);
            return;
        }
        const { document } = globalThis;
        const outer = document.currentScript;
        document.currentScript = this;
        errors.guard(() => v8.runScript(source, name), name);
        document.currentScript = outer;
    }
}
classes.set('script', Script);

// The page that the editor makes, for a game whose own is missing. MZ's main.js loads the engine itself.
function usualPage(engine) {
    const [codec, prefix] = engine === 'MZ' ? ['pako.min', 'rmmz'] : ['lz-string', 'rpg'];
    const tag = name => `<script src="js/${name}.js"></script>`;
    const scripts = [`libs/${codec}`, ...ENGINE_FILES.map(name => `${prefix}_${name}`), 'plugins'].map(tag).join('');
    if (!disk.exists('js/main.js')) {
        return `${scripts}<script>${USUAL_MAIN}</script>`;
    }
    return (engine === 'MZ' ? '' : scripts) + tag('main');
}

// Runs the scripts. The page's load event is left to finishLoading.
function open(engine) {
    for (const part of [v8, clock, browserWindow, nwjs, libraries]) {
        part.install(engine);
    }
    const { document } = globalThis;
    document.write = html => document.body.append(...parse(html));
    const elements = parse(disk.read('index.html') || usualPage(engine));
    for (const element of elements.filter(({ tagName }) => !['HTML', 'HEAD', 'BODY'].includes(tagName))) {
        document.body.appendChild(element);
        // The parser waits for its own scripts, so they all run before any that they add.
        if (element instanceof Script) {
            element._run();
            errors.guard(host.runJobs);
        }
    }
    document.readyState = 'interactive';
    fire(document, 'DOMContentLoaded');
    fire(globalThis, 'DOMContentLoaded');
    clock.settle();
}

function finishLoading() {
    const { document } = globalThis;
    if (document.readyState !== 'complete') {
        document.readyState = 'complete';
        fire(globalThis, 'load');
        clock.settle();
    }
}

Object.assign(exports, { open, finishLoading });
