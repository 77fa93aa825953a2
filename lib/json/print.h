/* Writing JSON as JSON.stringify does. */
#pragma once

#include "json/value.h"

/* Adds text as a string, in quotes. */
void json_print_string(struct buffer *out, struct slice text);

/* Adds a value with its own spellings, but no white space. */
void json_print_compact(struct buffer *out, struct json value);

/* Adds a value with its own spellings, a member a line, indented by two spaces a level. */
void json_print_indented(struct buffer *out, struct json value);
