/* Finding a game's records by name, through an index. */
#ifndef RPG_SCHEMA_LOOKUP_H
#define RPG_SCHEMA_LOOKUP_H

#include "core/names.h"

/* Offers a table's names to a search. */
void name_search_table(struct name_search *search, rpg_game *game, rpg_table table);

/* Call after game_put_entry, so that the record is found by its new name. */
void name_index_update(rpg_game *game, rpg_table table, int id);

/* The id of the record that a name stands for in one table, or RPG_ERR_NOT_FOUND. */
rpg_status game_lookup(rpg_game *game, rpg_table table, struct name name, int *id, rpg_error *err);

#endif
