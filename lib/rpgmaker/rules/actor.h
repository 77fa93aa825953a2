/* An actor as a save holds one, and what the engine computes from that. */
#pragma once

#include "core/ids.h"
#include "rpgmaker/rules/catalog.h"

/* What is in an equipment slot. Id 0 is nothing. */
struct worn {
    enum { WORN_NOTHING, WORN_WEAPON, WORN_ARMOR } kind;
    int id;
};

static inline rpg_table worn_table(struct worn worn)
{
    return worn.kind == WORN_WEAPON ? RPG_WEAPONS : RPG_ARMORS;
}

static inline bool worn_equal(struct worn a, struct worn b)
{
    return a.kind == b.kind && a.id == b.id;
}

struct actor {
    int id;
    const char *name;
    int class_id;
    int level;
    double exp; /* In the current class. */
    double hp;
    double mp;
    double tp;
    bool hidden;
    double bonuses[PARAM_COUNT];
    int buffs[PARAM_COUNT];
    int buff_turns[PARAM_COUNT];
    struct ids states;
    struct ids renewed; /* The states whose turn and step counts start again. */
    struct ids skills;
    struct worn *equips;
    size_t equip_count;
    bool has_custom_slots; /* A script lays them out, and decides what fits. */
    const int *slot_types; /* Of each slot, if that script saves them; or NULL. */
    struct worn *unworn;   /* A new actor's starting gear that goes to the bag instead. */
    size_t unworn_count;
    struct graphic character;
    struct graphic face;
    bool locked;   /* A party plugin keeps the actor in this position. */
    bool required; /* A party plugin keeps the actor in battle. */
    /* The actor before the edit in hand. If it already broke a limit, a plugin has lifted that
     * limit. */
    const struct actor *before;
    size_t forced_slot; /* From 1: a refresh leaves it alone. */
};

struct actor actor_copy(struct arena *arena, const struct actor *actor);

/* NULL for an empty slot, and for an id that the database lacks. */
const struct record *actor_worn(const struct catalog *catalog, const struct actor *actor,
                                size_t slot);

/* Game_BattlerBase: an actor, or else an enemy as a battle starts, with no state or buff. */
struct battler {
    const struct catalog *catalog;
    const struct actor *actor;
    const struct record *enemy;
};

static inline struct battler battler_of(const struct catalog *catalog, const struct actor *actor)
{
    return (struct battler){ .catalog = catalog, .actor = actor };
}

/* Game_BattlerBase.traits. An actor's come from states, actor, class, then equipment by slot. */
struct trait_walk {
    struct battler battler;
    enum trait_code code;
    const struct record *holder; /* Of the trait that was given last. */
    size_t next_holder;
    size_t next_trait;
};

struct trait_walk battler_traits(struct battler battler, enum trait_code code);
/* NULL at the end. */
const struct trait *trait_next(struct trait_walk *walk);

/* The first record that gives the battler this trait, or NULL. */
const struct record *battler_trait_holder(struct battler battler, enum trait_code code,
                                          int data_id);
double battler_trait_sum(struct battler battler, enum trait_code code, int data_id);
double battler_trait_product(struct battler battler, enum trait_code code, int data_id);
/* The highest data id among these traits, or 0. */
int battler_trait_highest(struct battler battler, enum trait_code code);

/* Game_BattlerBase.paramBase with paramPlus, and then param. Both are NaN if they cannot be known.
 */
double battler_param_base(struct battler battler, enum param param);
double battler_param(struct battler battler, enum param param);
/* Game_BattlerBase.paramBuffRate and paramMax. */
double battler_buff_rate(struct battler battler, enum param param);
double battler_param_cap(struct battler battler, enum param param);
/* An actor's, in stock MV. */
double mv_param_cap(enum param param);

static inline double actor_param(const struct catalog *catalog, const struct actor *actor,
                                 enum param param)
{
    return battler_param(battler_of(catalog, actor), param);
}

static inline const struct record *actor_trait_holder(const struct catalog *catalog,
                                                      const struct actor *actor,
                                                      enum trait_code code, int data_id)
{
    return battler_trait_holder(battler_of(catalog, actor), code, data_id);
}

/* Game_Actor.expForLevel: the total that a level needs. NaN without a class. */
double class_exp_for_level(const struct record *class, int level);

void actor_learn(struct arena *arena, struct actor *actor, int skill);

bool actor_is_alive(const struct actor *actor);
/* The strictest restriction among the actor's states. */
int actor_restriction(const struct catalog *catalog, const struct actor *actor);
bool actor_can_move(const struct catalog *catalog, const struct actor *actor);
