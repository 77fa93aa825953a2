// A battle in turns. An actor who is not on auto-battle waits for ever, since there is no input.
'use strict';

const RESULT = { VICTORY: 0, ESCAPE: 1, DEFEAT: 2 };

// By code. A troop's pages skip every other command.
const TROOP_COMMANDS = {
    335: index => $gameTroop.members()[index].appear(),
    340: () => BattleManager.abort(),
    355: script => eval(script),
};

// Only a page that names one turn ever runs.
function runTroopPages() {
    for (const { conditions, list } of $gameTroop.troop().pages) {
        if (!conditions.turnValid || conditions.turnA !== $gameTroop.turnCount()) continue;
        for (const { code, parameters } of list) TROOP_COMMANDS[code]?.(...parameters);
    }
}

window.BattleManager = {
    setup(troopId) {
        Object.assign(this, { _phase: 'init', _queue: [], _subject: null, _action: null, _targets: [] });
        $gameTroop.setup(troopId);
    },

    startBattle() {
        this._phase = 'start';
        $gameParty.onBattleStart();
        $gameTroop.onBattleStart();
    },

    isBattleTest: () => false,
    isTpb: () => MZ && $dataSystem.battleSystem > 0,

    isInputting() {
        return this._phase === 'input';
    },

    allBattleMembers() {
        return [...$gameParty.members(), ...$gameTroop.members()];
    },

    abort() {
        this._phase = 'aborting';
    },

    update() {
        if (this._phase === 'start') this.startInput();
        else if (this._phase === 'turn') this.updateTurn();
        else if (this._phase === 'action') this.updateAction();
        else if (this._phase === 'aborting') this.endBattle(RESULT.ESCAPE);
        else if (this._phase === 'battleEnd') SceneManager.goto($gameParty.isAllDead() ? Scene_Gameover : Scene_Map);
    },

    startInput() {
        this._phase = 'input';
        runTroopPages();
        if (this.isInputting() && !$gameParty.members().some(actor => actor.canInput())) this.startTurn();
    },

    startTurn() {
        this._phase = 'turn';
        $gameTroop.increaseTurn();
        this._queue = this.allBattleMembers().filter(battler => battler.canMove());
        for (const battler of this._queue) battler.makeActions();
        this._queue.sort((a, b) => b._speed - a._speed);
    },

    updateTurn() {
        if ($gameParty.isAllDead()) return this.processDefeat();
        if ($gameTroop.isAllDead()) return this.processVictory();
        this._subject = this._queue.shift();
        if (!this._subject) return this.endTurn();
        if (this._subject.canMove() && this._subject.currentAction()) this.startAction();
    },

    startAction() {
        this._phase = 'action';
        this._action = this._subject.currentAction();
        this._targets = this._action.makeTargets();
        this._subject.useItem(this._action.item());
    },

    updateAction() {
        if (this._targets.length > 0) this._action.apply(this._targets.shift());
        else this._phase = 'turn';
    },

    endTurn() {
        this._phase = 'start';
        for (const battler of this.allBattleMembers()) battler.onTurnEnd();
    },

    processVictory() {
        this.endBattle(RESULT.VICTORY);
    },

    processDefeat() {
        this.endBattle(RESULT.DEFEAT);
    },

    endBattle() {
        this._phase = 'battleEnd';
    },
};
