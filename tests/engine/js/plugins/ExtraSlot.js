// A second accessory slot, which actors from older saves get when they are first asked.
'use strict';

(() => {
    const ACCESSORY = 5;
    const { equipSlots, equips } = Game_Actor.prototype;

    Game_Actor.prototype.equipSlots = function () {
        return [...equipSlots.call(this), ACCESSORY];
    };

    Game_Actor.prototype.equips = function () {
        while (this._equips.length < $dataSystem.equipTypes.length) this._equips.push(new Game_Item());
        return equips.call(this);
    };
})();
