// XMLHttpRequest and fetch. They reach the game's files; every other site is down.

const { absorber, ignore } = require('./absorber');
const { later } = require('./clock');
const disk = require('./disk');
const { EventTarget, fire } = require('./events');
const { pathOf } = require('./url');

function download(url) {
    const path = pathOf(String(url));
    return path === null ? null : disk.read(path);
}

function bytesOf(text) {
    return Uint8Array.from(unescape(encodeURIComponent(text)), byte => byte.charCodeAt(0)).buffer;
}

function XMLHttpRequest() {
    Object.assign(this, { readyState: 0, status: 0, responseType: '', responseText: '', response: null });
}
Object.setPrototypeOf(XMLHttpRequest.prototype, EventTarget.prototype);
ignore(XMLHttpRequest.prototype, 'overrideMimeType setRequestHeader getResponseHeader getAllResponseHeaders abort');
XMLHttpRequest.DONE = XMLHttpRequest.prototype.DONE = 4;

function receive(request, text) {
    request.readyState = XMLHttpRequest.DONE;
    if (text !== null) {
        const convert = { json: JSON.parse, arraybuffer: bytesOf }[request.responseType] ?? String;
        Object.assign(request, { status: 200, responseText: text, response: convert(text) });
    }
    fire(request, 'readystatechange');
    fire(request, text === null ? 'error' : 'load');
    fire(request, 'loadend');
}

XMLHttpRequest.prototype.open = function (method, url, async = true) {
    Object.assign(this, { readyState: 1, responseURL: url, _async: async });
};

XMLHttpRequest.prototype.send = function () {
    const finish = () => receive(this, download(this.responseURL));
    if (this._async) {
        later(finish);
    } else {
        finish();
    }
};

async function fetch(url) {
    await new Promise(later);
    const text = download(url);
    if (text === null) {
        throw new TypeError('Failed to fetch');
    }
    return {
        ok: true,
        status: 200,
        url,
        headers: new Map(),
        text: async () => text,
        json: async () => JSON.parse(text),
        arrayBuffer: async () => bytesOf(text),
        blob: async () => absorber(),
    };
}

class TextEncoder {
    encode(text) {
        return new Uint8Array(bytesOf(text));
    }
}

class TextDecoder {
    decode(bytes) {
        const characters = Array.from(new Uint8Array(bytes), byte => String.fromCharCode(byte));
        return decodeURIComponent(escape(characters.join('')));
    }
}

Object.assign(exports, { download, XMLHttpRequest, fetch, TextEncoder, TextDecoder });
