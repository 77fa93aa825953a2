/* What the parts of a comparison of two Bug Fables saves share. These saves have no model, and
 * each change also has the "pointer" of what holds it in the new save. */
#ifndef RPG_BUGFABLES_DIFF_DIFF_H
#define RPG_BUGFABLES_DIFF_DIFF_H

#include "core/diff/comparison.h"

rpg_status compare_bugfables(struct comparison *both);
void compare_bugfables_lists(struct comparison *both);

/* Adds a sentence for each platform achievement that only the new save qualifies for. */
void note_achievements(rpg_save *old, rpg_save *new, struct doc notes);

/* The parts of a location. Ends with NULL. */
extern const char *const bugfables_place_pointers[];

/* A name, or else the noun and the id. Never NULL. */
const char *name_or_id(struct comparison *both, const char *name, const char *noun, int id);

#endif
