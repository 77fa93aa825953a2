/* A troop as the engine sets it up for a battle, what it pays, and when its pages run. */
#pragma once

#include "rpgmaker/rules/rules.h"

struct troop_member {
    const struct record *enemy; /* Never NULL. */
    const char *name;           /* In battle, with its letter. */
    bool hidden;
    size_t namesakes_before; /* Earlier members in view whose enemy has the same name. */
};

enum page_span { SPAN_BATTLE, SPAN_TURN, SPAN_MOMENT };

/* A battle event page. A value counts only if the page tests it. */
struct troop_page {
    enum page_span span;
    bool at_turn_end;
    bool tests_turn;
    bool tests_enemy;
    bool tests_actor;
    bool tests_switch;
    int turn_a;
    int turn_b;
    int enemy_place; /* Among the members, from 0. */
    int actor_id;
    int switch_id;
    double enemy_percent;
    double actor_percent;
};

struct troop {
    int id;
    const char *name;
    const struct engine *engine;
    /* Without those whose enemy is missing, which the engine skips. */
    struct troop_member *members;
    size_t member_count;
    struct troop_page *pages;
    size_t page_count;
};

/* Game_Troop.makeUniqueNames. Names the members, lettering those that are in view and share a name.
 * The owner of the arena checks it for failure. */
void troop_name_members(struct arena *arena, struct troop *troop, bool full_width);

/* Game_Unit.agility: the mean over all members, hidden ones too. */
double troop_agility(const struct troop *troop, const struct battler_facts *members);

struct likely_drop {
    rpg_table table;
    int id;
    double chance; /* From 0 to 1. */
};

/* What one member leaves when it falls. */
struct spoils {
    double exp;
    double gold;
    struct likely_drop *drops;
    size_t drop_count;
};

/* What follows from a troop and the party that meets it. */
struct encounter {
    struct spoils *spoils; /* For each member. */
    double gold_rate;
    /* Game_Troop.expTotal and goldTotal with every member fallen, where the game was asked. A
     * plugin can make them differ from the sums. */
    bool has_totals;
    double exp_total;
    double gold_total;
    bool has_other_drops; /* The spoils do not tell what is dropped. */
    double agility;
    /* The rates of a random encounter. Surprise is rolled only if the pre-emptive roll fails. */
    double preemptive;
    double surprise;
};

/* By the stock rules. The owner of the arena checks it for failure. */
struct encounter troop_encounter(struct arena *arena, const struct troop *troop,
                                 const struct battler_facts *members,
                                 const struct unit_facts *party);

/* From 0 to 1. */
double drop_chance(const struct drop *drop, bool doubled);

/* How things stand with what one page tests. An HP rate is NaN if there is no such battler. */
struct page_subjects {
    double enemy_percent;
    double actor_percent;
    bool switch_is_on;
};

struct battle_moment {
    int turn;
    bool turn_end;
    const struct page_subjects *subjects; /* For each page. */
};

enum page_verdict {
    PAGE_UNMET,
    PAGE_SPENT,   /* Its conditions hold, but it has run within its span. */
    PAGE_RUNS,    /* The first that can. */
    PAGE_FOLLOWS, /* It runs next, unless an earlier page changes what it tests. */
    PAGE_BLOCKED, /* An earlier page runs again and again for as long as its conditions hold. */
};

/* The turn test alone. */
bool page_fits_turn(const struct troop_page *page, int turn);

/* Sets a flag in spent for each page that ran before a moment and cannot run again yet, if the
 * subjects were the same throughout. */
void pages_replay(const struct troop *troop, const struct battle_moment *until, bool *spent);

/* Fills in a state for each page. */
void pages_judge(const struct troop *troop, const struct battle_moment *moment, const bool *spent,
                 enum page_verdict *states);
