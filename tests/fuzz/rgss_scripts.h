/* The target for VX Ace's Scripts file: unpacking it, walking its Ruby, and packing it again. */
#pragma once

#include "fuzz/seeds.h"

seed_fn seed_rgss_scripts;
void fuzz_rgss_scripts(struct slice input, const char *folder);
