// Items, weapons and armors. Some games make each one that the party gains an independent copy:
// a record of its own, which names its original.
'use strict';

const MOST_GENERATIONS = 64;

function recordOf(noun, id) {
    const tables = { item: $dataItems, weapon: $dataWeapons, armor: $dataArmors };
    return tables[noun]?.[id] ?? null;
}

function nounOf(record) {
    if (DataManager.isWeapon(record)) {
        return 'weapon';
    }
    return DataManager.isArmor(record) ? 'armor' : 'item';
}

function isCopy(record) {
    return Boolean(record.baseItemId) && record.baseItemId !== record.id;
}

// Whether gaining this record makes a copy of it.
function isOriginal(record) {
    return !isCopy(record) && Boolean(DataManager.isIndependent?.(record));
}

// The id of the database's record that a copy comes from, or 0. A copy can be made from a copy.
function baseOf(record) {
    let base = 0;
    let copy = record;
    for (let generation = 0; copy && isCopy(copy) && generation < MOST_GENERATIONS; generation++) {
        base = Number(copy.baseItemId);
        copy = recordOf(nounOf(copy), base);
    }
    return base;
}

function isCopyOf(record, original) {
    return baseOf(record) === original.id && nounOf(record) === nounOf(original);
}

function isUnchanged(copy, original) {
    return !copy.boostCount && copy.name === original.name && String(copy.params) === String(original.params);
}

// Those in the bag, in the order in which to spend them: the newest first, and upgraded ones last.
function copiesOf(original) {
    if (!isOriginal(original)) {
        return [];
    }
    const noun = nounOf(original);
    const copies = Object.keys($gameParty.itemContainer(original))
        .map(id => recordOf(noun, id))
        .filter(record => isCopyOf(record, original) && $gameParty.numItems(record) > 0)
        .reverse();
    return [
        ...copies.filter(copy => isUnchanged(copy, original)),
        ...copies.filter(copy => !isUnchanged(copy, original)),
    ];
}

// An original counts its copies too.
function countOf(record) {
    return $gameParty.numItems(record) + copiesOf(record).length;
}

// What naming a record takes from the bag, or null.
function fromBag(record) {
    return copiesOf(record)[0] ?? ($gameParty.numItems(record) > 0 ? record : null);
}

Object.assign(exports, { recordOf, nounOf, isCopy, isOriginal, baseOf, isCopyOf, copiesOf, countOf, fromBag });
