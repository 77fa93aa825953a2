/* Going back through backups. Every write makes one, an undo too, so each step back or forward
 * is the reverse of some earlier write. */
#pragma once

#include <rpgkit/backup.h>

#include "base/arena.h"
#include "base/doc.h"
#include "io/write.h"

/* One file of a write. */
struct backup_file {
    const char *name;     /* As the backup has it. */
    const char *path;     /* In the folder beside .rpgkit/, though it may be a link. */
    bool existed;         /* Before the write. */
    struct slice content; /* Before the write. */
    bool untouched;       /* It still holds what the write left there. */
    struct slice current; /* What it holds now; empty if it is absent. */
};

/* Files as they once were. */
struct backup {
    struct backup_file *files; /* In the order of the writes' plans. */
    size_t count;
    size_t capacity;
    struct write_plan plan; /* For the write that brings them back: add its files and lock. */
};

/* Finds the files that an action brings back, in the arena. Pruning is done at once, and leaves
 * none. Call it under the subject's lock. */
rpg_status backup_use(const char *beside, const char *subject, rpg_backup_action action,
                      size_t number, struct arena *arena, struct backup *out, rpg_error *err);

/* A backup may have come with a download, so the paths that it names are not trusted.
 * RPG_ERR_FORMAT unless the file is the one at a path that such a write would touch, which is
 * NULL if there is none. A link to another name is followed only if the user gave that path. */
rpg_status backup_require_at(const struct backup_file *file, const char *path, bool user_gave_it,
                             struct arena *arena, rpg_error *err);
/* RPG_ERR_CHANGED if an undo or a redo would overwrite what someone else wrote. */
rpg_status backup_require_untouched(const struct backup *backup, const struct backup_file *file,
                                    rpg_error *err);
/* The replacement that takes the write back. It borrows from the file. */
struct replacement backup_as_it_was(const struct backup_file *file);

/* Adds {"number", "path", "time", "kind", "note"} for each backup to an array, oldest first. */
rpg_status backup_list(const char *beside, const char *subject, struct doc list, rpg_error *err);

/* A note for a write's plan from lines that say what it does: the first few, and how many more.
 * It takes the buffer. NULL if there are none, or no memory. */
const char *backup_note(struct buffer *lines, struct arena *arena);
