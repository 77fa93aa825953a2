/* Replacing files without ever losing one. */
#pragma once

#include "os/os.h"

/* Zeroed, it holds nothing. */
struct lock {
    intptr_t handle;
    bool held;
    const char *journal_folder; /* If NULL, a journal goes beside its write's first file. */
};

/* Waits for the folder that really holds path. The folder is locked, because a lock on the file
 * would not survive its rename. A write there that was killed is then finished or dropped. */
rpg_status lock_beside(const char *path, struct lock *lock, rpg_error *err);
/* The same for a folder whose files are edited together, even if some are links to elsewhere. The
 * path is resolved, and must outlive the lock. */
rpg_status lock_folder(const char *folder, struct lock *lock, rpg_error *err);
void lock_release(struct lock *lock);

struct replacement {
    const char *path;
    struct slice content;
    bool remove;                  /* Delete the file instead. */
    const struct slice *expected; /* If set, RPG_ERR_CHANGED unless the file holds this. */
};

enum write_kind { WRITE_EDIT, WRITE_UNDO, WRITE_REDO, WRITE_RESTORE };

struct write_plan {
    const struct replacement *files;
    size_t count;
    const char *subject;       /* The name of the save's file or of the data folder. */
    const char *backup_beside; /* The folder that holds .rpgkit/; NULL for no backup. */
    enum write_kind kind;
    const char *note;        /* What the write does, for the list of backups; may be NULL. */
    const struct lock *lock; /* The caller's lock. Unless it covers the first file, one is taken. */
};

/* Compares, writes and syncs every temporary file and the backup, and only then renames them: a
 * failure leaves every file as it was, and journal.h deals with a kill. A file keeps its mode, and
 * a symbolic link is followed. A file that already has its content is left alone, and an edit that
 * replaces nothing makes no backup. */
rpg_status write_files(const struct write_plan *plan, rpg_error *err);
