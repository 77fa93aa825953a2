/* The kinds of trait and effect, and what each one's dataId means. */
#include "rpgmaker/engines/rows.h"

static const struct outcome idle_trait = { HARM_WRONG, "the trait does nothing", NULL };
static const struct outcome stray_trait = {
    HARM_WRONG, "the trait applies only to records with the same stray id", NULL
};
static const struct outcome idle_effect = { HARM_WRONG, "the effect does nothing", NULL };
static const struct outcome no_attack = { HARM_WRONG, "attacks do nothing", NULL };
static const struct outcome no_common_event = { HARM_FATAL, "the game crashes when it is used",
                                                BUT_IN_MZ(idle_effect) };

#define TRAIT_OF(table) REF_OR_NONE(NULL, table, idle_trait)
#define TRAIT_OF_TYPE(table) REF_OR_NONE(NULL, table, stray_trait)
#define EFFECT_ON(table) REF_OR_NONE(NULL, table, idle_effect)
#define ONE_OF(count) RANGE(NULL, 0, -1 + (count))

const struct variant trait_variants[] = {
    { TRAIT_ELEMENT_RATE, "element rate", { TRAIT_OF_TYPE(RPG_ELEMENTS) } },
    { TRAIT_DEBUFF_RATE, "debuff rate", { ONE_OF(PARAM_COUNT) } },
    { TRAIT_STATE_RATE, "state rate", { TRAIT_OF(RPG_STATES) } },
    { TRAIT_STATE_RESIST, "state resist", { TRAIT_OF(RPG_STATES) } },
    { TRAIT_PARAM, "parameter", { ONE_OF(PARAM_COUNT) } },
    { TRAIT_XPARAM, "ex-parameter", { ONE_OF(XPARAM_COUNT) } },
    { TRAIT_SPARAM, "sp-parameter", { ONE_OF(SPARAM_COUNT) } },
    { TRAIT_ATTACK_ELEMENT, "attack element", { TRAIT_OF_TYPE(RPG_ELEMENTS) } },
    { TRAIT_ATTACK_STATE, "attack state", { TRAIT_OF(RPG_STATES) } },
    { TRAIT_ATTACK_SPEED, "attack speed", { UNUSED } },
    { TRAIT_ATTACK_TIMES, "attack times", { UNUSED } },
    { TRAIT_ATTACK_SKILL, "attack skill", { REF_OR_NONE(NULL, RPG_SKILLS, no_attack) } },
    { TRAIT_SKILL_TYPE_ADD, "add skill type", { TRAIT_OF_TYPE(RPG_SKILL_TYPES) } },
    { TRAIT_SKILL_TYPE_SEAL, "seal skill type", { TRAIT_OF_TYPE(RPG_SKILL_TYPES) } },
    { TRAIT_SKILL_ADD, "add skill", { TRAIT_OF(RPG_SKILLS) } },
    { TRAIT_SKILL_SEAL, "seal skill", { TRAIT_OF(RPG_SKILLS) } },
    { TRAIT_WEAPON_TYPE, "equip weapon", { TRAIT_OF_TYPE(RPG_WEAPON_TYPES) } },
    { TRAIT_ARMOR_TYPE, "equip armor", { TRAIT_OF_TYPE(RPG_ARMOR_TYPES) } },
    { TRAIT_EQUIP_LOCK, "lock equip", { TRAIT_OF_TYPE(RPG_EQUIP_TYPES) } },
    { TRAIT_EQUIP_SEAL, "seal equip", { TRAIT_OF_TYPE(RPG_EQUIP_TYPES) } },
    { TRAIT_SLOT_TYPE, "slot type", { ONE_OF(2) } },
    { TRAIT_ACTION_PLUS, "action times", { UNUSED } },
    { TRAIT_SPECIAL_FLAG, "special flag", { ONE_OF(4) } },
    { TRAIT_COLLAPSE, "collapse effect", { ONE_OF(4) } },
    { TRAIT_PARTY_ABILITY, "party ability", { ONE_OF(ABILITY_COUNT) } },
    { 0 },
};

const struct variant effect_variants[] = {
    { EFFECT_RECOVER_HP, "recover HP", { UNUSED } },
    { EFFECT_RECOVER_MP, "recover MP", { UNUSED } },
    { EFFECT_GAIN_TP, "gain TP", { UNUSED } },
    /* State 0 stands for the user's attack states. */
    { EFFECT_ADD_STATE, "add state", { EFFECT_ON(RPG_STATES) } },
    { EFFECT_REMOVE_STATE, "remove state", { EFFECT_ON(RPG_STATES) } },
    { EFFECT_ADD_BUFF, "add buff", { ONE_OF(PARAM_COUNT) } },
    { EFFECT_ADD_DEBUFF, "add debuff", { ONE_OF(PARAM_COUNT) } },
    { EFFECT_REMOVE_BUFF, "remove buff", { ONE_OF(PARAM_COUNT) } },
    { EFFECT_REMOVE_DEBUFF, "remove debuff", { ONE_OF(PARAM_COUNT) } },
    { EFFECT_SPECIAL, "special effect", { INT(NULL) } },
    { EFFECT_GROW, "grow", { ONE_OF(PARAM_COUNT) } },
    { EFFECT_LEARN_SKILL, "learn skill", { EFFECT_ON(RPG_SKILLS) } },
    { EFFECT_COMMON_EVENT,
      "common event",
      { REF_OR_NONE(NULL, RPG_COMMON_EVENTS, no_common_event) } },
    { 0 },
};

const struct variant *variant_find(const struct variant *variants, int code)
{
    for (; variants->name; variants++)
        if (variants->code == code)
            return variants;
    return NULL;
}
