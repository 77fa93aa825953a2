// A new level fills HP and MP.
'use strict';

(() => {
    const { levelUp } = Game_Actor.prototype;
    Game_Actor.prototype.levelUp = function () {
        levelUp.call(this);
        this._hp = this.mhp;
        this._mp = this.mmp;
    };
})();
