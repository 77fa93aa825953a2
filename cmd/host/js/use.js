// Using an item as the item menu does.
'use strict';

const goods = require('./goods');
const { label, refusal, overriding } = require('./refusal');

const MENU_ITEM_TYPES = [1, 2];

// Scene_Item without its windows, with the item and the target chosen.
function sceneFor(item, target) {
    const scene = Object.create(Scene_Item.prototype);
    scene._actor = $gameParty.menuActor();
    scene.item = () => item;
    scene._actorWindow = { index: () => $gameParty.members().indexOf(target) };
    return scene;
}

// Why the menu would not offer the item, to follow its name; or null.
function objection(item) {
    if (!item) {
        return 'is not in the database';
    }
    if ($gameParty.numItems(item) < 1) {
        return 'is not in the bag';
    }
    if (!MENU_ITEM_TYPES.includes(item.itypeId)) {
        return 'is hidden from the menu';
    }
    const user = sceneFor(item, null).user();
    if (!user) {
        return 'cannot be used while nobody in the party can move';
    }
    return $gameParty.canUse(item) && user.canUse(item) ? null : 'cannot be used from the menu';
}

function actionFor(item) {
    const action = new Game_Action(sceneFor(item, null).user());
    action.setItemObject(item);
    return action;
}

function needsTarget(action) {
    return action.isForFriend() && !action.isForAll();
}

function itemOf(id) {
    const record = goods.recordOf('item', id);
    return record && (goods.fromBag(record) ?? record);
}

function judge({ id }) {
    const item = itemOf(id);
    const objected = objection(item);
    return { objection: objected, needsTarget: !objected && needsTarget(actionFor(item)) };
}

// Scene_ItemBase.determineItem, onActorOk and useItem.
function useItem({ id }, target) {
    const item = itemOf(id);
    const name = label('item', id);
    if (target && !$gameParty.members().includes(target)) {
        throw refusal`${target} is not in the party`;
    }
    const objected = objection(item);
    if (objected) {
        throw refusal`${name} ${objected}`;
    }
    const action = actionFor(item);
    if (!target && needsTarget(action)) {
        throw refusal`${name} is used on one member; say which`;
    }
    const scene = sceneFor(item, target);
    if (action.isForFriend() && !scene.canUse()) {
        throw refusal`${name} would have no effect`;
    }
    // A save does not hold a reserved event, so it would never run.
    let runsEvent = false;
    overriding($gameTemp, 'reserveCommonEvent', () => { runsEvent = true; }, () => {
        scene.user().useItem(item);
        scene.applyItem();
    });
    if (runsEvent) {
        throw refusal`${name} runs a common event, which only the game can do`;
    }
}

Object.assign(exports, { judge, useItem });
