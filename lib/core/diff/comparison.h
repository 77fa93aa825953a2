/* What differs between two saves of one game, by name. */
#pragma once

#include "core/diff/change.h"
#include "core/diff/values.h"
#include "core/save.h"

enum diff_scope {
    DIFF_NAMED,
    DIFF_ALL,   /* Also every other pointer. */
    DIFF_EDITS, /* Also computed stats, and the pointers that no named change implies. */
};

/* *first is NULL if nothing differs. Beyond DIFF_NAMED, files that are no saved game are compared
 * too, by pointer. */
rpg_status diff_saves(struct arena *arena, rpg_save *old, rpg_save *new, enum diff_scope scope,
                      struct change **first, rpg_error *err);

struct comparison {
    rpg_save *old_save;
    rpg_save *new_save;
    struct model *old; /* What the family has read from each save, if it needs that. */
    struct model *new;
    enum diff_scope scope;
    struct value_diff values;
    struct change **end; /* Where the next change is linked. */
    size_t count;
    struct change spare; /* Stands in for a change that could not be allocated. */
};

struct replay;

/* A family's part in comparing saves. */
struct differ {
    /* Adds the changes that have names. */
    rpg_status (*compare)(struct comparison *both);
    rpg_status (*add_notes)(rpg_save *old, rpg_save *new, enum diff_scope scope, struct doc notes,
                            rpg_error *err);
    /* Optional: adds "rules", once the saves have been compared. */
    rpg_status (*add_rules)(rpg_save *new, struct doc root, rpg_error *err);
    /* Edits the replay's copy towards its target. */
    rpg_status (*replay)(struct replay *replay);
};

/* A failed allocation in these sticks in the arena, and fails the comparison. */
struct change *change_add(struct comparison *both, const struct change_kind *kind,
                          struct change_value subject, struct change_value old,
                          struct change_value new);
/* Makes the JSON of two nodes a change's old and new values. */
rpg_status change_set_json(struct comparison *both, struct change *change, struct pair values);
struct change_value place_value(struct comparison *both, enum value_type type,
                                struct map_place place);
/* A list for the caller to fill, up to its count. */
struct change_value list_value(struct comparison *both, enum value_type type, size_t count);

/* A named change reports these values, so they are not also listed by pointer. */
void cover(struct comparison *both, struct pair values);

/* NaN, which stands for no number, is equal to itself. */
bool diff_numbers(double old, double new);
