// <Passive State: 6> in an actor's note gives a state that is never saved and cannot be cured.
'use strict';

(() => {
    const passiveIds = actor => actor.actor().note.match(/<Passive State: (\d+)>/i) ? [Number(RegExp.$1)] : [];

    Game_Actor.prototype.states = function () {
        return [...new Set([...this._states, ...passiveIds(this)])].map(id => $dataStates[id]);
    };
})();
