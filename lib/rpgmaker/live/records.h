/* What the game's own rules say of a record, in a new game. These fail as session_ask_game does. */
#pragma once

#include "rpgmaker/live/session.h"

/* Those of an actor or an enemy. There are PARAM_COUNT. */
rpg_status live_starting_params(rpg_game *game, rpg_table table, int id, struct arena *arena,
                                double *params, rpg_error *err);

/* The actors and the classes whose own traits allow a weapon or an armor. */
rpg_status live_wearers(rpg_game *game, rpg_table table, int id, struct arena *arena,
                        struct ids *actors, struct ids *classes, rpg_error *err);
