// The requests of live/actions.c: editing by the game's own calls.
'use strict';

const bag = require('./bag');
const facts = require('./facts');
const formation = require('./formation');
const game = require('./game');
const gear = require('./gear');
const goods = require('./goods');
const growth = require('./growth');
const patch = require('./patch');
const use = require('./use');
const { refusal, refusable } = require('./refusal');
const { undisturbed } = require('./scratch');

// By the engine's method. Each takes the request, and the actor that it names or null.
const actions = {
    ...growth,
    ...formation,
    gainGold: bag.gainGold,
    gainItem: bag.gainItem,
    useItem: use.useItem,
    changeEquip: gear.changeEquip,
    clearEquipments: gear.clearEquipments,
    optimizeEquipments: gear.optimizeEquipments,
    reviveBattleMembers: () => $gameParty.reviveBattleMembers(),
};

// The game builds an actor when it is first asked for.
function actorOf({ actor: id, action }) {
    const actor = id === 0 ? null : $gameActors.actor(id);
    if (id !== 0 && !actor && action !== 'removeActor') {
        throw refusal`actor ${id} does not exist`;
    }
    return actor;
}

// A list asks about each of its entries on every key, so answers are kept until the game changes.
const answers = new Map();
game.onLoaded(() => answers.clear());

function apply(request) {
    answers.clear();
    if (request.isFirst) {
        patch.begin();
        bag.startEdit();
    }
    game.seed();
    const wasAllDead = $gameParty.isAllDead();
    const actor = actorOf(request);
    const perform = () => actions[request.action](request, actor);
    if (request.action === 'gainItem') {
        perform();
    } else {
        // Any refresh can send what the actor wears to the bag.
        const traded = [...actor?.equips() ?? [], goods.recordOf(request.table, request.id)];
        bag.withinCaps(traded.filter(Boolean), request, perform);
    }
    if (!request.force && !wasAllDead && $gameParty.isAllDead()) {
        throw refusal`nobody in the party would be alive, and the game would be over as it loads`.unless('force');
    }
}

function tryOn(request) {
    const actor = actorOf(request);
    gear.tryOn(request, actor);
    return { actor: facts.describeActor(actor) };
}

// A question leaves the game as it was.
function question(handler) {
    return request => {
        const key = JSON.stringify(request);
        if (!answers.has(key)) {
            answers.set(key, undisturbed(() => refusable(handler)(request)));
        }
        return answers.get(key);
    };
}

exports.requests = {
    apply: refusable(apply),
    tryOn: question(tryOn),
    judgeGear: question(request => ({ refusal: gear.judge(request, actorOf(request)) })),
    judgeUse: question(use.judge),
    price: question(request => ({ price: bag.price(request) })),
};
