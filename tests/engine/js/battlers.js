// Actors and enemies: traits, parameters, states, levels and equipment.
'use strict';

const DEATH = 1;
const TRAIT = { ELEMENT_RATE: 11, DEBUFF_RATE: 12, STATE_RATE: 13, STATE_RESIST: 14, PARAM: 21,
    XPARAM: 22, SPARAM: 23, ATTACK_ELEMENT: 31, ATTACK_SPEED: 33, ATTACK_SKILL: 35, SKILL_ADD: 43,
    EQUIP_WTYPE: 51, EQUIP_ATYPE: 52, EQUIP_LOCK: 53, EQUIP_SEAL: 54, SLOT_TYPE: 55,
    SPECIAL_FLAG: 62, PARTY_ABILITY: 64 };
const PARAM_NAMES = {
    param: ['mhp', 'mmp', 'atk', 'def', 'mat', 'mdf', 'agi', 'luk'],
    xparam: ['hit', 'eva', 'cri', 'cev', 'mev', 'mrf', 'cnt', 'hrg', 'mrg', 'trg'],
    sparam: ['tgr', 'grd', 'rec', 'pha', 'mcr', 'tcr', 'pdr', 'mdr', 'fdr', 'exr'],
};

class Game_BattlerBase extends Initialized {
    initialize() {
        this.initMembers();
    }

    initMembers() {
        Object.assign(this, { _hp: 1, _mp: 0, _tp: 0, _hidden: false, _paramPlus: zeros(8) });
        this.clearStates();
        this.clearBuffs();
    }

    get hp() {
        return this._hp;
    }

    get mp() {
        return this._mp;
    }

    get tp() {
        return this._tp;
    }

    isActor() {
        return this instanceof Game_Actor;
    }

    isEnemy() {
        return !this.isActor();
    }

    traitObjects() {
        return this.states();
    }

    traits(code) {
        return this.traitObjects().flatMap(record => record.traits).filter(trait => trait.code === code);
    }

    traitsSet(code) {
        return this.traits(code).map(trait => trait.dataId);
    }

    traitValues(code, id) {
        return this.traits(code).filter(trait => trait.dataId === id).map(trait => trait.value);
    }

    traitsPi(code, id) {
        return this.traitValues(code, id).reduce((product, value) => product * value, 1);
    }

    hasTrait(code, id) {
        return this.traitsSet(code).includes(id);
    }

    paramPlus(id) {
        return this._paramPlus[id];
    }

    paramBasePlus(id) {
        return Math.max(this.paramBase(id) + this.paramPlus(id), MZ ? 0 : -Infinity);
    }

    paramMin(id) {
        return Number(MZ ? id === 0 : id !== 1);
    }

    paramMax(id) {
        return MZ ? Infinity : [this.isActor() ? 9999 : 999999, 9999][id] ?? 999;
    }

    paramRate(id) {
        return this.traitsPi(TRAIT.PARAM, id);
    }

    paramBuffRate(id) {
        return 1 + 0.25 * this._buffs[id];
    }

    param(id) {
        const base = this.paramBasePlus(id);
        const rate = this.paramRate(id);
        const buff = this.paramBuffRate(id);
        const value = MZ ? base * rate * buff : base * (rate * buff);
        return Math.round(clamp(value, this.paramMin(id), this.paramMax(id)));
    }

    xparam(id) {
        return sum(this.traitValues(TRAIT.XPARAM, id));
    }

    sparam(id) {
        return this.traitsPi(TRAIT.SPARAM, id);
    }

    addParam(id, amount) {
        this._paramPlus[id] += amount;
        this.refresh();
    }

    elementRate(id) {
        return this.traitsPi(TRAIT.ELEMENT_RATE, id);
    }

    attackSpeed() {
        return sum(this.traits(TRAIT.ATTACK_SPEED).map(trait => trait.value));
    }

    attackSkillId() {
        return MZ ? Math.max(1, ...this.traitsSet(TRAIT.ATTACK_SKILL)) : 1;
    }

    addedSkills() {
        return this.traitsSet(TRAIT.SKILL_ADD);
    }

