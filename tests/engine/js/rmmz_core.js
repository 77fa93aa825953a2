// Helpers, the format of saves, and graphics that draw nothing.
'use strict';

// The name of this file decides which engine is played.
const MZ = !document.currentScript.src.includes('rpg_core');

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const sum = values => values.reduce((total, value) => total + value, 0);
const zeros = count => new Array(count).fill(0);
const without = (list, unwanted) => list.filter(entry => entry !== unwanted);
const pickOne = list => list[Math.randomInt(list.length)];
const nothing = () => {};

Math.randomInt = limit => Math.floor(Math.random() * limit);

// Plugins hook initialize, since they cannot hook a constructor.
class Initialized {
    constructor(...args) {
        this.initialize(...args);
    }

    initialize() {}
}

window.Utils = {
    RPGMAKER_NAME: MZ ? 'MZ' : 'MV',
    RPGMAKER_VERSION: MZ ? '1.9.0' : '1.6.2',
    isNwjs: () => true,
    isOptionValid: () => false,
};

// The codecs pass text through: whoever runs this engine hands over a decoded save.
window.pako = { inflate: text => text, deflate: text => text };
window.LZString = { decompressFromBase64: text => text, compressToBase64: text => text };

window.Graphics = { width: 816, height: 624, boxWidth: 816, boxHeight: 624, frameCount: 0 };

window.Bitmap = class Bitmap extends Initialized {
    static snap() {
        return new Bitmap();
    }

    isReady() {
        return true;
    }
};

window.JsonEx = {
    maxDepth: 100,

    stringify(root) {
        return JSON.stringify(this.pack(root, new Map(), 0));
    },

    // MV numbers each object, and refers to one that it meets again. MZ writes it twice.
    pack(value, ids, depth) {
        if (typeof value !== 'object' || value === null) return value;
        if (depth > this.maxDepth) throw new Error('Object too deep');
        if (ids.has(value)) return { '@r': ids.get(value) };
        if (!MZ) ids.set(value, ids.size + 1);
        const packChild = child => this.pack(child, ids, depth + 1);
        if (Array.isArray(value)) {
            return MZ ? value.map(packChild) : { '@c': ids.get(value), '@a': value.map(packChild) };
        }
        const packed = {};
        for (const key of Object.keys(value)) packed[key] = packChild(value[key]);
        if (!MZ) packed['@c'] = ids.get(value);
        if (value.constructor !== Object) packed['@'] = value.constructor.name;
        return packed;
    },

    parse(text) {
        const objects = new Map();
        const links = [];
        const root = this.unpack(JSON.parse(text), objects, links);
        for (const { holder, key, id } of links) holder[key] = objects.get(id);
        return root;
    },

    unpack(packed, objects, links) {
        if (typeof packed !== 'object' || packed === null) return packed;
        const value = (!MZ && packed['@a']) || packed;
        objects.set(packed['@c'], value);
        if (window[value['@']]) Object.setPrototypeOf(value, window[value['@']].prototype);
        delete value['@'];
        delete value['@c'];
        for (const [key, child] of Object.entries(value)) {
            if (!MZ && child?.['@r']) links.push({ holder: value, key, id: child['@r'] });
            else value[key] = this.unpack(child, objects, links);
        }
        return value;
    },

    makeDeepCopy(value) {
        return this.parse(this.stringify(value));
    },
};
