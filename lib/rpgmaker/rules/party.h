/* A party: its money, its bag, and who is in it. */
#pragma once

#include "rpgmaker/rules/actor.h"

/* Items, weapons and armors, in the order of rpg_table. */
enum { BAG_COUNT = 3 };

static inline bool table_is_bag(rpg_table table)
{
    return table >= RPG_ITEMS && table <= RPG_ARMORS;
}

static inline size_t bag_place(rpg_table table)
{
    return (size_t)table - RPG_ITEMS;
}

static inline rpg_table bag_table(size_t place)
{
    return (rpg_table)(RPG_ITEMS + place);
}

struct bag_entry {
    int id;
    double count;
};

/* By ascending id. */
struct bag {
    struct bag_entry *items;
    size_t count;
    size_t capacity;
};

double bag_held(const struct bag *bag, int id);
/* A count of 0 removes the entry. */
void bag_set(struct arena *arena, struct bag *bag, int id, double count);
struct bag bag_copy(struct arena *arena, const struct bag *bag);

/* The engine's caps, or those of its plugins. */
struct limits {
    double gold;
    double held[BAG_COUNT];
    double tp;
    double fighters;
    double level; /* 0 leaves it to each actor's record. */
};

extern const struct limits stock_limits;

struct party {
    struct arena *arena;
    const struct catalog *catalog;
    struct limits limits;
    double gold;
    struct bag bags[BAG_COUNT];
    /* The entries that party_gain has touched, each with its first count, which may be 0. */
    struct bag touched[BAG_COUNT];
    struct ids members;
    /* A party plugin's battle positions, with 0 for an empty one. */
    bool has_lineup;
    struct ids lineup;
    void *context;
    /* NULL if there is no such actor. */
    struct actor *(*find_actor)(void *context, int id);
};

/* The copy shares the actors. */
struct party party_copy(const struct party *party);

static inline struct actor *party_actor(const struct party *party, int id)
{
    return party->find_actor(party->context, id);
}

/* NULL if that member does not exist. */
static inline struct actor *party_member(const struct party *party, size_t place)
{
    return place < party->members.count ? party_actor(party, party->members.items[place]) : NULL;
}

double party_held(const struct party *party, rpg_table table, int id);
/* Applies no cap: the caller holds the outcome against the limits. */
void party_gain(struct party *party, rpg_table table, int id, double amount);
/* Takes in the starting gear that a new actor cannot wear, as far as the caps allow. */
void party_gain_unworn(struct party *party, const struct actor *actor);

/* Game_Party.battleMembers. The ids of the battle members, front first. */
struct ids party_fighters(const struct party *party);

/* These keep a plugin's battle positions on the front of the party. */
void party_join(struct party *party, int id);
void party_leave(struct party *party, int id);
void party_reorder(struct party *party, struct ids order);

bool party_all_dead(const struct party *party);
/* Game_Unit.agility, from the sum over its members. */
double unit_agility(const struct engine *engine, double sum, size_t count);
/* Both are NaN if they cannot be known. */
double party_agility(const struct party *party);
double party_highest_level(const struct party *party);
