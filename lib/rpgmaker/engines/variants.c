/* The kinds of trait and effect, and what each one's dataId and value mean. */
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
#define VALUE(kind) .shown = (&(const struct shown){ .amount = (kind) })

/* Each has room for the NULL that ends a field's choices. */
const char *const param_words[PARAM_COUNT + 1] = {
    "Max HP", "Max MP", "Attack", "Defense", "M.Attack", "M.Defense", "Agility", "Luck",
};
static const char *const xparam_words[XPARAM_COUNT + 1] = {
    "Hit Rate",         "Evasion",        "Critical Rate",   "Critical Evasion", "Magic Evasion",
    "Magic Reflection", "Counter Attack", "HP Regeneration", "MP Regeneration",  "TP Regeneration",
};
static const char *const sparam_words[SPARAM_COUNT + 1] = {
    "Target Rate",    "Guard Effect",    "Recovery Effect", "Pharmacology", "MP Cost Rate",
    "TP Charge Rate", "Physical Damage", "Magic Damage",    "Floor Damage", "Experience",
};
static const char *const ability_words[ABILITY_COUNT + 1] = {
    "half the encounters",      "no encounters", "never surprised",
    "more pre-emptive attacks", "double gold",   "double drop chance",
};

const struct variant trait_variants[] = {
    { TRAIT_ELEMENT_RATE, "element rate", { TRAIT_OF_TYPE(RPG_ELEMENTS), VALUE(AMOUNT_RATE) } },
    { TRAIT_DEBUFF_RATE,
      "debuff rate",
      { ONE_OF(PARAM_COUNT), .choices = param_words, VALUE(AMOUNT_RATE) } },
    { TRAIT_STATE_RATE, "state rate", { TRAIT_OF(RPG_STATES), VALUE(AMOUNT_RATE) } },
    { TRAIT_STATE_RESIST, "state resist", { TRAIT_OF(RPG_STATES) } },
    { TRAIT_PARAM,
      "parameter",
      { ONE_OF(PARAM_COUNT), .choices = param_words, VALUE(AMOUNT_RATE) } },
    { TRAIT_XPARAM,
      "ex-parameter",
      { ONE_OF(XPARAM_COUNT), .choices = xparam_words, VALUE(AMOUNT_ADDED_PERCENT) } },
    { TRAIT_SPARAM,
      "sp-parameter",
      { ONE_OF(SPARAM_COUNT), .choices = sparam_words, VALUE(AMOUNT_RATE) } },
    { TRAIT_ATTACK_ELEMENT, "attack element", { TRAIT_OF_TYPE(RPG_ELEMENTS) } },
    { TRAIT_ATTACK_STATE, "attack state", { TRAIT_OF(RPG_STATES), VALUE(AMOUNT_CHANCE) } },
    { TRAIT_ATTACK_SPEED, "attack speed", { UNUSED, VALUE(AMOUNT_ADDED) } },
    { TRAIT_ATTACK_TIMES, "attack times", { UNUSED, VALUE(AMOUNT_ADDED) } },
    { TRAIT_ATTACK_SKILL, "attack skill", { REF_OR_NONE(NULL, RPG_SKILLS, no_attack) } },
    { TRAIT_SKILL_TYPE_ADD, "add skill type", { TRAIT_OF_TYPE(RPG_SKILL_TYPES) } },
    { TRAIT_SKILL_TYPE_SEAL, "seal skill type", { TRAIT_OF_TYPE(RPG_SKILL_TYPES) } },
    { TRAIT_SKILL_ADD, "add skill", { TRAIT_OF(RPG_SKILLS) } },
    { TRAIT_SKILL_SEAL, "seal skill", { TRAIT_OF(RPG_SKILLS) } },
    { TRAIT_WEAPON_TYPE, "equip weapon", { TRAIT_OF_TYPE(RPG_WEAPON_TYPES) } },
    { TRAIT_ARMOR_TYPE, "equip armor", { TRAIT_OF_TYPE(RPG_ARMOR_TYPES) } },
    { TRAIT_EQUIP_LOCK, "lock equip", { TRAIT_OF_TYPE(RPG_EQUIP_TYPES) } },
    { TRAIT_EQUIP_SEAL, "seal equip", { TRAIT_OF_TYPE(RPG_EQUIP_TYPES) } },
    { TRAIT_SLOT_TYPE, "slot type", { ONE_OF(2), CHOICES("normal", "dual wield") } },
    { TRAIT_ACTION_PLUS, "action times", { UNUSED, VALUE(AMOUNT_ADDED_PERCENT) } },
    { TRAIT_SPECIAL_FLAG,
      "special flag",
      { ONE_OF(4), CHOICES("auto battle", "guard", "substitute", "keep TP") } },
    { TRAIT_COLLAPSE,
      "collapse effect",
      { ONE_OF(4), CHOICES("normal", "boss", "instant", "stays on screen") } },
    { TRAIT_PARTY_ABILITY, "party ability", { ONE_OF(ABILITY_COUNT), .choices = ability_words } },
    { 0 },
};

const struct variant effect_variants[] = {
    { EFFECT_RECOVER_HP, "recover HP", { UNUSED, VALUE(AMOUNT_RECOVERY) } },
    { EFFECT_RECOVER_MP, "recover MP", { UNUSED, VALUE(AMOUNT_RECOVERY) } },
    { EFFECT_GAIN_TP, "gain TP", { UNUSED, VALUE(AMOUNT_ADDED) } },
    /* State 0 stands for the user's attack states. */
    { EFFECT_ADD_STATE, "add state", { EFFECT_ON(RPG_STATES), VALUE(AMOUNT_CHANCE) } },
    { EFFECT_REMOVE_STATE, "remove state", { EFFECT_ON(RPG_STATES), VALUE(AMOUNT_CHANCE) } },
    { EFFECT_ADD_BUFF,
      "add buff",
      { ONE_OF(PARAM_COUNT), .choices = param_words, VALUE(AMOUNT_TURNS) } },
    { EFFECT_ADD_DEBUFF,
      "add debuff",
      { ONE_OF(PARAM_COUNT), .choices = param_words, VALUE(AMOUNT_TURNS) } },
    { EFFECT_REMOVE_BUFF, "remove buff", { ONE_OF(PARAM_COUNT), .choices = param_words } },
    { EFFECT_REMOVE_DEBUFF, "remove debuff", { ONE_OF(PARAM_COUNT), .choices = param_words } },
    { EFFECT_SPECIAL, "special effect", { INT(NULL), CHOICES("escape") } },
    { EFFECT_GROW, "grow", { ONE_OF(PARAM_COUNT), .choices = param_words, VALUE(AMOUNT_ADDED) } },
    { EFFECT_LEARN_SKILL, "learn skill", { EFFECT_ON(RPG_SKILLS) } },
    { EFFECT_COMMON_EVENT,
      "common event",
      { REF_OR_NONE(NULL, RPG_COMMON_EVENTS, no_common_event) } },
    { 0 },
};
