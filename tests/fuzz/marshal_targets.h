/* The targets for Ruby's Marshal. */
#pragma once

#include "fuzz/seeds.h"

seed_fn seed_marshal;
seed_fn seed_marshal_json;

/* Bytes that decode must come back through JSON as the graph's own writer has them. */
void fuzz_marshal(struct slice input, const char *folder);
/* JSON that encodes must give bytes that keep that promise. */
void fuzz_marshal_json(struct slice input, const char *folder);
