/* A list of changes to a save, by paths as the game sees them. A path is an array of keys.
 *
 *     ["put", PATH, VALUE]    sets a member, or adds one to an object or to the end of an array
 *     ["remove", PATH]
 *     ["link", PATH, TARGET]  makes a member the same object as the one at another path */
#pragma once

#include "json/jsonex.h"

enum { PATCH_MOST_STEPS = 200000, PATCH_MOST_LINKS = 2000 };

/* The patch is untrusted. After RPG_ERR_FORMAT or RPG_ERR_LIMIT, the tree is as it was. */
rpg_status patch_apply(struct jsonex *ex, struct json patch, rpg_error *err);
