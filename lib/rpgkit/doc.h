/* A document is the library's answer to a query: a read-only tree of JSON values. The commands
 * print it with --json, or render it as text.
 *
 * Every reader accepts NULL, and treats it as null, so look-ups can be chained. What they return
 * belongs to the root document. */
#ifndef RPGKIT_DOC_H
#define RPGKIT_DOC_H

#include <rpgkit/error.h>
#include <stdbool.h>
#include <stddef.h>

RPG_BEGIN_DECLS

typedef struct rpg_doc rpg_doc;

typedef enum {
    RPG_DOC_ABSENT,
    RPG_DOC_NULL,
    RPG_DOC_FLAG,
    RPG_DOC_NUMBER,
    RPG_DOC_TEXT,
    RPG_DOC_ARRAY,
    RPG_DOC_OBJECT,
    RPG_DOC_RAW, /* A string, array or object from a game. rpg_doc_text gives its JSON. */
} rpg_doc_kind;

/* The value at a path of keys and indexes such as "party/0/name", or NULL. */
RPG_API const rpg_doc *rpg_doc_get(const rpg_doc *doc, const char *path);

/* The first member of an array or object, or NULL. */
RPG_API const rpg_doc *rpg_doc_first(const rpg_doc *doc);
/* The member after this one, or NULL. */
RPG_API const rpg_doc *rpg_doc_next(const rpg_doc *member);
/* The member at an index, or NULL. Takes time in proportion to the index. */
RPG_API const rpg_doc *rpg_doc_at(const rpg_doc *doc, size_t index);
/* How many members an array or object has. */
RPG_API size_t rpg_doc_count(const rpg_doc *doc);
/* The key of an object's member, or NULL. */
RPG_API const char *rpg_doc_key(const rpg_doc *member);

/* NOLINTBEGIN(bugprone-macro-parentheses): C++ compilers warn of them around a declared name. */
#define RPG_DOC_EACH(member, doc)                                                                  \
    for (const rpg_doc *member = rpg_doc_first(doc); member; member = rpg_doc_next(member))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each of these reads the value at a path, where "" is the document itself. */

/* What kind of value it is. One that does not exist is RPG_DOC_ABSENT. */
RPG_API rpg_doc_kind rpg_doc_type(const rpg_doc *doc, const char *path);
/* Whether the value exists and is not null. */
RPG_API bool rpg_doc_has(const rpg_doc *doc, const char *path);
/* A string's text; the JSON of a number or of a raw value from a game; otherwise "". */
RPG_API const char *rpg_doc_text(const rpg_doc *doc, const char *path);
/* A number, or 0. */
RPG_API double rpg_doc_number(const rpg_doc *doc, const char *path);
/* A number's whole part, held within the range of int, or 0. */
RPG_API int rpg_doc_int(const rpg_doc *doc, const char *path);
/* Whether the value is true. */
RPG_API bool rpg_doc_flag(const rpg_doc *doc, const char *path);

/* Compact JSON in valid UTF-8. Free it with free(). NULL when out of memory. */
RPG_API char *rpg_doc_json(const rpg_doc *doc);

/* Passes the same text to a function, in pieces, so that a lean report is never whole in memory. */
RPG_API rpg_status rpg_doc_write(const rpg_doc *doc, void (*put)(void *context, const char *text),
                                 void *context, rpg_error *err);

/* Frees a root document. Accepts NULL. */
RPG_API void rpg_doc_free(rpg_doc *doc);

RPG_END_DECLS

#endif
