// Flags, items, the party and the troop.
'use strict';

class Game_Temp extends Initialized {
    initialize() {
        this._commonEventId = 0;
    }

    reserveCommonEvent(id) {
        this._commonEventId = id;
    }

    clearCommonEvent() {
        this._commonEventId = 0;
    }

    isCommonEventReserved() {
        return this._commonEventId > 0;
    }
}

class Game_System extends Initialized {
    initialize() {
        Object.assign(this, { _saveEnabled: true, _menuEnabled: true, _encounterEnabled: true,
            _formationEnabled: true, _battleCount: 0, _winCount: 0, _escapeCount: 0, _saveCount: 0,
            _versionId: 0, _framesOnSave: 0 });
    }

    versionId() {
        return this._versionId;
    }

    isFormationEnabled() {
        return this._formationEnabled;
    }

    setSavefileId(slot) {
        this._savefileId = slot;
    }

    onBeforeSave() {
        this._saveCount++;
        this._versionId = $dataSystem.versionId;
        this._framesOnSave = Graphics.frameCount;
    }

    onAfterLoad() {
        Graphics.frameCount = this._framesOnSave;
    }
}

class Game_Screen extends Initialized {
    initialize() {
        Object.assign(this, { _brightness: 255, _tone: zeros(4), _pictures: [] });
    }
}

class Game_Timer extends Initialized {
    initialize() {
        Object.assign(this, { _frames: 0, _working: false });
    }
}

class Game_Message extends Initialized {
    add() {}

    clear() {}

    isBusy() {
        return false;
    }
}

class Flags extends Initialized {
    initialize() {
        this._data = [];
    }

    value(id) {
        return Boolean(this._data[id]);
    }

    setValue(id, value) {
        this._data[id] = value;
        $gameMap.requestRefresh();
    }
}

class Game_Switches extends Flags {}

class Game_Variables extends Flags {
    value(id) {
        return this._data[id] || 0;
    }
}

class Game_SelfSwitches extends Flags {
    initialize() {
        this._data = {};
    }
}

const TABLE_OF = { skill: '$dataSkills', item: '$dataItems', weapon: '$dataWeapons', armor: '$dataArmors' };
const kindOf = record => Object.keys(TABLE_OF).find(kind => record && window[TABLE_OF[kind]].includes(record));

class Game_Item extends Initialized {
    initialize(record) {
        this.setObject(record);
    }

    object() {
        return window[TABLE_OF[this._dataClass]]?.[this._itemId] ?? null;
    }

    setObject(record) {
        this._dataClass = kindOf(record) ?? '';
        this._itemId = record?.id ?? 0;
    }

    setEquip(isWeapon, id) {
        this._dataClass = isWeapon ? 'weapon' : 'armor';
        this._itemId = id;
    }

    isNull() {
        return this._dataClass === '';
    }

    isWeapon() {
        return this._dataClass === 'weapon';
    }

    itemId() {
        return this._itemId;
    }
}

class Game_Actors extends Initialized {
    initialize() {
        this._data = [];
    }

    // An actor is built when it is first asked for.
    actor(id) {
        if (!$dataActors[id]) return null;
        if (!this._data[id]) this._data[id] = new Game_Actor(id);
        return this._data[id];
    }
}

class Game_Unit extends Initialized {
    initialize() {
        this._inBattle = false;
    }

    inBattle() {
        return this._inBattle;
    }

    onBattleStart() {
        this.members().forEach(member => member.onBattleStart());
        this._inBattle = true;
    }

    onBattleEnd() {
        this._inBattle = false;
    }

    aliveMembers() {
        return this.members().filter(member => member.isAlive());
    }

    movableMembers() {
        return this.members().filter(member => member.canMove());
    }

    agility() {
        const members = this.members();
        if (members.length === 0) return 1;
        return Math.max(sum(members.map(member => member.agi)) / members.length, MZ ? 1 : 0);
    }

