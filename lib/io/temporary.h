/* Files that are written in full under a hidden name before they take their own. */
#ifndef RPG_IO_TEMPORARY_H
#define RPG_IO_TEMPORARY_H

#include <sys/stat.h>

#include "base/arena.h"

/* Writes and syncs a file in the folder of target, with the mode and owner of like, or as the umask
 * says if that is NULL. On failure nothing is left, and err has no place yet. */
rpg_status temporary_write(const char *target, struct slice content, const struct stat *like,
                           struct arena *arena, const char **out, rpg_error *err);

/* temporary_write, then the rename. */
rpg_status temporary_install(const char *target, struct slice content, const struct stat *like,
                             struct arena *arena, rpg_error *err);

/* Removes what killed writers left in a folder. Call it only under the folder's lock. */
void temporary_sweep(const char *folder);

/* Makes a folder's renames last, where the file system can. */
void folder_sync(const char *folder);

#endif
