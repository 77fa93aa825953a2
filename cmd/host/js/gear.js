// Changing equipment, as strictly as the equipment menu.
'use strict';

const goods = require('./goods');
const { label, traitHolder, refusal, overriding } = require('./refusal');

const TRAIT_EQUIP_LOCK = 53;
const TRAIT_EQUIP_SEAL = 54;

function slotName(actor, slot) {
    const type = actor.equipSlots()[slot];
    return $dataSystem.equipTypes[type] ? refusal`${label('equipment type', type)} slot` : refusal`slot ${slot + 1}`;
}

function closedSlot(actor, slot) {
    const type = actor.equipSlots()[slot];
    const sealed = !actor.isEquipTypeLocked(type) && actor.isEquipTypeSealed(type);
    const code = sealed ? TRAIT_EQUIP_SEAL : TRAIT_EQUIP_LOCK;
    const holder = traitHolder(actor, code, type);
    const closed = refusal`${actor}'s ${slotName(actor, slot)} is ${sealed ? 'sealed' : 'locked'}`;
    return holder ? refusal`${closed} by ${holder}` : closed;
}

function fitsSlot(actor, slot, gear) {
    return !gear || gear.etypeId === actor.equipSlots()[slot];
}

// Why the menu would not put this gear in this slot, or with null empty it; or null.
function objection(actor, slot, gear) {
    if (!fitsSlot(actor, slot, gear)) {
        return refusal`${gear} does not go in ${actor}'s ${slotName(actor, slot)}`;
    }
    const unfit = gear && !actor.canEquip(gear);
    if (unfit && DataManager.isWeapon(gear) && !actor.isEquipWtypeOk(gear.wtypeId)) {
        return refusal`${actor} cannot equip the type ${label('weapon type', gear.wtypeId)}`;
    }
    if (unfit && DataManager.isArmor(gear) && !actor.isEquipAtypeOk(gear.atypeId)) {
        return refusal`${actor} cannot equip the type ${label('armor type', gear.atypeId)}`;
    }
    if (!actor.isEquipChangeOk(slot)) {
        return closedSlot(actor, slot);
    }
    return unfit ? refusal`${actor} cannot equip ${gear}` : null;
}

// `method` is changeEquip, which trades with the bag, or forceChangeEquip, which does not.
function wear(actor, slot, gear, force, method) {
    if (slot >= actor.equips().length) {
        throw refusal`${actor} has no slot ${slot + 1}`;
    }
    const objected = objection(actor, slot, gear);
    // Game_Actor.changeEquip would lose gear that is for another slot, so that is never forced.
    if (objected && !(force && fitsSlot(actor, slot, gear))) {
        throw objected;
    }
    const old = actor._equips[slot];
    if (old?.itemId() && !old.isNull() && !old.object() && !force) {
        const noun = old.isWeapon() ? 'weapon' : 'armor';
        throw refusal`the slot holds ${noun} ${old.itemId()}, which is not in the database and would be discarded`
            .unless('force');
    }
    const change = () => actor[method](slot, gear);
    if (objected && gear) {
        const { canEquip } = actor;
        overriding(actor, 'canEquip', other => other === gear || canEquip.call(actor, other), change);
    } else {
        change();
    }
    if ((actor.equips()[slot] ?? null) !== gear) {
        throw gear ? refusal`${gear} would come straight off again`
            : refusal`the game does not let ${actor}'s ${slotName(actor, slot)} be empty`;
    }
}

// The record that a request names, or null to empty the slot.
function gearOf({ table, id }) {
    const record = goods.recordOf(table, id);
    if (id !== 0 && !record) {
        throw refusal`${label(table, id)} is not in the database`;
    }
    return id === 0 ? null : record;
}

function changeEquip(request, actor) {
    const { table, id, slot, force } = request;
    const named = gearOf(request);
    const gear = named && goods.fromBag(named);
    if (named && !gear) {
        throw refusal`${named} is not in the bag; add it first with '${table} ${id} +1'`;
    }
    wear(actor, slot, gear, force, 'changeEquip');
}

function clearEquipments({ force }, actor) {
    actor.clearEquipments();
    for (let slot = 0; force && slot < actor.equipSlots().length; slot++) {
        if (actor.equips()[slot]) {
            wear(actor, slot, null, force, 'changeEquip');
        }
    }
}

function optimizeEquipments(request, actor) {
    actor.optimizeEquipments();
}

// Window_EquipItem.updateHelp. The caller puts the actor back.
function tryOn(request, actor) {
    wear(actor, request.slot, gearOf(request), request.force, 'forceChangeEquip');
}

function judge(request, actor) {
    return objection(actor, request.slot, gearOf(request));
}

Object.assign(exports, { changeEquip, clearEquipments, optimizeEquipments, tryOn, judge });
