/* A battle as it starts, and the parts of the reports on one. */
#pragma once

#include <rpgkit/troop.h>

#include "base/doc.h"
#include "rpgmaker/db/troop.h"
#include "rpgmaker/save/model.h"

struct battle {
    struct arena arena;
    rpg_game *game;
    rpg_save *new_game; /* Stands in when no save is given. */
    struct model *model;
    struct troop troop;
    struct battler_facts *members;
    struct unit_facts party;
    struct encounter encounter; /* Only in the report on a troop. */
};

/* Sets up the named troop against the save's party, or a new game's if save is NULL. Call
 * battle_end whatever this returns; it passes status on as save_close does. */
rpg_status battle_start(struct battle *battle, rpg_game *game, rpg_save *save, const char *troop,
                        rpg_error *err);
rpg_status battle_end(struct battle *battle, rpg_status status, rpg_error *err);

/* The place of the member that someone typed. RPG_ERR_NOT_FOUND unless there is exactly one. */
rpg_status battle_find_member(struct battle *battle, const char *typed, size_t *place,
                              rpg_error *err);

struct combatant {
    bool is_enemy;
    int id;
    const char *tag; /* P1 or E1: the side, and the place in it. */
    const char *name;
    const char *idle; /* Why it takes no turn, or NULL. */
    bool restricted;
    double agility;
    double skill_speed; /* Of its normal attack. */
    double attack_speed;
    struct doc row; /* Its entry in the report. */
};

/* In the engine's order: the party, then the troop. */
struct battlers {
    struct combatant *items;
    size_t count;
    struct combatant **acting; /* Those that are not idle. */
    size_t acting_count;
    double base_agility; /* The party's best, before rates and buffs. */
};

/* They last as long as the battle. */
rpg_status battlers_gather(struct battle *battle, struct battlers *out, rpg_error *err);

/* The place of the battler with a tag or a name, or RPG_ERR_NOT_FOUND. */
rpg_status battlers_find(const struct battlers *battlers, const char *name, size_t *place,
                         rpg_error *err);

/* Adds "pages" and "moment". The moment may be NULL. */
rpg_status report_troop_pages(struct battle *battle, const rpg_troop_moment *moment,
                              struct doc root, rpg_error *err);

/* Adds "met" and "unreadable". */
rpg_status report_troop_places(struct battle *battle, int jobs, struct doc root, rpg_error *err);
