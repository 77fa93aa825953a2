// The global object of a browser's page.

const { absorber, ignore } = require('./absorber');
const { Element, Style, createElement } = require('./dom');
const { Event, EventTarget } = require('./events');
const media = require('./media');
const { XMLHttpRequest, fetch, TextEncoder, TextDecoder } = require('./network');
const { localStorage, sessionStorage } = require('./storage');
const { URL, URLSearchParams } = require('./url');

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const USER_AGENT = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) ' +
    'Chrome/85.0.4183.121 Safari/537.36';
const ABSORBED = `console history indexedDB crypto speechSynthesis Blob File FileReader FormData Worker WebSocket
    Headers AbortController OffscreenCanvas XMLSerializer BroadcastChannel IntersectionObserver
    MutationObserver ResizeObserver DOMParser ImageData ImageBitmap Path2D WebGLRenderingContext WebAssembly`;

// Regroups a list of numbers of `from` bits each into numbers of `to` bits. Spare bits are dropped.
function regroup(values, from, to) {
    const groups = [];
    let bits = 0;
    let count = 0;
    for (const value of values) {
        bits = (bits << from) | value;
        for (count += from; count >= to; count -= to) {
            groups.push((bits >> (count - to)) & ((1 << to) - 1));
        }
    }
    return groups;
}

function atob(text) {
    const digits = Array.from(String(text).replace(/[\s=]/g, ''), digit => BASE64.indexOf(digit));
    return regroup(digits, 6, 8).map(byte => String.fromCharCode(byte)).join('');
}

function btoa(text) {
    const bytes = Array.from(String(text), character => character.charCodeAt(0));
    const digits = regroup([...bytes, 0], 8, 6).slice(0, Math.ceil(bytes.length * 4 / 3));
    return digits.map(digit => BASE64[digit]).join('').padEnd(Math.ceil(bytes.length / 3) * 4, '=');
}

function makeDocument() {
    const [document, documentElement, head, body] = ['#document', 'html', 'head', 'body'].map(createElement);
    document.append(documentElement);
    documentElement.append(head, body);
    return Object.assign(document, {
        documentElement, head, body, createElement,
        title: '',
        cookie: '',
        readyState: 'loading',
        hidden: false,
        visibilityState: 'visible',
        currentScript: null,
        fullscreenElement: null,
        fonts: media.fonts,
        hasFocus: () => true,
        createElementNS: (namespace, tag) => createElement(tag),
        createTextNode: text => Object.assign(createElement('#text'), { textContent: text }),
        createEvent: () => new Event(''),
    });
}

function install() {
    const window = globalThis;
    const { addEventListener, removeEventListener, dispatchEvent } = EventTarget.prototype;
    const document = makeDocument();
    document.location = new URL('index.html');
    ignore(document.location, 'reload assign replace');
    Object.assign(window, media.globals, {
        window, self: window, top: window, parent: window,
        document, location: document.location,
        addEventListener, removeEventListener, dispatchEvent,
        XMLHttpRequest, fetch, URL, URLSearchParams, TextEncoder, TextDecoder, atob, btoa,
        localStorage, sessionStorage,
        EventTarget, Event, CustomEvent: Event, KeyboardEvent: Event, MouseEvent: Event,
        Node: Element, Element, HTMLElement: Element,
        innerWidth: 816, innerHeight: 624, outerWidth: 816, outerHeight: 624,
        screenX: 0, screenY: 0, devicePixelRatio: 1,
        screen: { width: 1920, height: 1080, availWidth: 1920, availHeight: 1080, orientation: absorber() },
        navigator: {
            userAgent: USER_AGENT, appVersion: USER_AGENT, appName: 'Netscape', vendor: '', platform: 'Win32',
            language: 'en-US', languages: ['en-US'], onLine: false, maxTouchPoints: 0, plugins: [],
            getGamepads: () => [],
        },
        getComputedStyle: () => new Style(),
        matchMedia: () => absorber({ matches: false }),
        confirm: () => false,
        prompt: () => null,
    });
    ignore(window, 'alert open close focus blur moveBy moveTo resizeBy resizeTo scrollTo postMessage');
    for (const name of ABSORBED.split(/\s+/)) {
        window[name] = absorber();
    }
}

exports.install = install;
