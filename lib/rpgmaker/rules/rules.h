/* Whose rules: all that a view or an edit may ask of the game. A save's model has one set, and any
 * call can fail. A number that cannot be known is NaN. */
#pragma once

#include "rpgmaker/rules/party.h"

struct encounter;
struct model;
struct troop;

struct slot_facts {
    int type; /* The equipment type, or 0 for a slot that the database no longer has. */
    struct worn worn;
    bool can_change; /* Game_Actor.isEquipChangeOk */
};

/* An actor as the map starts, or an enemy as a battle starts. */
struct battler_facts {
    int id;
    const char *name;
    bool has_stats; /* Without them, the three kinds of parameter are all NaN. */
    double hp;
    double mp;
    double tp;
    double max_tp;
    double params[PARAM_COUNT];
    double xparams[XPARAM_COUNT];
    double sparams[SPARAM_COUNT];
    double bonuses[PARAM_COUNT];
    double param_rates[PARAM_COUNT]; /* Of traits and buffs. */
    double param_caps[PARAM_COUNT];  /* Not finite where there is none. */
    struct ids states;
    bool is_alive;
    bool is_restricted;
    bool can_move;
    bool can_input;
    double base_agility; /* Before rates and buffs. */
    double attack_speed;
    int attack_skill;

    /* The rest is for actors. */
    int class_id;
    int level;
    int max_level;
    double exp;
    double next_exp;    /* The total for the next level. */
    double max_exp;     /* The total for the highest. */
    double exp_to_next; /* NaN at the highest level, or if the level does not follow from exp. */
    struct slot_facts *slots;
    size_t slot_count;
    struct ids learnt;
    struct ids skills;                  /* Game_Actor.skills: the learnt, then those from traits. */
    const struct record **skill_givers; /* For each skill: whose trait adds it, or NULL. */
};

/* What Game_Party holds. It is cheap to ask for. */
struct party_facts {
    double gold;
    double max_gold;
    struct ids members;
    const struct bag *bags; /* By bag_place. An independent copy is under its own id. */
};

/* What follows from the party's members. */
struct unit_facts {
    bool has_stats; /* Without them, an ability that is not set is unknown. */
    struct ids fighters;
    bool abilities[ABILITY_COUNT];
    double agility;
    double highest_level;
    bool all_dead;
};

struct item_facts {
    double count; /* In the bag. An original counts its independent copies too. */
    double cap;
    rpg_refusal over_cap; /* The way past the cap. */
    int slot_type;        /* A weapon's or an armor's equipment type, or 0. */
};

struct item_use {
    const char *objection; /* Why the menu would not offer the item, to follow its name; or NULL. */
    bool needs_target;
};

/* Each is named for the engine's method. */
enum action_kind {
    ACTION_GAIN_GOLD,             /* value */
    ACTION_GAIN_ITEM,             /* table, id, value, include_equip */
    ACTION_USE_ITEM,              /* id, and the target as actor, or 0 */
    ACTION_ADD_ACTOR,             /* actor */
    ACTION_REMOVE_ACTOR,          /* actor */
    ACTION_SET_ORDER,             /* order */
    ACTION_REVIVE_BATTLE_MEMBERS, /* nothing */
    /* These all take an actor. */
    ACTION_CHANGE_EQUIP, /* slot, table, id; id 0 empties the slot */
    ACTION_CLEAR_EQUIPMENTS,
    ACTION_OPTIMIZE_EQUIPMENTS,
    ACTION_CHANGE_LEVEL, /* value */
    ACTION_CHANGE_EXP,   /* value */
    ACTION_CHANGE_CLASS, /* id */
    ACTION_LEARN_SKILL,  /* id */
    ACTION_FORGET_SKILL, /* id */
    ACTION_ADD_STATE,    /* id */
    ACTION_REMOVE_STATE, /* id */
    ACTION_RECOVER_ALL,
    ACTION_SET_HP,    /* value */
    ACTION_SET_MP,    /* value */
    ACTION_SET_TP,    /* value */
    ACTION_ADD_PARAM, /* param, value */
    ACTION_SET_NAME,  /* name */
};

struct action {
    enum action_kind kind;
    bool force;
    int actor;
    rpg_table table;
    int id;
    /* What the gold, count, level or bonus should become, not the difference. The caller has held
     * it against the cap in the facts, so one that is over the cap is meant. */
    double value;
    bool include_equip; /* A count below 0 comes off the members; -INFINITY takes all. */
    size_t slot;        /* From 0. */
    enum param param;
    const char *name;
    struct ids order; /* The same members. */
};

/* The model owns what these give, unless they take an arena. It holds until the next apply. */
struct rules {
    /* *out is NULL if there is no such actor. */
    rpg_status (*actor)(struct model *model, int id, const struct battler_facts **out,
                        rpg_error *err);
    /* *out has an entry for each member. */
    rpg_status (*troop)(struct model *model, const struct troop *troop, struct arena *arena,
                        struct battler_facts **out, rpg_error *err);
    /* NULL if it is troop_encounter's. */
    rpg_status (*encounter)(struct model *model, const struct troop *troop, struct arena *arena,
                            struct encounter *out, rpg_error *err);
    rpg_status (*party)(struct model *model, struct party_facts *out, rpg_error *err);
    rpg_status (*unit)(struct model *model, struct unit_facts *out, rpg_error *err);
    rpg_status (*item)(struct model *model, rpg_table table, int id, struct item_facts *out,
                       rpg_error *err);
    /* What a shop asks for so many, or pays for them if the count is negative. NaN if it will not.
     */
    rpg_status (*price)(struct model *model, rpg_table table, int id, int count, double *out,
                        rpg_error *err);
    rpg_status (*judge_use)(struct model *model, int item, struct item_use *out, rpg_error *err);

    /* Why the menu would not make an ACTION_CHANGE_EQUIP, whatever the bag holds; or NULL. */
    rpg_status (*judge_gear)(struct model *model, const struct action *change,
                             const char **objection, rpg_error *err);
    /* The actor after such a change, which is not made; or RPG_ERR_REFUSED, as from apply. */
    rpg_status (*try_on)(struct model *model, const struct action *change, struct arena *arena,
                         struct battler_facts *out, rpg_error *err);

    /* After a failure the model is half changed, and must be dropped. */
    rpg_status (*apply)(struct model *model, const struct action *action, rpg_error *err);
    /* model_commit calls this once an edit has applied all its actions. It too can refuse. */
    rpg_status (*finish)(struct model *model, bool force, rpg_error *err);
};
