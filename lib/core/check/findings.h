/* Collecting findings, for any checker. Each thread needs its own collection. */
#ifndef RPG_CORE_CHECK_FINDINGS_H
#define RPG_CORE_CHECK_FINDINGS_H

#include "base/doc.h"
#include "core/check/batches.h"
#include "core/check/rules.h"
#include "json/locate.h"

struct place {
    const char *file;
    const char *pointer;           /* NULL for the file as a whole. */
    struct json_position position; /* Zeroed if there is none. */
};

struct finding {
    enum rule rule;
    enum severity severity;
    const char *message;
    const char *fix; /* A script that mends a save, or NULL. */
    struct place place;
    struct json at; /* Until it has a place. */
};

/* Zeroed, it is empty. A failed allocation sticks, and findings_report returns it. */
struct findings {
    struct finding *items;
    size_t count;
    size_t capacity;
    size_t settled; /* Those before this all have a place. */
    size_t files;   /* How many were checked, for the summary. */
    bool lean;      /* Compress them when there are many, and report them as a packed list. */
    struct batches batches;
    /* If set, gives the folder of a file that is not in the report's own, or NULL. */
    const char *(*folder_of)(void *context, const char *file);
    void *folder_context;
    struct arena texts; /* Those of the items. */
    struct arena arena;
};

/* A finding whose place is known. Its strings are copied. */
PRINTF_LIKE(5)
void findings_add(struct findings *findings, enum rule rule, enum severity severity,
                  struct place place, const char *format, ...);

/* A finding about a value. Call findings_settle before moving on to another file. */
void findings_add_value(struct findings *findings, enum rule rule, enum severity severity,
                        struct json at, const struct buffer *message);

/* Gives the findings about a file's values their places, in one pass over the file. */
void findings_settle(struct findings *findings, const char *file, struct json root);

/* Takes over another collection's findings, which must be settled. It still owns their text. */
void findings_merge(struct findings *findings, struct findings *other);

/* Adds "findings", ordered by file and position, and "summary" to an object. */
rpg_status findings_report(struct findings *findings, struct doc report, rpg_error *err);

void findings_free(struct findings *findings);

#endif
