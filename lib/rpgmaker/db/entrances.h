/* Where the game's own Transfer Player commands arrive on a map. */
#pragma once

#include "rpgmaker/db/exits.h"

/* Finds one that is inside the map, and if possible one that can be walked off. A way in from a map
 * next door comes first, which also spares reading the rest. out->to is 0 if there is none. */
rpg_status entrance_find(rpg_game *game, int id, struct json map, struct exit *out, rpg_error *err);
