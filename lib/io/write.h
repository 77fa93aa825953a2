/* Replacing files without ever losing one. */
#ifndef RPG_IO_WRITE_H
#define RPG_IO_WRITE_H

#include "base/buffer.h"

/* Zeroed, it holds nothing. */
struct lock {
    int descriptor;
    bool held;
};

/* Waits for the folder that really holds path. The folder is locked, because a lock on the file
 * would not survive its rename. */
rpg_status lock_beside(const char *path, struct lock *lock, rpg_error *err);
void lock_release(struct lock *lock);

struct replacement {
    const char *path;
    struct slice content;
    bool remove;                  /* Delete the file instead. */
    const struct slice *expected; /* If set, RPG_ERR_CHANGED unless the file holds this. */
};

struct write_plan {
    const struct replacement *files;
    size_t count;
    const char *subject;       /* What the backup is filed under, such as a save's file name. */
    const char *backup_beside; /* The folder that holds .rpgkit/; NULL for no backup. */
    const struct lock *lock; /* The caller's lock. Unless it covers the first file, one is taken. */
};

/* Compares, backs up, writes and syncs every temporary file, and only then renames them: a failure
 * leaves every file as it was. A file keeps its mode, and a symbolic link is followed. A file that
 * already has its content is left alone, and so is the backup folder if nothing is replaced. */
rpg_status write_files(const struct write_plan *plan, rpg_error *err);

#endif
