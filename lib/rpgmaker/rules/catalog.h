/* The records that the rules work on, as plain structs. */
#pragma once

#include <rpgkit/game.h>
#include <stdbool.h>
#include <stddef.h>

#include "rpgmaker/engines/engine.h"

enum param {
    PARAM_MHP,
    PARAM_MMP,
    PARAM_ATK,
    PARAM_DEF,
    PARAM_MAT,
    PARAM_MDF,
    PARAM_AGI,
    PARAM_LUK
};
enum { PARAM_COUNT = 8, XPARAM_COUNT = 10, SPARAM_COUNT = 10, ABILITY_COUNT = 6 };
enum { XPARAM_HIT, XPARAM_EVA, XPARAM_CRI, XPARAM_CEV, XPARAM_MEV };
enum { SPARAM_REC = 2, SPARAM_PHA, SPARAM_MCR, SPARAM_TCR, SPARAM_PDR, SPARAM_MDR };
enum { DEATH_STATE = 1, WEAPON_SLOT = 1 };

extern const char *const param_names[PARAM_COUNT];
extern const char *const xparam_names[XPARAM_COUNT];
extern const char *const sparam_names[SPARAM_COUNT];
extern const char *const ability_names[ABILITY_COUNT];

enum ability {
    ABILITY_ENCOUNTER_HALF,
    ABILITY_ENCOUNTER_NONE,
    ABILITY_CANCEL_SURPRISE,
    ABILITY_RAISE_PREEMPTIVE,
    ABILITY_GOLD_DOUBLE,
    ABILITY_DROP_ITEM_DOUBLE,
};

enum trait_code {
    TRAIT_ELEMENT_RATE = 11,
    TRAIT_DEBUFF_RATE = 12,
    TRAIT_STATE_RATE = 13,
    TRAIT_STATE_RESIST = 14,
    TRAIT_PARAM = 21,
    TRAIT_XPARAM = 22,
    TRAIT_SPARAM = 23,
    TRAIT_ATTACK_ELEMENT = 31,
    TRAIT_ATTACK_STATE = 32,
    TRAIT_ATTACK_SPEED = 33,
    TRAIT_ATTACK_TIMES = 34,
    TRAIT_ATTACK_SKILL = 35,
    TRAIT_SKILL_TYPE_ADD = 41,
    TRAIT_SKILL_TYPE_SEAL = 42,
    TRAIT_SKILL_ADD = 43,
    TRAIT_SKILL_SEAL = 44,
    TRAIT_WEAPON_TYPE = 51,
    TRAIT_ARMOR_TYPE = 52,
    TRAIT_EQUIP_LOCK = 53,
    TRAIT_EQUIP_SEAL = 54,
    TRAIT_SLOT_TYPE = 55,
    TRAIT_ACTION_PLUS = 61,
    TRAIT_SPECIAL_FLAG = 62,
    TRAIT_COLLAPSE = 63,
    TRAIT_PARTY_ABILITY = 64,
};

enum effect_code {
    EFFECT_RECOVER_HP = 11,
    EFFECT_RECOVER_MP = 12,
    EFFECT_GAIN_TP = 13,
    EFFECT_ADD_STATE = 21,
    EFFECT_REMOVE_STATE = 22,
    EFFECT_ADD_BUFF = 31,
    EFFECT_ADD_DEBUFF = 32,
    EFFECT_REMOVE_BUFF = 33,
    EFFECT_REMOVE_DEBUFF = 34,
    EFFECT_SPECIAL = 41,
    EFFECT_GROW = 42,
    EFFECT_LEARN_SKILL = 43,
    EFFECT_COMMON_EVENT = 44,
};

enum item_type { ITEM_REGULAR = 1, ITEM_KEY = 2 };
enum { RESTRICTION_CANNOT_MOVE = 4 };

struct trait {
    int code;
    int data_id;
    double value;
};

struct effect {
    int code;
    int data_id;
    double value1;
    double value2;
};

struct learning {
    int level;
    int skill;
};

struct graphic {
    const char *sheet;
    int index;
};

struct actor_record {
    int class_id;
    int initial_level;
    int max_level;
    int noted_max_level; /* From <Max Level: N>, or 0. */
    const int *equips;
    size_t equip_count;
    const char *nickname;
    const char *profile;
    const char *battler;
    struct graphic character;
    struct graphic face;
};

struct class_record {
    double exp_params[4];
    const double *params[PARAM_COUNT]; /* By level; NaN where the data has no number. */
    size_t level_count;
    const struct learning *learnings;
    size_t learning_count;
};

/* A skill or an item. */
struct usable_record {
    int item_type;
    bool consumable;
    int scope;
    int occasion;
    int speed;
    int repeats;
    int hit_type;
    double success_rate;
    double tp_gain;
    int damage_type;
    int element;
    double variance;
    bool critical;
    const char *formula;
    const struct effect *effects;
    size_t effect_count;
};

/* A weapon or an armor. */
struct gear_record {
    int type; /* The weapon type or the armor type. */
    int slot; /* The equipment type. */
};

struct state_record {
    int restriction;
    double priority;
    bool remove_by_restriction;
    bool remove_by_damage;
    double chance_by_damage;
    int min_turns;
    int max_turns;
    double steps;
    /* By its note, a plugin keeps it through these. */
    bool survives_recovery;
    bool survives_death;
};

struct drop {
    rpg_table table;
    int id;
    double denominator;
};

struct enemy_record {
    double exp;
    double gold;
    const struct drop *drops; /* Without the empty rows. */
    size_t drop_count;
};

/* Strings are never NULL. */
struct record {
    rpg_table table;
    int id;
    const char *name;
    const char *description;
    double price;
    double params[PARAM_COUNT]; /* Of gear and enemies. */
    const struct trait *traits;
    size_t trait_count;
    union {
        struct actor_record actor;
        struct class_record class;
        struct usable_record usable;
        struct gear_record gear;
        struct state_record state;
        struct enemy_record enemy;
    };
};

/* Where the rules find records. */
struct catalog {
    const struct engine *engine;
    size_t slot_count;  /* How many equipment types System.json names. */
    bool level_by_note; /* An actor's <Max Level: N> beats the party's cap: YEP_CoreEngine. */
    double actor_caps[PARAM_COUNT]; /* A plugin's Game_Actor.paramMax in MV, or 0. */
    void *context;
    const struct record *(*find)(void *context, rpg_table table, int id);
};

/* NULL if there is no such record. */
static inline const struct record *catalog_find(const struct catalog *catalog, rpg_table table,
                                                int id)
{
    return id > 0 ? catalog->find(catalog->context, table, id) : NULL;
}
