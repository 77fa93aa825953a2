/* Building the documents that queries return. A failed allocation sticks, so a view is written
 * straight through and checked once, by doc_finish. */
#pragma once

#include <rpgkit/doc.h>

#include "base/buffer.h"

struct doc_builder {
    struct cJSON *root;
    bool failed;
};

/* An array or object that is being filled. */
struct doc {
    struct doc_builder *builder;
    struct cJSON *json;
};

struct doc doc_start_object(struct doc_builder *builder);
struct doc doc_start_array(struct doc_builder *builder);

/* Hands over the document if status is RPG_OK and nothing failed; otherwise frees it. */
rpg_status doc_finish(struct doc_builder *builder, rpg_status status, rpg_doc **out,
                      rpg_error *err);

/* In all of these, key is NULL in an array. In an object it must be a string that never goes
 * away, such as a literal. */
struct doc doc_object(struct doc parent, const char *key);
struct doc doc_array(struct doc parent, const char *key);
void doc_null(struct doc parent, const char *key);
void doc_flag(struct doc parent, const char *key, bool value);
/* NaN, which stands for what cannot be known, gives null. */
void doc_number(struct doc parent, const char *key, double value);
/* NULL gives null. Invalid UTF-8 is replaced. */
void doc_text(struct doc parent, const char *key, const char *text);
PRINTF_LIKE(3) void doc_printf(struct doc parent, const char *key, const char *format, ...);
/* A path, byte for byte, so that it can be opened. rpg_doc_json replaces invalid UTF-8. */
void doc_path(struct doc parent, const char *key, const char *path);
/* A buffer's text; a buffer that failed fails the document. */
void doc_buffer(struct doc parent, const char *key, const struct buffer *text);
/* A value from a game, as compact JSON, which is kept to the letter. */
void doc_raw(struct doc parent, const char *key, struct slice json);
/* {"id", "name"}, to which more can be added. */
struct doc doc_reference(struct doc parent, const char *key, int id, const char *name);
/* A copy of part of another document. */
void doc_copy(struct doc parent, const char *key, const rpg_doc *value);

/* Takes a member out of another document's array or object, without copying it. */
struct doc doc_move(struct doc parent, const char *key, const rpg_doc *from, const rpg_doc *member);
/* Changes the string that an object already has under a key. */
void doc_change_text(struct doc object, const char *key, const char *text);

/* What has been built so far, for the rpg_doc readers. */
static inline const rpg_doc *doc_view(struct doc doc)
{
    return (const rpg_doc *)doc.json;
}
