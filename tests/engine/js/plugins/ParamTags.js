// <ATK Bonus: 20> in the note of a weapon, an armor or an enemy adds to that parameter.
'use strict';

(() => {
    const { start } = Scene_Boot.prototype;
    Scene_Boot.prototype.start = function () {
        for (const record of [...$dataWeapons, ...$dataArmors, ...$dataEnemies]) {
            if (record?.note.match(/<(\w+) Bonus: (\d+)>/i)) {
                record.params[PARAM_NAMES.param.indexOf(RegExp.$1.toLowerCase())] += Number(RegExp.$2);
            }
        }
        start.call(this);
    };
})();