    partyAbility(id) {
        return this.hasTrait(TRAIT.PARTY_ABILITY, id);
    }

    isGuard() {
        return this.hasTrait(TRAIT.SPECIAL_FLAG, 1) && this.canMove();
    }

    isDualWield() {
        return Math.max(...this.traitsSet(TRAIT.SLOT_TYPE)) === 1;
    }

    isEquipTypeLocked(type) {
        return this.hasTrait(TRAIT.EQUIP_LOCK, type);
    }

    isEquipTypeSealed(type) {
        return this.hasTrait(TRAIT.EQUIP_SEAL, type);
    }

    isEquipWtypeOk(type) {
        return this.hasTrait(TRAIT.EQUIP_WTYPE, type);
    }

    isEquipAtypeOk(type) {
        return this.hasTrait(TRAIT.EQUIP_ATYPE, type);
    }

    canEquip(item) {
        if (!item || this.isEquipTypeSealed(item.etypeId)) return false;
        return DataManager.isWeapon(item) ? this.isEquipWtypeOk(item.wtypeId) : this.isEquipAtypeOk(item.atypeId);
    }

    isOccasionOk(item) {
        return item.occasion === 0 || item.occasion === ($gameParty.inBattle() ? 1 : 2);
    }

    canUse(item) {
        if (!item || !this.canMove() || !this.isOccasionOk(item)) return false;
        return DataManager.isSkill(item) ? this.mp >= item.mpCost && this.tp >= item.tpCost : $gameParty.hasItem(item);
    }

    clearStates() {
        Object.assign(this, { _states: [], _stateTurns: {} });
    }

    clearBuffs() {
        Object.assign(this, { _buffs: zeros(8), _buffTurns: zeros(8) });
    }

    states() {
        return this._states.map(id => $dataStates[id]);
    }

    deathStateId() {
        return DEATH;
    }

    isStateAffected(id) {
        return this._states.includes(id);
    }

    isDeathStateAffected() {
        return this.isStateAffected(DEATH);
    }

    isStateResist(id) {
        return this.hasTrait(TRAIT.STATE_RESIST, id);
    }

    eraseState(id) {
        this._states = without(this._states, id);
        delete this._stateTurns[id];
    }

    resetStateCounts(id) {
        const { minTurns, maxTurns } = $dataStates[id];
        this._stateTurns[id] = minTurns + Math.randomInt(1 + Math.max(maxTurns - minTurns, 0));
    }

    hide() {
        this._hidden = true;
    }

    appear() {
        this._hidden = false;
    }

    isHidden() {
        return this._hidden;
    }

    isAppeared() {
        return !this.isHidden();
    }

    isAlive() {
        return this.isAppeared() && !this.isDeathStateAffected();
    }

    isDead() {
        return this.isAppeared() && this.isDeathStateAffected();
    }

    restriction() {
        return Math.max(0, ...this.states().map(state => state.restriction));
    }

    isRestricted() {
        return this.isAppeared() && this.restriction() > 0;
    }

    canMove() {
        return this.isAppeared() && this.restriction() < 4;
    }

    isAutoBattle() {
        return this.hasTrait(TRAIT.SPECIAL_FLAG, 0);
    }

    canInput() {
        return this.isAppeared() && !this.isRestricted() && !this.isAutoBattle();
    }

    maxTp() {
        return 100;
    }

    setHp(hp) {
        this._hp = hp;
        this.refresh();
    }

    setMp(mp) {
        this._mp = mp;
        this.refresh();
    }

    setTp(tp) {
        this._tp = tp;
        this.refresh();
    }

    refresh() {
        this.traitsSet(TRAIT.STATE_RESIST).forEach(id => this.eraseState(id));
        this._hp = clamp(this._hp, 0, this.mhp);
        this._mp = clamp(this._mp, 0, this.mmp);
        this._tp = clamp(this._tp, 0, this.maxTp());
    }

    recoverAll() {
        this.clearStates();
        this._hp = this.mhp;
        this._mp = this.mmp;
    }
}

