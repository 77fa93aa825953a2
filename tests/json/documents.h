/* Documents for the JSON tests. */
#pragma once

#include "support.h"
#include "json/value.h"

/* Adds an array or object with random content and white space. No key is repeated in an object. */
void add_random_document(struct buffer *out, uint64_t *seed, int depth);

/* Parses text that must be valid. */
struct json parse_valid(struct json_index *index, const char *text);
