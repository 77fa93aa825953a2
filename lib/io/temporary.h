/* The steps of replacing a file: it is written in full under a hidden name, and then renamed. */
#ifndef RPG_IO_TEMPORARY_H
#define RPG_IO_TEMPORARY_H

#include <sys/stat.h>

#include "base/arena.h"

/* Writes and syncs a new file, with the mode and owner of like, or as the umask says if that is
 * NULL. On failure nothing is left, and err has no place yet. */
rpg_status temporary_write(const char *path, struct slice content, const struct stat *like,
                           rpg_error *err);

rpg_status file_rename(const char *from, const char *to, rpg_error *err);
rpg_status file_remove(const char *path, rpg_error *err);
void folder_remove_if_empty(const char *folder);

/* Makes a folder's renames last, where the file system can. */
void folder_sync(const char *folder);

#endif
