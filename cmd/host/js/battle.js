// One auto-battle in the game's own Scene_Battle. The scene and the battle manager run every frame. What only
// shows the battle is cut short, and the sprites and windows run only while the battle seems to wait for them.
/* global $dataTroops, $gameMessage, $gameParty, $gameTroop, BattleManager, Game_Action, Game_Actor */
/* global Game_Message, Scene_Battle, Scene_Gameover, Scene_Map, SceneManager */

const { nothing } = require('./absorber');
const { allowBlankEnemies, spareBattle, wrap } = require('./engine');
const errors = require('./errors');
const game = require('./game');

// While nothing happens, one frame in this many updates the sprites and windows.
const FRAMES_PER_DISPLAY = 16;
// After so many frames in which nothing happens, each one does.
const SLOW_FRAMES = 1200;
const STALLED_FRAMES = 3600;
// Some time-progress systems count no turns.
const MOST_ACTIONS_PER_TURN = 50;
// A party that is free to act may still be too slow, or be stunned first, but hardly in more turns than this.
const MOST_MISSED_TURNS = 20;
// Reporting renews the time limit: a long battle is not a script that hangs.
const ACTIONS_PER_REPORT = 20;
// What BattleManager.endBattle is told.
const OUTCOMES = ['win', 'draw', 'loss'];

let staged = null;
let result = null;
let actions = 0;
let partyActed = false;
let partyChances = 0;
let applied = 0;
let hits = 0;
let idleFrames = 0;
let baseSpeed = null;
const fallen = new Set();

// A time-progress battle counts the turns that have ended, and any other those that have begun.
const turnsBegun = () => $gameTroop.turnCount() + (BattleManager.isTpb?.() ? 1 : 0);

function report(outcome) {
    const members = $gameParty.battleMembers().map(actor => ({
        id: actor.actorId(),
        name: actor.name(),
        level: actor.level,
        hp: actor.hp,
        mhp: actor.mhp,
        fell: fallen.has(actor) || actor.isDead(),
    }));
    return { outcome, turns: turnsBegun(), members, actions, hits };
}

// The party is read before the end is processed, which may heal it. A plugin may bring on another wave instead.
function watchEnd(name, outcome, isOver) {
    wrap(BattleManager, name, proceed => {
        const before = result ?? report(outcome);
        proceed();
        if (result || isOver()) {
            result = before;
        }
    });
}

function watchBattle() {
    wrap(BattleManager, 'startAction', proceed => {
        actions++;
        if (actions % ACTIONS_PER_REPORT === 0) {
            host.progress(actions, 0);
        }
        idleFrames = 0;
        return proceed();
    });
    wrap(Game_Action.prototype, 'apply', function (proceed, target) {
        proceed();
        applied++;
        partyActed = partyActed || this.subject().isActor();
        idleFrames = 0;
        if (target.result().isHit() && target.isActor() !== this.subject().isActor()) {
            hits++;
        }
    });
    wrap(Game_Actor.prototype, 'die', function (proceed) {
        fallen.add(this);
        return proceed();
    });
    watchEnd('processVictory', 'win', () => $gameTroop.isAllDead());
    watchEnd('processDefeat', 'loss', () => $gameParty.isAllDead());
    wrap(BattleManager, 'endBattle', (proceed, code) => {
        result = result ?? { ...report(OUTCOMES[code] ?? 'draw'), aborted: code === 1 };
    });
}

// What a player does who only presses OK.
function dismissMessage() {
    if ($gameMessage.isBusy()) {
        if ($gameMessage.isChoice()) {
            $gameMessage.onChoice(Math.max($gameMessage.choiceDefaultType(), 0));
        }
        $gameMessage.clear();
    }
}

function automate() {
    Game_Actor.prototype.isAutoBattle = () => true;
    Game_Message.prototype.add = nothing;
    wrap(BattleManager, 'update', proceed => {
        proceed();
        dismissMessage();
    });
}

// Each battler asks for the party's speed in each frame of a time-progress battle.
function shareBaseSpeed() {
    wrap($gameParty, 'tpbBaseSpeed', proceed => {
        baseSpeed = baseSpeed ?? proceed();
        return baseSpeed;
    });
}

function drainLog(log) {
    while (log._methods.length > 0) {
        log.callNextMethod();
    }
    log._waitCount = 0;
    log._waitMode = '';
}

function cutDisplay(scene) {
    spareBattle(scene);
    wrap(scene, 'updateChildren', proceed => {
        drainLog(scene._logWindow);
        if (showsFrame()) {
            proceed();
        }
    });
}

function showsFrame() {
    return idleFrames > SLOW_FRAMES || idleFrames % FRAMES_PER_DISPLAY === FRAMES_PER_DISPLAY - 1;
}

