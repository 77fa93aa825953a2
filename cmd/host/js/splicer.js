// Brings parts of a stored save into line with a snapshot, and lists the steps for lib/json/patch.c.
// The two may differ anywhere, since the game changes a save as it loads it.

const { Node, Link, follow } = require('./snapshot');

// An array that is indexed by id, as the variables are. In any other, each place depends on those
// before it.
function isTable(node) {
    return node.members[0] === null;
}

function isAlike(stored, node) {
    return stored instanceof Node && node instanceof Node && stored.isArray === node.isArray;
}

class Splicer {
    constructor(stored, snapshot) {
        this.stored = stored;
        this.steps = [];
        this.looseLinks = []; // As {node, key}. They are made last, when their targets exist.
        this.linksTo = new Map();
        for (const place of snapshot.links) {
            const { target } = place.node.members[place.key];
            this.linksTo.set(target, [...(this.linksTo.get(target) ?? []), place]);
        }
    }

    // Writes a change that Snapshot.update found.
    writeChange({ node, key, old }) {
        const stored = this.counterpart(node);
        const member = node.members[key];
        if (old instanceof Link && member instanceof Node) {
            this.put(stored, node, key);
        } else if (node.isArray && member === undefined && isTable(node)) {
            this.truncate(stored, node);
        } else if (node.isArray && !isTable(node) && !(member instanceof Node)) {
            this.syncAll(stored, node);
        } else {
            this.sync(stored, node, key);
        }
    }

    // Writes whatever differs inside a node.
    writeWhole(node) {
        this.syncAll(this.counterpart(node), node);
    }

    finish() {
        for (const { node, key } of this.looseLinks) {
            const { target } = node.members[key];
            const storedTarget = this.counterpart(target);
            const stored = this.counterpart(node);
            if (follow(stored.members[key]) !== storedTarget) {
                stored.members[key] = new Link(storedTarget);
                this.steps.push(['link', [...node.path(), String(key)], target.path()]);
            }
        }
        return this.steps;
    }

    // The stored node at the same path. One that is missing is written whole.
    counterpart(node) {
        if (!node.parent) {
            return this.stored;
        }
        const parent = this.counterpart(node.parent);
        if (!isAlike(parent.find(node.key), node)) {
            this.put(parent, node.parent, node.key);
        }
        const stored = parent.find(node.key);
        if (node.isArray && !isTable(node) && !stored.isAligned) {
            if (stored.members.length !== node.formerSize) {
                this.syncAll(stored, node);
            }
            stored.isAligned = true;
        }
        return stored;
    }

    syncAll(stored, node) {
        if (node.isArray) {
            node.members.forEach((member, index) => this.sync(stored, node, index));
            this.truncate(stored, node);
            return;
        }
        for (const key of new Set([...Object.keys(stored.members), ...Object.keys(node.members)])) {
            this.sync(stored, node, key);
        }
    }

    sync(stored, node, key) {
        const old = stored.members[key];
        const member = node.members[key];
        if (member === old) {
            return;
        }
        if (member === undefined) {
            delete stored.members[key];
            this.steps.push(['remove', [...node.path(), key]]);
        } else if (member instanceof Link && old !== undefined) {
            this.looseLinks.push({ node, key });
        } else if (isAlike(old, member)) {
            this.syncAll(old, member);
        } else {
            this.put(stored, node, key);
        }
    }

    truncate(stored, node) {
        while (stored.members.length > node.members.length) {
            stored.members.pop();
            this.steps.push(['remove', [...node.path(), String(stored.members.length)]]);
        }
    }

    put(stored, node, key) {
        const path = node.path();
        while (node.isArray && stored.members.length < key) {
            this.steps.push(['put', [...path, String(stored.members.length)], null]);
            stored.members.push(null);
        }
        this.steps.push(['put', [...path, String(key)], this.copy(stored, node, key)]);
    }

    // Copies a member into the stored save, and gives its JSON, with null in the place of a link.
    copy(stored, node, key) {
        const member = node.members[key];
        if (member instanceof Link) {
            this.looseLinks.push({ node, key });
        }
        if (!(member instanceof Node)) {
            stored.members[key] = member instanceof Link ? null : member;
            return stored.members[key];
        }
        const copy = new Node(stored, key, member.isArray);
        const json = member.isArray ? [] : Object.create(null);
        for (const inner of Object.keys(member.members)) {
            json[inner] = this.copy(copy, member, inner);
        }
        stored.members[key] = copy;
        this.looseLinks.push(...(this.linksTo.get(member) ?? []));
        return json;
    }
}

exports.Splicer = Splicer;
