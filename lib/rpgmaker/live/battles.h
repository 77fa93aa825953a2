/* Many battles, shared among helpers of their own, which one thread serves. */
#pragma once

#include <rpgkit/battle.h>

#include "os/child.h"
#include "rpgmaker/live/host.h"

enum { BATTLES_MOST_ACTORS = 200 };

enum battle_outcome { BATTLE_WIN, BATTLE_LOSS, BATTLE_DRAW, BATTLE_OUTCOME_COUNT };

/* A party member as a battle left them. */
struct member_result {
    size_t actor; /* The place in the roster. */
    int level;
    bool fell;
    double hp;
    double mhp;
};

struct battle_result {
    enum battle_outcome outcome;
    bool is_aborted; /* A draw that the game ended, and not the cap on turns. */
    int turns;
    struct member_result *members;
    size_t member_count;
};

struct roster_actor {
    int id;
    const char *name;
    size_t named_by; /* The first battle that has this actor, whichever ended first. */
};

enum worker_stage { WORKER_BOOTING, WORKER_LOADING, WORKER_FIGHTING };

struct battle_worker {
    struct host *host; /* NULL once there is nothing left for it. */
    enum worker_stage stage;
    size_t battle;
};

struct rpg_battles {
    struct arena arena;
    const struct source *source;
    rpg_battle_options options; /* With the defaults filled in. */
    int troop;
    const char *troop_name;
    const char *load_request;
    struct slice save; /* Its data is NULL for a new game. */

    struct battle_worker workers[CHILD_MOST_AWAITED];
    size_t worker_count;
    struct host_answer answer;
    int64_t started_at;
    int64_t first_sent_at;
    uint64_t dice;

    struct battle_result *results; /* Level by level, and run by run. */
    size_t total;
    size_t sent;
    size_t done;
    struct roster_actor roster[BATTLES_MOST_ACTORS];
    size_t roster_count;
    const char *boot_error; /* What a script threw as the game started, or NULL. */
    const char *map_error;  /* The same as the map started. */
    rpg_error failure;
};

/* The level that a battle is fought at, or 0 for the party's own. */
int battles_level(const rpg_battles *battles, size_t battle);

/* Waits for the rest. Fails unless every battle has a result that can be trusted. */
rpg_status battles_finish(rpg_battles *battles, rpg_error *err);
