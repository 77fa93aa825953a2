/* An actor in a save's JSON. */
#pragma once

#include "rpgmaker/save/model.h"

void actor_load(struct model *model, int id, struct node *node, struct actor *out);

/* Writes what changed. An actor that the game has not built yet is built first, which is refused
 * without force if plugins add fields to this game's actors. */
rpg_status actor_store(struct model *model, struct loaded_actor *actor, bool force, rpg_error *err);

/* Adds the JSON of an actor as the engine makes one, with no equipment, skills or experience. */
void actor_print_blank(struct buffer *out, const struct engine *engine,
                       const struct record *record);

/* A key of the save's actors that the engine does not give them, or NULL. */
const char *actors_plugin_key(struct model *model);
