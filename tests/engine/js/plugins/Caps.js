// Lower caps on gold, items, levels and TP.
'use strict';

Game_Party.prototype.maxGold = () => 5000;
Game_Party.prototype.maxItems = () => 10;
Game_Actor.prototype.maxLevel = () => 20;
Game_BattlerBase.prototype.maxTp = () => 50;
