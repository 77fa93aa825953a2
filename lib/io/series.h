/* The backups of one save or data folder, as files: .rpgkit/SUBJECT/NUMBER.TIME.KIND.tar. The
 * number orders them, because clocks tie and go backwards. Before them come those that the first
 * release filed as .rpgkit/SUBJECT.NUMBER.TIME.tar, with "database" for every data folder. */
#pragma once

#include <time.h>

#include "base/arena.h"
#include "io/write.h"

struct series_entry {
    const char *path;
    const char *time; /* ISO 8601. */
    enum write_kind kind;
};

/* Oldest first. */
struct series {
    struct series_entry *items;
    size_t count;
    size_t capacity;
};

/* The subject is a save's file or a data folder, in the folder beside .rpgkit/. */
rpg_status series_read(const char *beside, const char *subject, struct arena *arena,
                       struct series *out, rpg_error *err);

const char *series_kind_name(enum write_kind kind);

/* Makes the subject's folder, and gives the path of its next backup. It looks at no other
 * subject's backups, so its time does not grow with the number of slots. */
rpg_status series_extend(const struct write_plan *plan, time_t now, struct arena *arena,
                         const char **path, rpg_error *err);
