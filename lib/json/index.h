/* The source index: one strict pass over JSON text that records where each value lies. It accepts
 * what JSON.parse accepts, after an optional byte order mark. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"

enum {
    JSON_SPAN_LAST = 1 << 30,    /* In size: no sibling follows. */
    JSON_SPAN_ESCAPED = 1 << 29, /* In size: the key holds a backslash. */
    /* In size: an object that starts as the editor spells an event command, with the members
     * code, indent and parameters, of which the first two are digits alone. */
    JSON_SPAN_COMMAND = 1 << 28,
    JSON_SPAN_SIZE = JSON_SPAN_COMMAND - 1,
};

/* One value. They are stored in document order, so a container's members follow it. */
struct json_span {
    uint32_t key;   /* The offset of the key's first character, or 0 outside an object. */
    uint32_t start; /* The value's first byte. */
    uint32_t end;   /* Just past its last. */
    uint32_t size;  /* How many spans it takes, itself included, and the flags above. */
};

/* Zeroed, it is empty. Parsing into it again reuses its memory. */
struct json_index {
    struct slice text; /* Borrowed. */
    struct json_span *spans;
    size_t count; /* 0 unless the last parse succeeded. */
    size_t capacity;
    size_t error_offset; /* Where the last parse stopped, if it failed. */
};

/* A NUL must follow the text, as it does in a buffer. RPG_ERR_FORMAT and RPG_ERR_LIMIT come with a
 * message that names the cause, the line and the column. */
rpg_status json_parse(struct json_index *index, struct slice text, rpg_error *err);
void json_index_free(struct json_index *index);

/* Whether some line of the text starts with one of git's conflict markers, and the first such. */
bool json_find_merge_marker(struct slice text, size_t *offset);
