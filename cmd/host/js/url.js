// URLs. The game's page is at the root of a site that holds its folder.

const { resolve } = require('./path');

const ORIGIN = 'chrome-extension://game';

const isRemote = url => /^([a-z][a-z0-9+.-]*:|\/\/)/i.test(url) && !url.startsWith(ORIGIN + '/');

function absolute(url) {
    return isRemote(url) || url.startsWith(ORIGIN) ? url : ORIGIN + encodeURI(resolve(decode(url)));
}

function decode(text) {
    try {
        return decodeURIComponent(text);
    } catch {
        return text; // a percent sign that is part of the name
    }
}

// The path of the file that a URL names; null if it is on another site.
function pathOf(url) {
    return isRemote(url) ? null : decode(url.replace(ORIGIN, '').replace(/[?#].*/, ''));
}

class URLSearchParams extends Map {
    constructor(query = '') {
        const pairs = String(query).replace(/^\?/, '').split('&').filter(Boolean);
        super(pairs.map(pair => pair.split('=').map(decode)));
    }

    get(name) {
        return super.get(name) ?? null;
    }
}

class URL {
    constructor(url) {
        this.href = absolute(String(url));
        const parts = /^([^:]*:)?(?:\/\/([^/?#]*))?([^?#]*)(\?[^#]*)?(.*)/.exec(this.href);
        [this.protocol, this.host, this.pathname, this.search, this.hash] = parts.slice(1).map(part => part ?? '');
        this.hostname = this.host;
        this.origin = `${this.protocol}//${this.host}`;
        this.searchParams = new URLSearchParams(this.search);
    }

    toString() {
        return this.href;
    }

    static createObjectURL() {
        return 'blob:';
    }

    static revokeObjectURL() {}
}

Object.assign(exports, { absolute, pathOf, URL, URLSearchParams });
