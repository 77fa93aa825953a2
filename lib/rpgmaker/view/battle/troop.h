/* The parts of the report on a troop. */
#ifndef RPG_RPGMAKER_VIEW_BATTLE_TROOP_H
#define RPG_RPGMAKER_VIEW_BATTLE_TROOP_H

#include <rpgkit/troop.h>

#include "base/doc.h"
#include "rpgmaker/db/troop.h"
#include "rpgmaker/save/model.h"

struct battle {
    struct arena arena;
    rpg_game *game;
    struct model *model;
    struct troop troop;
    struct battler_facts *members;
    struct unit_facts party;
};

/* The place of the member that someone typed. RPG_ERR_NOT_FOUND unless there is exactly one. */
rpg_status battle_find_member(struct battle *battle, const char *typed, size_t *place,
                              rpg_error *err);

/* Adds "pages" and "moment". The moment may be NULL. */
rpg_status report_troop_pages(struct battle *battle, const rpg_troop_moment *moment,
                              struct doc root, rpg_error *err);

/* Adds "met" and "unreadable". */
rpg_status report_troop_places(struct battle *battle, int jobs, struct doc root, rpg_error *err);

#endif
