/* The caps of a save's game: the user's, else its plugins', else the engine's. */
#ifndef RPG_RPGMAKER_SAVE_LIMITS_H
#define RPG_RPGMAKER_SAVE_LIMITS_H

#include "rpgmaker/save/model.h"

struct limits limits_of(struct model *model);

/* Puts a plugin's caps on actors' stats into the catalog. */
void limits_read_actor_caps(struct model *model);

#endif
