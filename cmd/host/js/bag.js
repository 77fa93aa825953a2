// Gaining and losing gold and goods, and their prices.
'use strict';

const goods = require('./goods');
const { refusal, overriding, withRoomFor, expectValue } = require('./refusal');

// Each copy is a whole record in the save, so a mistyped count could make it unloadable.
const MOST_NEW_COPIES = 1000;

let newCopies = 0;

function startEdit() {
    newCopies = 0;
}

function gainGold({ value }) {
    withRoomFor(value, $gameParty, 'maxGold', () => $gameParty.gainGold(value - $gameParty.gold()));
    expectValue('gold', $gameParty.gold(), value);
}

// Game_Party.gainItem silently drops whatever is over the cap. This lets the job keep it.
function uncapped(records, job) {
    const { maxItems } = $gameParty;
    const stacks = records.filter(record => !goods.isCopy(record) && !goods.isOriginal(record));
    const lifted = record => (stacks.includes(record) ? Infinity : maxItems.call($gameParty, record));
    return overriding($gameParty, 'maxItems', lifted, job);
}

// Runs a job that may move these records into the bag, and refuses if one goes over its cap.
function withinCaps(records, { force, limits }, job) {
    const before = records.map(record => $gameParty.numItems(record));
    uncapped(records, job);
    records.forEach((record, i) => {
        const noun = goods.nounOf(record);
        const count = $gameParty.numItems(record);
        const cap = limits[noun] || $gameParty.maxItems(record);
        if (!force && count > before[i] && count > cap) {
            throw refusal`${record} would be ${count}, over the cap of ${cap}`.unless(noun);
        }
    });
}

function add(record, amount) {
    const noun = goods.nounOf(record);
    if (goods.isCopy(record)) {
        throw refusal`${noun} ${record.id} is one particular copy; for another, add ${noun} ${goods.baseOf(record)}`;
    }
    if (goods.isOriginal(record)) {
        newCopies += amount;
    }
    if (newCopies > MOST_NEW_COPIES) {
        throw refusal`each ${noun} in this game is a record in the save, and one edit adds at most ${MOST_NEW_COPIES}`;
    }
    $gameParty.gainItem(record, amount, false);
}

function remove(record, amount) {
    const copies = goods.copiesOf(record).slice(0, amount);
    for (const copy of copies) {
        $gameParty.gainItem(copy, -1, false);
    }
    if (amount > copies.length) {
        $gameParty.gainItem(record, copies.length - amount, false);
    }
}

// What the members wear of a record, once for each slot.
function wornOf(record) {
    return $gameParty.members()
        .flatMap(actor => actor?.equips() ?? [])
        .filter(worn => worn === record || goods.isCopyOf(worn, record));
}

// Empties the bag of the record, and then takes so many off the members, or all for null.
function strip(record, amount) {
    const held = goods.countOf(record);
    const worn = wornOf(record);
    if (amount > worn.length) {
        throw refusal`the party has only ${held + worn.length} of ${record}, counting what is worn`;
    }
    remove(record, held);
    const taken = worn.slice(0, amount ?? worn.length);
    const wearers = $gameParty.members().filter(actor => actor?.equips().some(gear => taken.includes(gear)));
    for (const gear of taken) {
        $gameParty.gainItem(gear, -1, true);
    }
    // Game_Party.discardMembersEquip leaves HP over its new maximum until the next refresh.
    wearers.forEach(actor => actor.refresh());
    expectValue(refusal`the number worn of ${record}`, wornOf(record).length, worn.length - taken.length);
}

function gainItem({ table, id, value, includeEquip }) {
    const record = goods.recordOf(table, id);
    if (!record) {
        throw refusal`${table} ${id} does not exist, so the game has no call for it`.unless('stock');
    }
    // JSON has null for minus infinity.
    const strips = includeEquip && (value === null || value < 0);
    const change = value - goods.countOf(record);
    uncapped([record], () => {
        if (strips) {
            strip(record, value === null ? null : -value);
        } else if (change > 0) {
            add(record, change);
        } else {
            remove(record, -change);
        }
    });
    expectValue(record, goods.countOf(record), strips ? 0 : value);
}

// Window_ShopBuy.price, in a shop that has this alone at its usual price.
function buyingPrice(record) {
    const list = Object.create(Window_ShopBuy.prototype);
    const type = ['item', 'weapon', 'armor'].indexOf(goods.nounOf(record));
    list._shopGoods = [[type, record.id, 0, 0]];
    list.makeItemList();
    return list._data.includes(record) ? list.price(record) : NaN;
}

// Scene_Shop.sellingPrice, if Window_ShopSell would let it be chosen.
function sellingPrice(record) {
    const shop = Object.create(Scene_Shop.prototype);
    shop._item = record;
    return Object.create(Window_ShopSell.prototype).isEnabled(record) ? shop.sellingPrice() : NaN;
}

// Copies differ in price, so these are the ones that `remove` would take.
function proceeds(record, count) {
    const copies = goods.copiesOf(record).slice(0, count);
    const rest = count > copies.length ? (count - copies.length) * sellingPrice(record) : 0;
    return copies.reduce((sum, copy) => sum + sellingPrice(copy), rest);
}

function price({ table, id, count }) {
    const record = goods.recordOf(table, id);
    if (!record) {
        return null;
    }
    return count > 0 ? count * buyingPrice(record) : proceeds(record, -count);
}

Object.assign(exports, { startEdit, gainGold, gainItem, withinCaps, price });
