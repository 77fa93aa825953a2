/* A party's three views, in a report. */
#ifndef RPG_CORE_VIEW_FORMATION_H
#define RPG_CORE_VIEW_FORMATION_H

#include <rpgkit/formation.h>

#include "base/doc.h"

/* Adds "formation" with its trueid and partypointer, which is null unless the party is lined up.
 * The caller adds animid to the result, since each family draws its members in its own way. */
struct doc report_formation(struct doc root, const rpg_formation *formation, bool lined_up);

#endif
