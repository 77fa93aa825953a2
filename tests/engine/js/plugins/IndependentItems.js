// Each weapon or armor that the party gains is a copy, with an id from 3001 and a quality of its own.
// The copies are kept in the save.
'use strict';

(() => {
    const FIRST_ID = 3001;
    const { createGameObjects, makeSaveContents, extractSaveContents } = DataManager;
    const { gainItem } = Game_Party.prototype;

    function setCopies(table, copies) {
        table.length = FIRST_ID;
        table.push(...copies);
    }

    function makeCopy(original) {
        const table = DataManager.isWeapon(original) ? $dataWeapons : $dataArmors;
        const copy = JsonEx.makeDeepCopy(original);
        Object.assign(copy, { id: table.length, baseItemId: original.id, quality: 1 + Math.randomInt(100) });
        table.push(copy);
        return copy;
    }

    DataManager.isIndependent = item => DataManager.isWeapon(item) || DataManager.isArmor(item);

    DataManager.createGameObjects = function () {
        setCopies($dataWeapons, []);
        setCopies($dataArmors, []);
        createGameObjects.call(this);
    };

    DataManager.makeSaveContents = function () {
        const copies = { items: [], weapons: $dataWeapons.slice(FIRST_ID), armors: $dataArmors.slice(FIRST_ID) };
        return { ...makeSaveContents.call(this), ...copies };
    };

    DataManager.extractSaveContents = function (contents) {
        extractSaveContents.call(this, contents);
        setCopies($dataWeapons, contents.weapons ?? []);
        setCopies($dataArmors, contents.armors ?? []);
    };

    Game_Party.prototype.gainItem = function (item, amount, includeEquip) {
        if (!DataManager.isIndependent(item) || item.baseItemId) {
            gainItem.call(this, item, amount, includeEquip);
        } else if (amount > 0) {
            for (let made = 0; made < amount; made++) gainItem.call(this, makeCopy(item), 1);
        } else {
            const isCopy = held => held.baseItemId === item.id && kindOf(held) === kindOf(item);
            const copies = this.equipItems().filter(isCopy).slice(0, -amount);
            for (const copy of copies) gainItem.call(this, copy, -1);
            gainItem.call(this, item, amount + copies.length, includeEquip);
        }
    };
})();
