// Whoever joins shares one object with the leader, so an MV save gets an @r. It counts the recruits.
'use strict';

(() => {
    const { addActor } = Game_Party.prototype;
    Game_Party.prototype.addActor = function (id) {
        addActor.call(this, id);
        const leader = this.leader();
        if (!leader._banner) leader._banner = { recruits: 0 };
        leader._banner.recruits++;
        $gameActors.actor(id)._banner = leader._banner;
    };
})();
