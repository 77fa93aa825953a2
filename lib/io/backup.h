/* Backups: a plain tar for each write, as .rpgkit/SUBJECT.NUMBER.TIME.tar. The number orders them,
 * because clocks tie and go backwards. */
#ifndef RPG_IO_BACKUP_H
#define RPG_IO_BACKUP_H

#include "base/arena.h"
#include "base/doc.h"
#include "io/write.h"

/* One file of a write. */
struct backup_file {
    const char *path;     /* In the folder beside .rpgkit/, though it may be a link. */
    bool existed;         /* Before the write. */
    struct slice content; /* Before the write. */
    bool untouched;       /* It still holds what the write left there. */
    struct slice current; /* What it holds now; empty if it is absent. */
};

struct backup {
    struct backup_file *files; /* In the order of the write's plan. */
    size_t count;
};

/* The last write of a subject, allocated in the arena. RPG_ERR_NOT_FOUND if there is none. */
rpg_status backup_last(const char *beside, const char *subject, struct arena *arena,
                       struct backup *out, rpg_error *err);

/* A backup may have come with a download, so its word is not taken for what it may replace.
 * RPG_ERR_FORMAT unless the file is the one at a path that such a write would touch, which is
 * NULL if there is none. A link to another name is followed only if the user gave that path. */
rpg_status backup_require_at(const struct backup_file *file, const char *path, bool user_gave_it,
                             struct arena *arena, rpg_error *err);
/* RPG_ERR_CHANGED unless the file still holds what the write left there. */
rpg_status backup_require_untouched(const struct backup_file *file, rpg_error *err);
/* The replacement that takes the write back. It borrows from the file. */
struct replacement backup_as_it_was(const struct backup_file *file);

/* Adds {"path", "time"} for each backup of a subject to an array, oldest first. */
rpg_status backup_list(const char *beside, const char *subject, struct doc list, rpg_error *err);

/* One file of a write that is about to happen. NULL stands for an absent file. */
struct backup_change {
    const char *path;
    const struct slice *before;
    const struct slice *after;
    unsigned mode;
};

/* What backup_store made. Zeroed, it is nothing. */
struct backup_receipt {
    const char *tar;
    const char *ignore_file;
    const char *folder;
};

/* For write_files, which holds the lock, and calls backup_withdraw if this or the write fails. */
rpg_status backup_store(const char *beside, const char *subject,
                        const struct backup_change *changes, size_t count, struct arena *arena,
                        struct backup_receipt *receipt, rpg_error *err);
void backup_withdraw(const struct backup_receipt *receipt);

#endif
