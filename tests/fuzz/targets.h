/* What is fuzzed. A target takes any bytes, and aborts if the library breaks a promise. */
#pragma once

#include "fuzz/seeds.h"

struct fuzz_target {
    const char *name;
    seed_fn *seed;
    /* A NUL follows the input. folder holds a writable copy of the sample game's data/. */
    void (*run)(struct slice input, const char *folder);
};

enum { FUZZ_TARGET_COUNT = 16 };
extern const struct fuzz_target fuzz_targets[FUZZ_TARGET_COUNT];