for (const [method, names] of Object.entries(PARAM_NAMES)) {
    names.forEach((name, id) => Object.defineProperty(Game_BattlerBase.prototype, name, {
        get() {
            return this[method](id);
        },
    }));
}
for (const [name, code] of Object.entries(TRAIT)) Game_BattlerBase['TRAIT_' + name] = code;

class Game_Battler extends Game_BattlerBase {
    initMembers() {
        super.initMembers();
        Object.assign(this, { _actions: [], _speed: 0, _result: new Game_ActionResult(), _actionState: '',
            _lastTargetIndex: 0 });
        if (!MZ) this._animations = [];
        Object.assign(this, { _damagePopup: false, _effectType: null, _motionType: null, _weaponImageId: 0,
            _motionRefresh: false, _selected: false });
        if (MZ) {
            Object.assign(this, { _tpbState: '', _tpbChargeTime: 0, _tpbCastTime: 0, _tpbIdleTime: 0,
                _tpbTurnCount: 0, _tpbTurnEnd: false });
        }
    }

    result() {
        return this._result;
    }

    clearResult() {
        this._result.clear();
    }

    onBattleStart() {}

    friendsUnit() {
        return this.isActor() ? $gameParty : $gameTroop;
    }

    opponentsUnit() {
        return this.isActor() ? $gameTroop : $gameParty;
    }

    makeActions() {
        const choices = this.battleSkillIds().map(id => {
            const action = new Game_Action(this);
            action.setSkill(id);
            return action;
        }).filter(action => this.canUse(action.item()));
        this._actions = choices.length > 0 ? [this.chooseAction(choices)] : [];
        this._speed = this.currentAction()?.speed() ?? 0;
    }

    currentAction() {
        return this._actions[0];
    }

    onTurnEnd() {
        this._actions = [];
        this.clearResult();
        for (const { id, autoRemovalTiming } of this.states()) {
            if (autoRemovalTiming > 0 && --this._stateTurns[id] <= 0) this.removeState(id);
        }
    }

    refresh() {
        super.refresh();
        if (this.hp === 0) this.addState(DEATH);
        else this.removeState(DEATH);
    }

    isStateRestrict(id) {
        return $dataStates[id].removeByRestriction && this.isRestricted();
    }

    isStateAddable(id) {
        if (!$dataStates[id] || !this.isAlive() || this.isStateResist(id) || this.isStateRestrict(id)) return false;
        return MZ || !this._result.removedStates.includes(id);
    }

    addState(id) {
        if (!this.isStateAddable(id)) return;
        if (!this.isStateAffected(id)) {
            this.addNewState(id);
            this.refresh();
        }
        this.resetStateCounts(id);
        this._result.note('addedStates', id);
    }

    die() {
        this._hp = 0;
        this.clearStates();
        this.clearBuffs();
    }

    addNewState(id) {
        if (id === DEATH) this.die();
        const wasRestricted = this.isRestricted();
        this._states.push(id);
        this._states.sort((a, b) => $dataStates[b].priority - $dataStates[a].priority || a - b);
        if (wasRestricted || !this.isRestricted()) return;
        this.states().filter(state => state.removeByRestriction).forEach(state => this.removeState(state.id));
    }

    removeState(id) {
        if (!this.isStateAffected(id)) return;
        if (id === DEATH && this._hp === 0) this._hp = 1;
        this.eraseState(id);
        this.refresh();
        this._result.note('removedStates', id);
    }

    gainHp(amount) {
        this.setHp(this.hp + amount);
    }

    gainMp(amount) {
        this.setMp(this.mp + amount);
    }

    gainTp(amount) {
        this.setTp(this.tp + amount);
    }

    useItem(item) {
        if (DataManager.isSkill(item)) {
            this._mp -= item.mpCost;
            this._tp -= item.tpCost;
        } else {
            $gameParty.consumeItem(item);
        }
    }
}

class Game_Actor extends Game_Battler {
    initialize(id) {
        super.initialize();
        this.setup(id);
    }

