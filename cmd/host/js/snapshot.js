// A save as JsonEx writes it, without its numbering. An object is a Node where a walk first meets
// it, and a Link wherever else the same object is held.

const MAX_DEPTH = 200;

class Node {
    constructor(parent, key, isArray) {
        this.parent = parent;
        this.key = key;
        this.isArray = isArray;
        this.members = isArray ? [] : Object.create(null);
        this.size = 0; // How many members it has,
        this.formerSize = 0; // and had before the last update.
        this.twin = undefined; // In a save without references: another copy of the same object.
        this.isAligned = false; // Of a stored list: its places are those of the running game.
    }

    path() {
        return this.parent ? [...this.parent.path(), String(this.key)] : [];
    }

    // The member at the end of these keys, through any links.
    find(...keys) {
        return keys.reduce((node, key) => follow(node?.members?.[key]), this);
    }
}

class Link {
    constructor(target) {
        this.target = target;
    }
}

class TooDeep extends Error {}

function follow(member) {
    return member instanceof Link ? member.target : member;
}

function isObject(value) {
    return typeof value === 'object' && value !== null;
}

// JsonEx._decode's registry.
function findNumbered(value, byId) {
    if ('@c' in value) {
        byId.set(value['@c'], value);
    }
    for (const key of Object.keys(value)) {
        if (isObject(value[key])) {
            findNumbered(value[key], byId);
        }
    }
    return byId;
}

// The save that a file's text holds, and whether it is of the dialect that has references.
function readStored(text) {
    const contents = JSON.parse(text);
    const hasReferences = '@c' in contents;
    const byId = hasReferences ? findNumbered(contents, new Map()) : null;
    const nodes = new Map();

    function read(stored, parent, key) {
        let value = stored;
        if (hasReferences) {
            value = '@r' in stored ? byId.get(stored['@r']) : stored;
            value = value?.['@a'] ?? value;
        }
        if (!isObject(value)) {
            return null;
        }
        if (nodes.has(value)) {
            return new Link(nodes.get(value));
        }
        const node = new Node(parent, key, Array.isArray(value));
        nodes.set(value, node);
        for (const name of Object.keys(value)) {
            const member = value[name];
            if (name !== '@c') {
                node.members[name] = isObject(member) ? read(member, node, name) : member;
            }
        }
        return node;
    }

    return { root: read(contents, null, ''), hasReferences };
}

// What JSON.stringify makes of a value, one level deep. The game's JsonEx decides for such things
// as a Map, since plugins teach it those.
function storable(value) {
    if (typeof value === 'number') {
        return Number.isFinite(value) ? value : null;
    }
    if (!isObject(value)) {
        return typeof value === 'function' || typeof value === 'symbol' ? undefined : value;
    }
    if (Array.isArray(value)) {
        return value;
    }
    if (!value.toJSON && Object.prototype.toString.call(value) === '[object Object]') {
        return value;
    }
    return JSON.parse(JsonEx.stringify({ value }), (key, inner) => inner?.['@a'] ?? inner).value;
}

function className(object) {
    const name = object.constructor?.name;
    return typeof name === 'string' && name !== 'Object' ? name : object['@'];
}

// The running game's contents. An update compares and copies in one walk, which takes a fraction
// of the time of one JsonEx.stringify.
class Snapshot {
    constructor(contents, hasReferences) {
        this.hasReferences = hasReferences;
        this.root = new Node(null, '', false);
        this.walk(contents, null);
    }

    // Gives what has changed, as {node, key, old}. What is inside a new object is not listed.
    update(contents) {
        const changes = [];
        this.walk(contents, changes);
        return changes;
    }

    // Every place where the save has this object of the game's.
    nodesOf(object) {
        const nodes = [];
        for (let node = this.nodes.get(object); node; node = node.twin) {
            nodes.push(node);
        }
        return nodes;
    }

    walk(contents, changes) {
        this.contents = contents;
        this.nodes = new Map();
        this.links = []; // As {node, key}.
        this.visit(this.root, contents, changes, 0);
    }

    visit(node, object, changes, depth) {
        if (depth > MAX_DEPTH) {
            throw new TooDeep(`the game's state is over ${MAX_DEPTH} levels deep, and cannot be saved`);
        }
        node.twin = this.nodes.get(object);
        this.nodes.set(object, node);
        node.formerSize = node.size;
        if (node.isArray) {
            this.visitArray(node, object, changes, depth);
        } else {
            this.visitObject(node, object, changes, depth);
        }
    }

    visitArray(node, array, changes, depth) {
        const { members } = node;
        const { length } = array;
        for (let index = 0; index < length; index++) {
            const value = array[index] ?? null;
            if (value !== members[index]) {
                this.take(node, index, storable(value) ?? null, changes, depth);
            }
        }
        if (members.length > length) {
            members.length = length;
            changes?.push({ node, key: length });
        }
        node.size = length;
    }

    visitObject(node, object, changes, depth) {
        const { members } = node;
        const keys = Object.keys(object);
        let present = 0;
        for (let index = 0; index < keys.length; index++) {
            const key = keys[index];
            const value = object[key];
            if (key[0] === '@' && key.length <= 2) {
                continue;
            }
            if (value !== members[key]) {
                this.take(node, key, storable(value), changes, depth);
            }
            present += members[key] === undefined ? 0 : 1;
        }
        const name = className(object);
        if (name !== members['@']) {
            this.take(node, '@', name, changes, depth);
        }
        if (present + (name === undefined ? 0 : 1) < node.size) {
            const kept = new Set([...keys, '@']);
            for (const key of Object.keys(members).filter((other) => !kept.has(other))) {
                this.take(node, key, undefined, changes, depth);
            }
        }
    }

    take(node, key, value, changes, depth) {
        const old = node.members[key];
        const member = isObject(value) ? this.memberFor(node, key, value, changes, depth) : value;
        if (member === old) {
            return;
        }
        if (member === undefined) {
            delete node.members[key];
            node.size--;
        } else {
            node.members[key] = member;
            node.size += old === undefined ? 1 : 0;
        }
        changes?.push({ node, key, old });
    }

    memberFor(node, key, object, changes, depth) {
        const old = node.members[key];
        const target = this.hasReferences ? this.nodes.get(object) : undefined;
        if (target) {
            this.links.push({ node, key });
            return old instanceof Link && old.target === target ? old : new Link(target);
        }
        const isArray = Array.isArray(object);
        const fits = old instanceof Node && old.isArray === isArray;
        const member = fits ? old : new Node(node, key, isArray);
        this.visit(member, object, fits ? changes : null, depth + 1);
        return member;
    }
}

Object.assign(exports, { Node, Link, TooDeep, Snapshot, follow, readStored });
