/* The checks of a game's other files, and of what a mod changes. */
#ifndef RPG_RPGMAKER_CHECK_ASSETS_H
#define RPG_RPGMAKER_CHECK_ASSETS_H

#include <stdint.h>

#include "core/check/findings.h"
#include "rpgmaker/db/assets.h"

rpg_status check_unused_assets(rpg_game *game, const struct assets *assets,
                               struct findings *findings, rpg_error *err);

/* Sorted hashes of the asset names and scripts in a base game. Zeroed, there is no base. */
struct originals {
    uint64_t *items;
    size_t count;
    size_t capacity;
};

rpg_status originals_take(rpg_game *base, struct arena *arena, struct originals *out,
                          rpg_error *err);

#endif
