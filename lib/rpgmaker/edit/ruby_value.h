/* Giving what an edit adds to VX Ace's data the classes, names and types that its editor writes.
 * In any other game these change nothing. */
#pragma once

#include "schema/draft/field.h"

/* Rewrites a value of the file's tree, which may have MV's names, or refuses it. */
rpg_status ruby_value_conform(struct draft_file *file, struct node *value,
                              const struct field *field);

/* The same for what a target has just been set to. */
rpg_status ruby_value_conform_set(struct draft_file *file, const struct field_value *target);
