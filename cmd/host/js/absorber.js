// An object that accepts any use: it stands in for what cannot affect the rules, such as renderers.

// Code tests for these, or loops until they run out.
const ABSENT = new Set([
    'then', 'toJSON', 'parent', 'parentNode', 'parentElement', 'offsetParent',
    'firstChild', 'lastChild', 'nextSibling', 'previousSibling',
]);

function nothing() {}

const handler = {
    get(target, key, receiver) {
        if (key in target) {
            return Reflect.get(target, key, receiver);
        }
        if (typeof key === 'symbol' || ABSENT.has(key)) {
            return undefined;
        }
        // The private fields and event handlers of an object that inherits from us start unset.
        if (typeof receiver !== 'function' && /^(_|on[a-z]+$)/.test(key)) {
            return undefined;
        }
        const value = absorber();
        Object.defineProperty(target, key, { value, writable: true, configurable: true });
        return value;
    },
    apply: () => absorber(),
    construct(target, args, newTarget) {
        const subclassed = newTarget.prototype !== target.prototype;
        return subclassed ? Object.create(newTarget.prototype) : absorber();
    },
};

const conversions = Object.create(Function.prototype, {
    [Symbol.toPrimitive]: { value: hint => (hint === 'string' ? '' : 0) },
    [Symbol.iterator]: { value: () => [].values() },
    toString: { value: () => '', writable: true },
    name: { value: '', writable: true },
    length: { value: 0, writable: true },
});

// It keeps what is stored in it, starting with `known`.
function absorber(known) {
    const target = nothing.bind();
    delete target.name;
    delete target.length;
    Object.setPrototypeOf(target, conversions);
    return new Proxy(Object.assign(target, known), handler);
}

// Makes the members that a class's instances lack absorb.
function absorbUnknown(Class) {
    Object.setPrototypeOf(Class.prototype, new Proxy({}, handler));
}

// Gives `object` methods that do nothing; `names` are separated by white space.
function ignore(object, names) {
    for (const name of names.trim().split(/\s+/)) {
        object[name] = function () {};
    }
}

Object.assign(exports, { absorber, absorbUnknown, ignore, nothing });
