// The screens that a player goes through. They draw nothing.
'use strict';

class Scene_Base extends Initialized {
    create() {}

    isReady() {
        return true;
    }

    start() {
        this._started = true;
    }

    isStarted() {
        return Boolean(this._started);
    }

    isActive() {
        return this.isStarted();
    }

    isBusy() {
        return false;
    }

    update() {
        this.updateChildren();
    }

    updateChildren() {}

    stop() {}

    terminate() {}
}

class Scene_Boot extends Scene_Base {
    create() {
        DataManager.loadDatabase();
    }

    isReady() {
        return DataManager.isDatabaseLoaded();
    }

    start() {
        super.start();
        if ($dataSystem.startMapId === 0) throw new Error("Player's starting position is not set");
        DataManager.setupNewGame();
        SceneManager.goto(Scene_Title);
    }
}

class Scene_Title extends Scene_Base {
    commandNewGame() {
        DataManager.setupNewGame();
        SceneManager.goto(Scene_Map);
    }
}

class Scene_Load extends Scene_Base {
    onLoadSuccess() {
        this.reloadMapIfUpdated();
        SceneManager.goto(Scene_Map);
        this._loadSuccess = true;
    }

    reloadMapIfUpdated() {
        if ($gameSystem.versionId() === $dataSystem.versionId) return;
        $gamePlayer.reserveTransfer($gameMap.mapId(), $gamePlayer.x, $gamePlayer.y, 0, 0);
        $gamePlayer.requestMapReload();
    }

    terminate() {
        if (this._loadSuccess) $gameSystem.onAfterLoad();
    }
}

class Scene_Map extends Scene_Base {
    create() {
        DataManager.loadMapData($gamePlayer.isTransferring() ? $gamePlayer.newMapId() : $gameMap.mapId());
    }

    isReady() {
        if (!DataManager.isMapLoaded()) return false;
        this.onMapLoaded();
        return true;
    }

    onMapLoaded() {
        $gamePlayer.performTransfer();
    }
}

class Scene_Gameover extends Scene_Base {}

class Scene_Battle extends Scene_Base {
    create() {
        this._logWindow = { _methods: [] };
        this._statusWindow = {};
        this._spriteset = {};
    }

    update() {
        BattleManager.update();
        super.update();
    }

    start() {
        super.start();
        BattleManager.startBattle();
    }

    terminate() {
        $gameParty.onBattleEnd();
        $gameTroop.onBattleEnd();
    }
}

// Whoever drives it supplies item() and _actorWindow, as the menu's windows would.
class Scene_ItemBase extends Scene_Base {
    action() {
        const action = new Game_Action(this.user());
        action.setItemObject(this.item());
        return action;
    }

    itemTargetActors() {
        const action = this.action();
        if (!action.isForFriend()) return [];
        return action.isForAll() ? $gameParty.members() : [$gameParty.members()[this._actorWindow.index()]];
    }

    isItemEffectsValid() {
        return this.itemTargetActors().some(target => this.action().testApply(target));
    }

    canUse() {
        return Boolean(this.user()?.canUse(this.item())) && this.isItemEffectsValid();
    }

    applyItem() {
        const action = this.action();
        for (const target of this.itemTargetActors()) {
            for (let hit = 0; hit < action.numRepeats(); hit++) action.apply(target);
        }
        action.applyGlobal();
    }

    useItem() {
        this.user().useItem(this.item());
        this.applyItem();
    }
}

class Scene_Item extends Scene_ItemBase {
    user() {
        const members = $gameParty.movableMembers();
        const best = Math.max(...members.map(actor => actor.pha));
        return members.find(actor => actor.pha === best);
    }
}

class Scene_Shop extends Scene_Base {
    sellingPrice() {
        return Math.floor(this._item.price / 2);
    }
}

Object.assign(window, { Scene_Base, Scene_Boot, Scene_Title, Scene_Load, Scene_Map, Scene_Battle,
    Scene_Gameover, Scene_ItemBase, Scene_Item, Scene_Shop });
