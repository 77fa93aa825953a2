// Skills and items: damage formulas, and the effects that the sample game has.
'use strict';

const SCOPE = { ALLY: 7, ALLIES: 8, DEAD_ALLY: 9, DEAD_ALLIES: 10, USER: 11 };
const DAMAGE = { HP: 1, MP: 2, HP_RECOVERY: 3, MP_RECOVERY: 4 };
const HIT = { CERTAIN: 0, PHYSICAL: 1, MAGICAL: 2 };

// By code: whether the effect would change anything, and what it does.
const EFFECTS = {
    11: {
        test: target => target.hp < target.mhp,
        apply: (target, effect, action) => target.gainHp(action.recovery(target, target.mhp, effect)),
    },
    12: {
        test: target => target.mp < target.mmp,
        apply: (target, effect, action) => target.gainMp(action.recovery(target, target.mmp, effect)),
    },
    13: { apply: (target, effect) => target.gainTp(Math.floor(effect.value1)) },
    21: {
        test: (target, effect) => !target.isStateAffected(effect.dataId),
        apply: (target, effect) => Math.random() < effect.value1 && target.addState(effect.dataId),
    },
    22: {
        test: (target, effect) => target.isStateAffected(effect.dataId),
        apply: (target, effect) => Math.random() < effect.value1 && target.removeState(effect.dataId),
    },
    42: { apply: (target, effect) => target.addParam(effect.dataId, Math.floor(effect.value1)) },
    43: {
        test: (target, effect) => !target.isLearnedSkill(effect.dataId),
        apply: (target, effect) => target.learnSkill(effect.dataId),
    },
};

class Game_ActionResult extends Initialized {
    initialize() {
        this.clear();
    }

    clear() {
        Object.assign(this, { used: false, missed: false, evaded: false, physical: false, drain: false,
            critical: false, success: false, hpAffected: false, hpDamage: 0, mpDamage: 0, tpDamage: 0,
            addedStates: [], removedStates: [], addedBuffs: [], addedDebuffs: [], removedBuffs: [] });
    }

    note(list, id) {
        if (!this[list].includes(id)) this[list].push(id);
    }

    isHit() {
        return this.used && !this.missed && !this.evaded;
    }
}

class Game_Action extends Initialized {
    initialize(subject) {
        this._subject = subject;
        this._item = new Game_Item();
    }

    subject() {
        return this._subject;
    }

    item() {
        return this._item.object();
    }

    setItemObject(item) {
        this._item.setObject(item);
    }

    setItem(id) {
        this.setItemObject($dataItems[id]);
    }

    setSkill(id) {
        this.setItemObject($dataSkills[id]);
    }

    setAttack() {
        this.setSkill(this.subject().attackSkillId());
    }

    isAttack() {
        return this.item() === $dataSkills[this.subject().attackSkillId()];
    }

    isForFriend() {
        return this.item().scope >= SCOPE.ALLY;
    }

    isForDeadFriend() {
        return [SCOPE.DEAD_ALLY, SCOPE.DEAD_ALLIES].includes(this.item().scope);
    }

    isForAll() {
        return [2, SCOPE.ALLIES, SCOPE.DEAD_ALLIES].includes(this.item().scope);
    }

    isForUser() {
        return this.item().scope === SCOPE.USER;
    }

    numRepeats() {
        return this.item().repeats;
    }

    speed() {
        const { agi } = this.subject();
        const bonus = this.item().speed + (this.isAttack() ? this.subject().attackSpeed() : 0);
        return agi + Math.randomInt(Math.floor(5 + agi / 4)) + bonus;
    }

    candidates() {
        if (this.isForUser()) return [this.subject()];
        const unit = this.isForFriend() ? this.subject().friendsUnit() : this.subject().opponentsUnit();
        return unit.members().filter(member => (this.isForDeadFriend() ? member.isDead() : member.isAlive()));
    }

