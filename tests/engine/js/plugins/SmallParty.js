// Only two members fight.
'use strict';

Game_Party.prototype.maxBattleMembers = () => 2;
