/* What RPG Maker keeps in an open save. */
#ifndef RPG_RPGMAKER_SAVE_STATE_H
#define RPG_RPGMAKER_SAVE_STATE_H

#include "core/save.h"
#include "rpgmaker/db/game.h"
#include "rpgmaker/family.h"
#include "rpgmaker/save/bag.h"

/* NULL for a save of another family. */
static inline rpg_save *state_of(const rpg_save *save)
{
    return save->family == &rpgmaker_family ? (rpg_save *)save : NULL;
}

#endif
