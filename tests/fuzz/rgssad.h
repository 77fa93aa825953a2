/* Writing RGSSAD archives, and the fuzz target that reads them. */
#pragma once

#include "fuzz/seeds.h"

/* A list of these ends with a blank one. */
struct rgssad_file {
    const char *name;
    struct slice content;
};

/* Adds an archive of version 1 or 3 to an empty buffer. */
void rgssad_write(int version, const struct rgssad_file *files, struct buffer *out);

seed_fn seed_rgssad;
void fuzz_rgssad(struct slice input, const char *folder);
