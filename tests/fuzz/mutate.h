/* Changes that keep JSON well formed, so that fuzzing gets past the parser. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"

/* Replaces, drops or repeats one value of the JSON that starts at the first bracket. False, with
 * nothing changed, if that is not JSON. */
bool mutate_json(struct buffer *input, uint64_t *state);
