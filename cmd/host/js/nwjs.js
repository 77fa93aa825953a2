// NW.js, the desktop shell that games ship in. `module` and `exports` stay undefined, as in its pages.

const { absorber } = require('./absorber');
const { later } = require('./clock');
const disk = require('./disk');
const { fs } = require('./fs');
const path = require('./path');

const VERSION = '0.48.4';

function install() {
    const nw = absorber({ App: absorber({ argv: [], fullArgv: [], dataPath: '/', manifest: absorber() }) });
    const modules = new Map([['fs', fs], ['path', { ...path }], ['nw.gui', nw]]);

    // Other modules reach the machine or the network, so they absorb.
    function requireModule(name) {
        if (!modules.has(name)) {
            const json = /\.json$/.test(name) && disk.read(name);
            modules.set(name, json ? JSON.parse(json) : absorber());
        }
        return modules.get(name);
    }

    const process = {
        mainModule: { filename: '/index.html' },
        execPath: '/Game.exe',
        platform: 'win32',
        arch: 'x64',
        env: {},
        argv: [],
        version: 'v14.12.0',
        versions: { 'node-webkit': VERSION, nw: VERSION, node: '14.12.0', chromium: '85.0.4183.121' },
        cwd: () => '/',
        nextTick: (callback, ...args) => later(() => callback(...args)),
        on() {},
        once() {},
        exit() {},
    };
    Object.assign(globalThis, {
        nw, process, global: globalThis, require: requireModule, chrome: absorber(), Buffer: absorber(),
    });
}

exports.install = install;
