// What loading and the map's start changed, and an edit must therefore carry into the file.
//
// The game makes those changes again on each load, so most can stay out. But it may not repeat them
// on an actor that an edit has changed: HP that it lowered would be back after a level up. So such
// an actor is written whole, and with it the bag, where the start puts gear that it takes off.

const { Node } = require('./snapshot');

// What Game_Actor itself keeps. A change to anything else, such as a cache, is written alone.
const ACTOR_FIELDS = new Set([
    '_name', '_classId', '_level', '_exp', '_hp', '_mp', '_tp', '_skills', '_states', '_equips',
    '_paramPlus', '_buffs',
]);
const BAGS = { item: '_items', weapon: '_weapons', armor: '_armors' };

function membersOf(node) {
    return node instanceof Node ? Object.keys(node.members).map((key) => node.find(key)) : [];
}

function gearOf(actor) {
    return membersOf(actor?.find?.('_equips'))
        .map((slot) => ({ bag: BAGS[slot?.find?.('_dataClass')], id: slot?.find?.('_itemId') }))
        .filter((gear) => gear.bag && gear.id);
}

function isSameGear(one, other) {
    return one.bag === other.bag && one.id === other.id;
}

// Each of the others cancels one piece.
function without(pieces, others) {
    const left = [...pieces];
    for (const other of others) {
        const place = left.findIndex((gear) => isSameGear(gear, other));
        if (place >= 0) {
            left.splice(place, 1);
        }
    }
    return left;
}

function countIn(save, gear) {
    return Number(save.find('party', gear.bag, gear.id) ?? 0);
}

// What actors wear in the file, and the game has put in the bag: {actor, bag, id, isExact}. It is
// not exact if the bag has gained more or less than was taken off.
function findReleased(stored, started) {
    const takenOff = membersOf(stored.find('actors', '_data')).flatMap((wearer, actor) => {
        const worn = gearOf(started.find('actors', '_data', actor));
        return without(gearOf(wearer), worn).map((gear) => ({ actor, ...gear }));
    });
    return takenOff.flatMap((gear) => {
        const gained = countIn(started, gear) - countIn(stored, gear);
        const isExact = gained === takenOff.filter((other) => isSameGear(gear, other)).length;
        return gained > 0 ? [{ ...gear, isExact }] : [];
    });
}

class Carrier {
    // Takes the snapshot before any edit.
    constructor(stored, snapshot) {
        this.stored = stored;
        this.snapshot = snapshot;
        this.released = findReleased(stored, snapshot.root);
    }

    write(changes, splicer) {
        const actors = this.changedActors(changes);
        const bags = Object.values(BAGS).flatMap((bag) => this.bagNodes(bag));
        const isBag = (member) => bags.includes(member);
        const changesBag = changes.some(({ node, key }) => isBag(node) || isBag(node.members[key]));
        if (actors.size === 0 && !(changesBag && this.released.length > 0)) {
            changes.forEach((change) => splicer.writeChange(change));
            return;
        }
        for (const gear of this.released.filter((other) => !this.canLeaveOut(other))) {
            actors.add(gear.actor);
        }
        this.released = this.released.filter((gear) => !actors.has(gear.actor));

        // The game will put the rest in the bag again, so the file's bag must not have it.
        this.addReleased(-1);
        changes.forEach((change) => splicer.writeChange(change));
        const whole = [...[...actors].flatMap((id) => this.actorNodes(id)), ...bags];
        [...whole, ...this.grownLists()].forEach((node) => splicer.writeWhole(node));
        this.addReleased(+1);
    }

    actorNodes(id) {
        return this.snapshot.nodesOf(this.snapshot.contents.actors?._data?.[id]);
    }

    bagNodes(bag) {
        return this.snapshot.nodesOf(this.snapshot.contents.party?.[bag]);
    }

    changedActors(changes) {
        const { root } = this.snapshot;
        const ids = new Map(membersOf(root.find('actors', '_data')).map((node, id) => [node, id]));
        const isStored = (id) => this.stored.find('actors', '_data', id) instanceof Node;
        const storedParty = membersOf(this.stored.find('party', '_actors'));
        const party = root.find('party', '_actors');
        const actors = new Set();
        for (const change of changes) {
            let { node, key } = change;
            const member = node.members[key];
            if (member instanceof Node && ids.has(member)) {
                actors.add(ids.get(member));
            }
            if (node === party && !storedParty.includes(member) && !isStored(member)) {
                actors.add(member);
            }
            while (node.parent && !ids.has(node)) {
                ({ parent: node, key } = node);
            }
            if (ids.has(node) && (ACTOR_FIELDS.has(key) || !isStored(ids.get(node)))) {
                actors.add(ids.get(node));
            }
        }
        return actors;
    }

    canLeaveOut(gear) {
        const count = this.released.filter((other) => isSameGear(gear, other)).length;
        return gear.isExact && countIn(this.snapshot.root, gear) >= count;
    }

    addReleased(amount) {
        for (const { bag, id } of this.released) {
            for (const { members } of this.bagNodes(bag)) {
                members[id] = (members[id] ?? 0) + amount;
                if (members[id] === 0) {
                    delete members[id];
                }
            }
        }
    }

    // An actor or a bag may name records that the game added to a list of its own as it loaded.
    grownLists() {
        return Object.values(this.snapshot.root.members)
            .filter((node) => node instanceof Node && node.isArray)
            .filter((list) => list.size > membersOf(this.stored.find(list.key)).length);
    }
}

exports.Carrier = Carrier;
