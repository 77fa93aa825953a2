// A tree of elements. Nothing is laid out; the members that are not here absorb.

const { absorber, absorbUnknown, ignore } = require('./absorber');
const { EventTarget } = require('./events');

const TAG = /<!--[^]*?-->|<(script|style)\b([^>]*)>([^]*?)<\/\1\s*>|<([a-z][\w-]*)([^>]*)>/gi;
const ATTRIBUTE = /([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g;

// The class of each tag that has one of its own.
const classes = new Map();

class Style {
    setProperty(name, value) {
        this[name] = value;
    }

    getPropertyValue(name) {
        return this[name] ?? '';
    }

    removeProperty(name) {
        delete this[name];
    }
}

class Node extends EventTarget {}
// What absorbs must come after EventTarget's methods, which XMLHttpRequest shares.
Object.defineProperties(Node.prototype, Object.getOwnPropertyDescriptors(EventTarget.prototype));
absorbUnknown(Node);

class Element extends Node {
    constructor(tag) {
        super();
        this.tagName = tag.toUpperCase();
        this.childNodes = [];
        this.style = new Style();
    }

    get nodeName() {
        return this.tagName;
    }

    get children() {
        return this.childNodes;
    }

    get firstChild() {
        return this.childNodes[0] ?? null;
    }

    get lastChild() {
        return this.childNodes[this.childNodes.length - 1] ?? null;
    }

    get parentElement() {
        return this.parentNode;
    }

    get dataset() {
        return this._dataset ?? (this._dataset = {});
    }

    get innerHTML() {
        return this._html ?? '';
    }

    set innerHTML(html) {
        this._html = String(html);
        this.childNodes = parse(this._html);
        for (const child of this.childNodes) {
            child.parentNode = this;
        }
    }

    insertAdjacentHTML(position, html) {
        this.append(...parse(html));
    }

    // Called when the element is given a parent.
    _inserted() {}

    appendChild(child) {
        if (child instanceof Element) {
            child.remove();
            child.parentNode = this;
            this.childNodes.push(child);
            child._inserted();
        }
        return child;
    }

    insertBefore(child) {
        return this.appendChild(child);
    }

    append(...children) {
        children.forEach(child => this.appendChild(child));
    }

    removeChild(child) {
        this.childNodes = this.childNodes.filter(other => other !== child);
        child.parentNode = null;
        return child;
    }

    remove() {
        this.parentNode?.removeChild(this);
    }

    hasChildNodes() {
        return this.childNodes.length > 0;
    }

    setAttribute(name, value) {
        Reflect.set(this, name === 'class' ? 'className' : name, value);
    }

    getAttribute(name) {
        return typeof this[name] === 'function' ? null : this[name] ?? null;
    }

    getBoundingClientRect() {
        return { x: 0, y: 0, left: 0, top: 0, right: 0, bottom: 0, width: 0, height: 0 };
    }

    getElementById(id) {
        return descendants(this).find(element => element.id === id) ?? null;
    }

    getElementsByTagName(tag) {
        return nodeList(descendants(this).filter(element => tag === '*' || element.tagName === tag.toUpperCase()));
    }

    getElementsByClassName(name) {
        return nodeList(descendants(this).filter(element => element.className.split(' ').includes(name)));
    }

    // Goes by the last tag, id or class in the selector.
    querySelectorAll(selector) {
        const [, kind, name] = /([#.]?)([\w-]*)(?:[[:].*)?$/.exec(selector.trim());
        if (kind === '#') {
            return nodeList([this.getElementById(name)].filter(Boolean));
        }
        return kind === '.' ? this.getElementsByClassName(name) : this.getElementsByTagName(name);
    }

    querySelector(selector) {
        return this.querySelectorAll(selector).item(0);
    }
}

Object.assign(Element.prototype, {
    id: '', className: '', textContent: '', innerText: '', value: '', type: '', parentNode: null, nodeType: 1,
    offsetLeft: 0, offsetTop: 0, offsetWidth: 0, offsetHeight: 0, clientWidth: 0, clientHeight: 0,
    sheet: absorber(),
});
ignore(Element.prototype, 'focus blur click removeAttribute');

const descendants = element => element.childNodes.flatMap(child => [child, ...descendants(child)]);

function nodeList(elements) {
    return Object.defineProperty(elements, 'item', { value: index => elements[index] ?? null });
}

function createElement(tag) {
    const Class = classes.get(tag.toLowerCase()) ?? Element;
    return new Class(tag);
}

// The elements of some HTML as a flat list, which is enough to find them again.
function parse(html) {
    const elements = [];
    for (const [, rawTag, rawAttributes, text, tag = rawTag, attributes = rawAttributes] of html.matchAll(TAG)) {
        if (!tag) {
            continue;
        }
        const element = createElement(tag);
        element.textContent = text ?? '';
        for (const [, name, ...values] of attributes.matchAll(ATTRIBUTE)) {
            if (name !== 'style') {
                element.setAttribute(name.toLowerCase(), values.join(''));
            }
        }
        elements.push(element);
    }
    return elements;
}

Object.assign(exports, { Element, Style, classes, createElement, parse });