    setup(id) {
        const record = $dataActors[id];
        Object.assign(this, { _actorId: id, _name: record.name, _nickname: record.nickname,
            _classId: record.classId, _level: record.initialLevel, _characterName: record.characterName,
            _characterIndex: record.characterIndex, _faceName: record.faceName, _faceIndex: record.faceIndex,
            _battlerName: record.battlerName, _exp: {}, _skills: [], _equips: [], _actionInputIndex: 0,
            _lastMenuSkill: new Game_Item(), _lastBattleSkill: new Game_Item(), _lastCommandSymbol: '',
            _profile: record.profile });
        this._exp[this._classId] = this.currentLevelExp();
        this.learnSkillsOf(level => level <= this._level);
        this.initEquips(record.equips);
        this.recoverAll();
    }

    get level() {
        return this._level;
    }

    actorId() {
        return this._actorId;
    }

    actor() {
        return $dataActors[this._actorId];
    }

    currentClass() {
        return $dataClasses[this._classId];
    }

    name() {
        return this._name;
    }

    setName(name) {
        this._name = name;
    }

    characterName() {
        return this._characterName;
    }

    characterIndex() {
        return this._characterIndex;
    }

    index() {
        return $gameParty.members().indexOf(this);
    }

    isFormationChangeOk() {
        return true;
    }

    traitObjects() {
        return [...super.traitObjects(), this.actor(), this.currentClass(), ...this.equips().filter(Boolean)];
    }

    paramBase(id) {
        return this.currentClass().params[id][this._level];
    }

    paramPlus(id) {
        return super.paramPlus(id) + sum(this.equips().map(item => item?.params[id] ?? 0));
    }

    clearStates() {
        super.clearStates();
        this._stateSteps = {};
    }

    eraseState(id) {
        super.eraseState(id);
        delete this._stateSteps[id];
    }

    resetStateCounts(id) {
        super.resetStateCounts(id);
        this._stateSteps[id] = $dataStates[id].stepsToRemove;
    }

    refresh() {
        this.releaseUnequippableItems(false);
        super.refresh();
    }

    expForLevel(level) {
        const [basis, extra, a, b] = this.currentClass().expParams;
        const curve = basis * (level - 1) ** (0.9 + a / 250) * level * (level + 1) / (6 + level ** 2 / 50 / b);
        return Math.round(curve + (level - 1) * extra);
    }

    currentExp() {
        return this._exp[this._classId];
    }

    currentLevelExp() {
        return this.expForLevel(this._level);
    }

    nextLevelExp() {
        return this.expForLevel(this._level + 1);
    }

    nextRequiredExp() {
        return this.nextLevelExp() - this.currentExp();
    }

    maxLevel() {
        return this.actor().maxLevel;
    }

    isMaxLevel() {
        return this._level >= this.maxLevel();
    }

    changeExp(exp) {
        this._exp[this._classId] = Math.max(exp, 0);
        while (!this.isMaxLevel() && this.currentExp() >= this.nextLevelExp()) this.levelUp();
        while (this.currentExp() < this.currentLevelExp()) this._level--;
        this.refresh();
    }

    levelUp() {
        this._level++;
        this.learnSkillsOf(level => level === this._level);
    }

    changeLevel(level) {
        this.changeExp(this.expForLevel(clamp(level, 1, this.maxLevel())));
    }

    changeClass(classId, keepExp) {
        const exp = keepExp ? this.currentExp() : this._exp[classId] ?? 0;
        this._classId = classId;
        if (MZ) this._level = 0;
        this.changeExp(exp);
    }

    learnSkillsOf(isWanted) {
        for (const { level, skillId } of this.currentClass().learnings) {
            if (isWanted(level)) this.learnSkill(skillId);
        }
    }

    isLearnedSkill(id) {
        return this._skills.includes(id);
    }

    learnSkill(id) {
        if (!this.isLearnedSkill(id)) this._skills = [...this._skills, id].sort((a, b) => a - b);
    }

    forgetSkill(id) {
        this._skills = without(this._skills, id);
    }

    skills() {
        return [...new Set([...this._skills, ...this.addedSkills()])].map(id => $dataSkills[id]);
    }

    battleSkillIds() {
        return [this.attackSkillId(), ...this.skills().map(skill => skill.id)];
    }

    // Auto-battle takes what hurts most.
    chooseAction(choices) {
        const values = choices.map(action => action.evaluate());
        return choices[values.indexOf(Math.max(...values))];
    }

