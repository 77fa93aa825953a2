// DOM events. They do not bubble: nobody clicks or types here.

const { ignore } = require('./absorber');
const { guard } = require('./errors');

// By target, then by type.
const listeners = new WeakMap();

class Event {
    constructor(type, fields) {
        Object.assign(this, fields, { type });
    }

    initEvent(type) {
        this.type = type;
    }
}
ignore(Event.prototype, 'preventDefault stopPropagation stopImmediatePropagation');

function listenersOf(target = globalThis, type) {
    if (!listeners.has(target)) {
        listeners.set(target, new Map());
    }
    const byType = listeners.get(target);
    if (!byType.has(type)) {
        byType.set(type, new Set());
    }
    return byType.get(type);
}

// `this` is undefined when a script calls these as global functions.
class EventTarget {
    addEventListener(type, listener) {
        listenersOf(this, type).add(listener);
    }

    removeEventListener(type, listener) {
        listenersOf(this, type).delete(listener);
    }

    dispatchEvent(event) {
        const target = this ?? globalThis;
        event.target = event.currentTarget = target;
        for (const listener of [...listenersOf(target, event.type), target['on' + event.type]]) {
            if (typeof listener === 'function') {
                guard(() => listener.call(target, event));
            } else if (listener?.handleEvent) {
                guard(() => listener.handleEvent(event));
            }
        }
        return true;
    }
}

function fire(target, type) {
    EventTarget.prototype.dispatchEvent.call(target, new Event(type));
}

Object.assign(exports, { Event, EventTarget, fire });