    makeTargets() {
        const candidates = this.candidates();
        const targets = this.isForAll() || candidates.length === 0 ? candidates : [pickOne(candidates)];
        return targets.flatMap(target => new Array(this.numRepeats()).fill(target));
    }

    evaluate() {
        if (this.isForFriend() || this.item().damage.type === 0) return 0;
        return sum(this.makeTargets().map(target => this.makeDamageValue(target, false)));
    }

    itemHit() {
        const { successRate, hitType } = this.item();
        return successRate / 100 * (hitType === HIT.PHYSICAL ? this.subject().hit : 1);
    }

    itemEva(target) {
        return [0, target.eva, target.mev][this.item().hitType];
    }

    itemCri(target) {
        return this.item().damage.critical ? this.subject().cri * (1 - target.cev) : 0;
    }

    testApply(target) {
        const { damage, effects } = this.item();
        if (this.isForDeadFriend() !== target.isDead()) return false;
        if ($gameParty.inBattle() || !this.isForFriend()) return true;
        if (damage.type === DAMAGE.HP_RECOVERY && target.hp < target.mhp) return true;
        if (damage.type === DAMAGE.MP_RECOVERY && target.mp < target.mmp) return true;
        return effects.some(effect => EFFECTS[effect.code]?.test?.(target, effect) ?? true);
    }

    evalDamageFormula(target) {
        const { formula, type } = this.item().damage;
        const sign = type === DAMAGE.HP_RECOVERY || type === DAMAGE.MP_RECOVERY ? -1 : 1;
        try {
            const evaluate = new Function('a', 'b', 'v', 'formula', 'return eval(formula)');
            return sign * Math.max(evaluate(this.subject(), target, $gameVariables._data, formula), 0) || 0;
        } catch {
            return 0;
        }
    }

    calcElementRate(target) {
        const { elementId } = this.item().damage;
        const elements = elementId < 0 ? this.subject().traitsSet(TRAIT.ATTACK_ELEMENT) : [elementId];
        return elements.length > 0 ? Math.max(...elements.map(id => target.elementRate(id))) : 1;
    }

    makeDamageValue(target, critical) {
        const { damage, hitType } = this.item();
        let value = this.evalDamageFormula(target) * this.calcElementRate(target);
        value *= [1, target.pdr, target.mdr][hitType];
        if (value < 0) value *= target.rec;
        if (critical) value *= 3;
        const spread = Math.floor(Math.abs(value) * damage.variance / 100);
        value += Math.randomInt(spread + 1) + Math.randomInt(spread + 1) - spread;
        if (value > 0 && target.isGuard()) value /= 2 * target.grd;
        return Math.round(value);
    }

    recovery(target, most, effect) {
        return Math.floor((most * effect.value1 + effect.value2) * target.rec * this.subject().pha);
    }

    apply(target) {
        const { damage, effects, tpGain } = this.item();
        const result = target.result();
        result.clear();
        result.used = this.testApply(target);
        result.missed = result.used && Math.random() >= this.itemHit(target);
        result.evaded = result.used && !result.missed && Math.random() < this.itemEva(target);
        if (!result.isHit()) return;
        if (damage.type > 0) {
            result.critical = Math.random() < this.itemCri(target);
            const loss = this.makeDamageValue(target, result.critical);
            if (damage.type % 2 === 1) target.gainHp(-loss);
            else target.gainMp(-loss);
        }
        for (const effect of effects) EFFECTS[effect.code]?.apply(target, effect, this);
        this.subject().gainTp(Math.floor(tpGain * this.subject().tcr));
    }

    applyGlobal() {
        for (const { code, dataId } of this.item().effects) {
            if (code === Game_Action.EFFECT_COMMON_EVENT) $gameTemp.reserveCommonEvent(dataId);
        }
    }
}

Game_Action.EFFECT_COMMON_EVENT = 44;

Object.assign(window, { Game_ActionResult, Game_Action });