    equipSlots() {
        const types = [...$dataSystem.equipTypes.keys()].slice(1);
        if (types.length > 1 && this.isDualWield()) types[1] = 1;
        return types;
    }

    equips() {
        return this._equips.map(slot => slot.object());
    }

    weapons() {
        return this.equips().filter(DataManager.isWeapon);
    }

    armors() {
        return this.equips().filter(DataManager.isArmor);
    }

    isEquipped(item) {
        return this.equips().includes(item);
    }

    initEquips(ids) {
        const types = this.equipSlots();
        this._equips = types.map(() => new Game_Item());
        ids.slice(0, types.length).forEach((id, slot) => this._equips[slot].setEquip(types[slot] === 1, id));
        this.releaseUnequippableItems(true);
        this.refresh();
    }

    isEquipChangeOk(slot) {
        const type = this.equipSlots()[slot];
        return !this.isEquipTypeLocked(type) && !this.isEquipTypeSealed(type);
    }

    tradeItemWithParty(taken, returned) {
        if (taken && !$gameParty.hasItem(taken)) return false;
        $gameParty.gainItem(returned, 1);
        $gameParty.loseItem(taken, 1);
        return true;
    }

    // As in the real engine, the trade comes before the check of the slot.
    changeEquip(slot, item) {
        if (!this.tradeItemWithParty(item, this.equips()[slot])) return;
        if (item && item.etypeId !== this.equipSlots()[slot]) return;
        this._equips[slot].setObject(item);
        this.refresh();
    }

    forceChangeEquip(slot, item) {
        this._equips[slot].setObject(item);
        this.releaseUnequippableItems(true);
        this.refresh();
    }

    discardEquip(item) {
        this._equips.find(slot => slot.object() === item)?.setObject(null);
    }

    releaseUnequippableItems(forcing) {
        const types = this.equipSlots();
        let changed = false;
        this.equips().forEach((item, slot) => {
            if (!item || (this.canEquip(item) && item.etypeId === types[slot])) return;
            if (!forcing) this.tradeItemWithParty(null, item);
            this._equips[slot].setObject(null);
            changed = true;
        });
        if (changed) this.releaseUnequippableItems(forcing);
    }

    fillOpenSlots(choose) {
        for (const slot of this.equipSlots().keys()) {
            if (this.isEquipChangeOk(slot)) this.changeEquip(slot, choose(slot));
        }
    }

    clearEquipments() {
        this.fillOpenSlots(() => null);
    }

    optimizeEquipments() {
        this.clearEquipments();
        this.fillOpenSlots(slot => this.bestEquipItem(slot));
    }

    bestEquipItem(slot) {
        const type = this.equipSlots()[slot];
        const choices = $gameParty.equipItems().filter(item => item.etypeId === type && this.canEquip(item));
        const best = Math.max(...choices.map(item => sum(item.params)));
        return choices.find(item => sum(item.params) === best && best > -1000) ?? null;
    }
}

class Game_Enemy extends Game_Battler {
    initialize(id) {
        super.initialize();
        this._enemyId = id;
        this._letter = '';
        this.recoverAll();
    }

    enemyId() {
        return this._enemyId;
    }

    enemy() {
        return $dataEnemies[this._enemyId];
    }

    originalName() {
        return this.enemy().name;
    }

    name() {
        return this.originalName() + this._letter;
    }

    exp() {
        return this.enemy().exp;
    }

    gold() {
        return this.enemy().gold;
    }

    // Conditions and ratings are ignored.
    battleSkillIds() {
        return this.enemy().actions.map(action => action.skillId);
    }

    chooseAction(choices) {
        return pickOne(choices);
    }

    dropItemRate() {
        return $gameParty.partyAbility(ABILITY.DROP_DOUBLE) ? 2 : 1;
    }

    traitObjects() {
        return [...super.traitObjects(), this.enemy()];
    }

    paramBase(id) {
        return this.enemy().params[id];
    }
}

Object.assign(window, { Game_BattlerBase, Game_Battler, Game_Actor, Game_Enemy });
