/* Where a value is: its line and column, and its RFC 6901 pointer. */
#pragma once

#include "base/limits.h"
#include "json/value.h"

/* Both count from 1. A column counts characters. */
struct json_position {
    int line;
    int column;
};

struct json_position json_position_of(struct slice text, size_t offset);

/* Remembers the last answer and moves from there, so that locating many values that lie near each
 * other, or come in order, costs one pass over the document. */
struct json_locator {
    struct json root;
    size_t offset;
    struct json_position position;
    size_t depth;
    struct json_step {
        struct json value;
        size_t index;
    } path[LIMIT_DEPTH + 1]; /* From a member of the root down to the value. */
};

void json_locator_start(struct json_locator *locator, struct json root);

/* Finds a value of the locator's document, and leaves the way to it in path and depth. */
struct json_position json_locate(struct json_locator *locator, struct json value);

/* Adds the pointer of the value that was located last. */
void json_locator_pointer(const struct json_locator *locator, struct buffer *out);

/* Adds a slash and a key to a pointer. */
void json_pointer_add(struct buffer *pointer, struct slice key);

/* The same, with ~n and ~r for line ends, which a line of a script cannot hold. */
void json_pointer_add_on_one_line(struct buffer *pointer, struct slice key);

/* Replaces key with the pointer's next step, and moves past it. False at the end. A leading slash
 * is optional, and ~n and ~r are understood. */
bool json_pointer_next(const char **pointer, struct buffer *key);
