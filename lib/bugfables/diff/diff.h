/* What the parts of a comparison of two Bug Fables saves share. Each change has a pointer. */
#pragma once

#include "core/diff/replay.h"

extern const struct change_kind bugfables_location_change;
/* The parts of a location. Ends with NULL. */
extern const char *const bugfables_place_pointers[];

/* Without a name, its label is the prefix and the id. */
struct named bugfables_named(struct comparison *both, const char *name, const char *prefix, int id);

void compare_bugfables_lists(struct comparison *both);
rpg_status replay_bugfables(struct replay *replay);
