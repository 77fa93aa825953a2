/* Questions that only the game's own rules are asked. These fail as session_ask does. */
#pragma once

#include "rpgmaker/live/session.h"
#include "rpgmaker/rules/rules.h"
#include "rpgmaker/rules/turn_order.h"

struct misfits {
    struct ids slots;           /* Those whose gear comes off at the next refresh. */
    size_t needed;              /* How many slots the game needs, if the actor has too few; or 0. */
    struct battler_facts stats; /* Only its level, experience, pools and their maximums. */
};

rpg_status live_misfits(struct model *model, int actor, struct misfits *out, rpg_error *err);

/* Fills in the speeds of a normal attack, for count battlers: the party's and then the troop's. */
rpg_status live_speeds(struct model *model, int troop, struct speed_range *ranges, size_t count,
                       bool *in_rounds, rpg_error *err);

/* Those of an actor or an enemy in a new game. There are PARAM_COUNT. */
rpg_status live_starting_params(rpg_game *game, rpg_table table, int id, struct arena *arena,
                                double *params, rpg_error *err);

/* The actors and the classes whose own traits allow a weapon or an armor. */
rpg_status live_wearers(rpg_game *game, rpg_table table, int id, struct arena *arena,
                        struct ids *actors, struct ids *classes, rpg_error *err);