    isAllDead() {
        return this.aliveMembers().length === 0;
    }
}

const ABILITY = { NO_SURPRISE: 2, PREEMPTIVE: 3, GOLD_DOUBLE: 4, DROP_DOUBLE: 5 };

class Game_Party extends Game_Unit {
    initialize() {
        super.initialize();
        Object.assign(this, { _gold: 0, _steps: 0, _lastItem: new Game_Item(), _menuActorId: 0,
            _targetActorId: 0, _actors: [], _items: {}, _weapons: {}, _armors: {} });
    }

    setupStartingMembers() {
        this._actors = $dataSystem.partyMembers.filter(id => $gameActors.actor(id));
    }

    setupBattleTest() {
        for (const { actorId, level, equips } of $dataSystem.testBattlers) {
            const actor = $gameActors.actor(actorId);
            if (!actor) continue;
            actor.changeLevel(level, false);
            actor.initEquips(equips);
            actor.recoverAll();
            this.addActor(actorId);
        }
        for (const item of $dataItems.filter(record => record?.name)) this.gainItem(item, this.maxItems(item));
    }

    removeInvalidMembers() {
        this._actors = this._actors.filter(id => $dataActors[id]);
    }

    allMembers() {
        return this._actors.map(id => $gameActors.actor(id));
    }

    maxBattleMembers() {
        return 4;
    }

    battleMembers() {
        return this.allMembers().slice(0, this.maxBattleMembers()).filter(actor => actor.isAppeared());
    }

    members() {
        return this.inBattle() ? this.battleMembers() : this.allMembers();
    }

    size() {
        return this.members().length;
    }

    leader() {
        return this.battleMembers()[0];
    }

    menuActor() {
        return this.members().find(actor => actor.actorId() === this._menuActorId) ?? this.members()[0];
    }

    highestLevel() {
        return Math.max(...this.members().map(actor => actor.level));
    }

    isAllDead() {
        return super.isAllDead() && (this.inBattle() || this.size() > 0);
    }

    partyAbility(ability) {
        return this.battleMembers().some(actor => actor.partyAbility(ability));
    }

    ratePreemptive(troopAgility) {
        return (this.agility() >= troopAgility ? 0.05 : 0.03) * (this.partyAbility(ABILITY.PREEMPTIVE) ? 4 : 1);
    }

    rateSurprise(troopAgility) {
        if (this.partyAbility(ABILITY.NO_SURPRISE)) return 0;
        return this.agility() >= troopAgility ? 0.03 : 0.05;
    }

    reviveBattleMembers() {
        for (const actor of this.battleMembers()) {
            if (actor.isDead()) actor.setHp(1);
        }
    }

    setMembers(ids) {
        this._actors = ids;
        $gamePlayer.refresh();
    }

    addActor(id) {
        if (this._actors.includes(id)) return;
        this.setMembers([...this._actors, id]);
        $gameMap.requestRefresh();
    }

    removeActor(id) {
        if (!this._actors.includes(id)) return;
        this.setMembers(without(this._actors, id));
        $gameMap.requestRefresh();
    }

    swapOrder(first, second) {
        const ids = this._actors;
        [ids[first], ids[second]] = [ids[second], ids[first]];
        this.setMembers(ids);
    }

    gold() {
        return this._gold;
    }

    maxGold() {
        return 99999999;
    }

    gainGold(amount) {
        this._gold = clamp(this._gold + amount, 0, this.maxGold());
    }

    loseGold(amount) {
        this.gainGold(-amount);
    }

    items() {
        return Object.keys(this._items).map(id => $dataItems[id]);
    }

    weapons() {
        return Object.keys(this._weapons).map(id => $dataWeapons[id]);
    }

    armors() {
        return Object.keys(this._armors).map(id => $dataArmors[id]);
    }

    equipItems() {
        return [...this.weapons(), ...this.armors()];
    }

    allItems() {
        return [...this.items(), ...this.equipItems()];
    }

