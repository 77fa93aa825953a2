/* The target for the view of a data file of VX Ace, VX or XP. */
#pragma once

#include "fuzz/seeds.h"

seed_fn seed_data_view;

/* A view's index must be the one that parsing its text gives. An edited view must be refused, or
 * give a file whose view it is. */
void fuzz_data_view(struct slice input, const char *folder);
