/* A field of a Bug Fables save as .NET parses it, which allows more spellings than the game
 * writes: spaces around it, a plus sign, leading zeros, and True in any letter case. */
#pragma once

#include "bugfables/save/keys.h"
#include "json/tree.h"

bool bugfables_is_bool(const struct node *field);
bool bugfables_is_true(const struct node *field);
/* NaN if the game could not read it so. */
double bugfables_int(const struct node *field);
double bugfables_float(const struct node *field);