    itemContainer(item) {
        return this[`_${kindOf(item)}s`] ?? null;
    }

    numItems(item) {
        return this.itemContainer(item)?.[item.id] ?? 0;
    }

    maxItems() {
        return 99;
    }

    hasMaxItems(item) {
        return this.numItems(item) >= this.maxItems(item);
    }

    hasItem(item, includeEquip) {
        return this.numItems(item) > 0 || (Boolean(includeEquip) && this.isAnyMemberEquipped(item));
    }

    isAnyMemberEquipped(item) {
        return this.members().some(actor => actor.isEquipped(item));
    }

    gainItem(item, amount, includeEquip) {
        const bag = this.itemContainer(item);
        if (!bag) return;
        const wanted = this.numItems(item) + amount;
        if (wanted > 0) bag[item.id] = Math.min(wanted, this.maxItems(item));
        else delete bag[item.id];
        if (includeEquip) this.discardMembersEquip(item, -wanted);
        $gameMap.requestRefresh();
    }

    loseItem(item, amount, includeEquip) {
        this.gainItem(item, -amount, includeEquip);
    }

    discardMembersEquip(item, count) {
        for (let left = count; left > 0 && this.isAnyMemberEquipped(item); left--) {
            this.members().find(actor => actor.isEquipped(item)).discardEquip(item);
        }
    }

    consumeItem(item) {
        if (item.consumable) this.loseItem(item, 1);
    }

    canUse(item) {
        return this.members().some(actor => actor.canUse(item));
    }

    setLastItem(item) {
        this._lastItem.setObject(item);
    }
}

class Game_Troop extends Game_Unit {
    initialize() {
        super.initialize();
        this.clear();
    }

    clear() {
        Object.assign(this, { _troopId: 0, _turnCount: 0, _enemies: [] });
    }

    setup(troopId) {
        this.clear();
        this._troopId = troopId;
        for (const { enemyId, x, y, hidden } of this.troop().members) {
            if (!$dataEnemies[enemyId]) continue;
            const enemy = new Game_Enemy(enemyId, x, y);
            if (hidden) enemy.hide();
            this._enemies.push(enemy);
        }
        this.makeUniqueNames();
    }

    // Enemies that share a name get letters, once they have appeared.
    makeUniqueNames() {
        const shown = this.aliveMembers();
        for (const enemy of shown) {
            const namesakes = shown.filter(other => other.originalName() === enemy.originalName());
            if (namesakes.length > 1) enemy._letter = ' ' + 'ABCDEFGH'[namesakes.indexOf(enemy)];
        }
    }

    troop() {
        return $dataTroops[this._troopId];
    }

    members() {
        return this._enemies;
    }

    fallen() {
        return this._enemies.filter(enemy => enemy.isDead());
    }

    expTotal() {
        return this.fallen().reduce((sum, enemy) => sum + enemy.exp(), 0);
    }

    goldTotal() {
        return this.fallen().reduce((sum, enemy) => sum + enemy.gold(), 0) * this.goldRate();
    }

    makeDropItems() {
        const tables = [[], $dataItems, $dataWeapons, $dataArmors];
        return this.fallen().flatMap(enemy => enemy.enemy().dropItems
            .filter(drop => drop.kind > 0 && Math.random() * drop.denominator < enemy.dropItemRate())
            .map(drop => tables[drop.kind][drop.dataId]));
    }

    goldRate() {
        return $gameParty.partyAbility(ABILITY.GOLD_DOUBLE) ? 2 : 1;
    }

    turnCount() {
        return this._turnCount;
    }

    increaseTurn() {
        this._turnCount++;
    }

    isEventRunning() {
        return false;
    }
}

Object.assign(window, { Game_Temp, Game_System, Game_Screen, Game_Timer, Game_Message, Game_Switches,
    Game_Variables, Game_SelfSwitches, Game_Item, Game_Actors, Game_Unit, Game_Party, Game_Troop });