// Runs up to the moment before the scene starts.
function createScene() {
    SceneManager._scene = null;
    SceneManager._stack = [Scene_Map];
    const scene = new Scene_Battle();
    const { isReady } = scene;
    let ready = false;
    scene.isReady = () => {
        ready = isReady.call(scene);
        return false;
    };
    SceneManager._nextScene = scene;
    game.until(() => ready);
    delete scene.isReady;
    return scene;
}

// Does what is the same for every battle, ahead of the checkpoint. That uses up the game that is loaded.
function stage({ troop, level }) {
    if (staged) {
        if (staged.troop !== troop || staged.level !== level) {
            throw new Error('the game must be loaded again for another troop or level');
        }
        return;
    }
    if (!$dataTroops[troop]) {
        throw new Error(`there is no troop ${troop}`);
    }
    for (const actor of level > 0 ? $gameParty.allMembers() : []) {
        actor.changeLevel(level, false);
        actor.recoverAll();
    }
    if ($gameParty.isAllDead() || $gameParty.battleMembers().length === 0) {
        throw new Error('nobody in the party can fight');
    }
    if (SceneManager._scene) {
        SceneManager._nextScene = new Scene_Battle();
        errors.guard(game.closeScene);
    }
    $gameMessage.clear();
    automate();
    watchBattle();
    allowBlankEnemies();
    shareBaseSpeed();
    staged = { troop, level, scene: null };
}

// MurmurHash3's finalizer: our dice start alike for seeds that are close.
function scramble(seed) {
    let bits = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 2) + 1;
}

// Sets the battle up as Battle Processing does: it may be lost, and cannot be fled. Gives whether that can
// serve for every seed, which it cannot if dice make the enemies, as with random levels.
// The host calls this after going back to the checkpoint, and moves the checkpoint here if it gives true.
function advance({ troop, seed }) {
    if (staged.scene) {
        return false;
    }
    game.seed(scramble(~seed));
    const isRandom = game.rollsDice(() => BattleManager.setup(troop, false, true));
    if ($gameTroop.members().length === 0) {
        throw new Error('the troop has no enemies');
    }
    game.seed();
    staged.scene = createScene();
    return !isRandom;
}

function stallCause() {
    if (BattleManager.isInputting()) {
        return 'it waits for the player, even on auto-battle';
    }
    return $gameTroop.isEventRunning() ? 'an event never ends' : `its phase stays "${BattleManager._phase}"`;
}

function runFrame(scene) {
    const turn = $gameTroop.turnCount();
    baseSpeed = null;
    if (showsFrame()) {
        game.step();
    } else {
        game.stepScene();
    }
    dismissMessage();
    idleFrames++;
    if (turn !== $gameTroop.turnCount()) {
        idleFrames = 0;
        partyChances += $gameParty.battleMembers().some(actor => actor.canMove()) ? 1 : 0;
    }
    const next = SceneManager._nextScene ?? SceneManager._scene;
    if (result) {
        return;
    }
    if (next instanceof Scene_Gameover) {
        result = report('loss');
    } else if (next !== scene) {
        throw new Error(`the game leaves the battle for ${next?.constructor.name ?? 'the desktop'}`);
    } else if (idleFrames > STALLED_FRAMES) {
        throw new Error(`the battle stalls in turn ${turn}: ${stallCause()}`);
    }
}

// A battle may be decided without a hit, as when the enemy runs away. Without an action it tells nothing.
function checkFought() {
    if (actions === 0) {
        throw new Error(result.aborted ? 'an event ends the battle before anyone acts' : 'nobody acts in the battle');
    }
    if (!partyActed && partyChances > MOST_MISSED_TURNS) {
        throw new Error('the party never acts on auto-battle');
    }
    if (applied === 0 || (hits === 0 && result.outcome === 'draw' && !result.aborted)) {
        throw new Error('no action lands in the battle');
    }
}

function fight({ seed, turns }) {
    game.seed(scramble(seed));
    const { scene } = staged;
    cutDisplay(scene);
    game.until(() => scene.isActive());
    scene._fadeDuration = 0;
    while (!result) {
        runFrame(scene);
        if (!result && (turnsBegun() > turns || actions > turns * MOST_ACTIONS_PER_TURN)) {
            result = { ...report('draw'), turns };
        }
    }
    checkFought();
    return result;
}

// Says where the game's scripts threw.
const explained = serve => request => {
    try {
        return serve(request);
    } catch (error) {
        throw new Error(errors.explain(error));
    }
};

exports.stage = explained(stage);
exports.advance = explained(advance);
exports.requests = { battle: explained(fight) };
