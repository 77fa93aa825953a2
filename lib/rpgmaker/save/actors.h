/* An actor in a save's JSON. */
#pragma once

#include "rpgmaker/save/model.h"

void actor_load(struct model *model, int id, struct node *node, struct actor *out);

/* Writes what changed. An actor that the game has not built yet is built first, which is refused
 * without force if plugins add fields to this game's actors. */
rpg_status actor_store(struct model *model, struct loaded_actor *actor, bool force, rpg_error *err);

/* Game_Item.setObject. Any table but the bag's stands for nothing. */
void game_item_store(struct model *model, struct node *item, rpg_table table, int id);

/* An actor as the engine makes one, with no equipment, skills or experience; not in the tree. */
struct node *actor_blank(struct model *model, const struct record *record);

/* A key of the save's actors that actor_blank would leave out, or NULL. */
const char *actors_plugin_key(struct model *model);
