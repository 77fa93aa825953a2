/* Findings that are already known, counted with their repeats. */
#pragma once

#include <stdint.h>

#include "base/doc.h"

struct known {
    uint64_t fingerprint;
    uint64_t pointer; /* Hashed, as the next is. */
    uint64_t folder;  /* 0 in the report of a single game, which suits a game anywhere. */
};

/* Zeroed, it is empty. */
struct baseline {
    struct known *items;
    size_t count;
    size_t capacity;
};

rpg_status baseline_read(struct baseline *baseline, const char *path, rpg_error *err);
rpg_status baseline_add(struct baseline *baseline, const rpg_doc *report, rpg_error *err);

/* Whether each finding of a report is known. Free it with free(). NULL when out of memory. */
bool *baseline_match(const struct baseline *baseline, const rpg_doc *report);

/* Compares the reports from before and after an edit, and refuses if it adds an error, whatever
 * else it mends. The subject is "game" or "save". The messages of new warnings go to notes, unless
 * that is NULL. */
rpg_status refuse_new_errors(const rpg_doc *before, const rpg_doc *after, const char *subject,
                             const struct doc *notes, rpg_error *err);
