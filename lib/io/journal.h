/* The list of renames that a write is about to do, kept in the locked folder until they are done,
 * so that the next writer can finish or drop what a killed one left. Its lines are
 *
 *     rpgkit-journal 1 WRITER
 *     EXISTS SIZE CRC32 EXISTS SIZE CRC32 PATH-LENGTH PATH
 *
 * with the file's stamps before and after, and its path from the journal's folder. */
#pragma once

#include "io/stamp.h"

struct journal_step {
    const char *path; /* Resolved. */
    struct stamp before;
    struct stamp after;
    const char *temporary; /* Set by journal_begin. A removal has an empty one. */
};

/* Zeroed, it has no steps. */
struct journal {
    const char *path;
    struct journal_step *items;
    size_t count;
    size_t capacity;
};

/* Names the temporary files and stores the journal in a resolved folder. The caller then writes
 * all of them, in order, before it applies the first step. */
rpg_status journal_begin(struct journal *journal, const char *folder, struct arena *arena,
                         rpg_error *err);
rpg_status journal_apply(const struct journal_step *step, rpg_error *err);
/* Syncs the renames to disk, and removes the temporary files that remain and the journal. */
void journal_end(const struct journal *journal, struct arena *arena);

/* Finishes an interrupted write if it had changed a file, and otherwise drops it. A file that
 * someone else has written since is kept. Call it under the folder's lock. */
rpg_status journal_recover(const char *folder, rpg_error *err);
