/* What an RPG Maker game has beside its tables: an engine, plugins, and records for the rules. */
#pragma once

#include "rpgmaker/db/tables.h"
#include "rpgmaker/rules/catalog.h"
#include "schema/game.h"

/* What a layer above keeps for as long as the game is open. */
struct memo {
    void *data;
    void (*release)(void *data);
};

/* The global file that was decoded last. */
struct memo *game_global_memo(rpg_game *game);

/* The helper that runs the game's scripts. */
struct memo *game_session_memo(rpg_game *game);

/* The id that a typed name or id stands for. If the record need not exist, any id above 0 will do.
 */
rpg_status game_find(rpg_game *game, rpg_table table, const char *typed, bool must_exist, int *id,
                     rpg_error *err);

/* The list in js/plugins.js, with the script around it blanked. Never NULL. */
const struct data_file *game_plugin_file(rpg_game *game);

/* The functions below take a NULL game as one in which nothing is known. */

/* An actor, class, skill, item, weapon, armor, enemy or state for the rules, or NULL. */
const struct record *game_record(rpg_game *game, rpg_table table, int id);

const struct engine *game_engine(rpg_game *game);
struct catalog game_catalog(rpg_game *game);

/* The rules count equipment types from 1. These go between that and the ids of RPG_EQUIP_TYPES,
 * which are the engine's own. */
static inline int equip_type_to_id(const rpg_game *game, int type)
{
    return type - 1 + game_first_id(game, RPG_EQUIP_TYPES);
}

static inline int equip_type_from_id(const rpg_game *game, int id)
{
    return id + 1 - game_first_id(game, RPG_EQUIP_TYPES);
}

/* An object's member; absent unless it is a list. */
struct json list_under(struct json object, const char *key);
