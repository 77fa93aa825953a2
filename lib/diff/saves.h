/* What differs between two saves of one game, by name. */
#ifndef RPG_DIFF_SAVES_H
#define RPG_DIFF_SAVES_H

#include "base/doc.h"
#include "save/model.h"

/* Adds {"kind", "text"} to an array for each difference. */
rpg_status diff_saves(rpg_save *old, rpg_save *new, struct doc changes, rpg_error *err);

#endif
