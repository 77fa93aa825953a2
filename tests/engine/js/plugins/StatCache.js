// Parameters are kept in the battler, and so in the save, until the next refresh.
'use strict';

(() => {
    const { param, refresh } = Game_BattlerBase.prototype;

    Game_BattlerBase.prototype.param = function (id) {
        if (!this._paramCache) this._paramCache = {};
        if (!(id in this._paramCache)) this._paramCache[id] = param.call(this, id);
        return this._paramCache[id];
    };

    Game_BattlerBase.prototype.refresh = function () {
        delete this._paramCache;
        refresh.call(this);
    };
})();
