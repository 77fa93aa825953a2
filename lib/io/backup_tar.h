/* What is inside a backup: a manifest, then each file that existed, under its own name.
 *
 *     rpgkit-backup 1
 *     EXISTED REMAINS SIZE CRC32 NAME-LENGTH NAME
 *
 * EXISTED is about the time before the write. REMAINS, SIZE and CRC32 say what the write left. */
#ifndef RPG_IO_BACKUP_TAR_H
#define RPG_IO_BACKUP_TAR_H

#include <time.h>

#include "io/backup.h"

#define BACKUP_FOLDER ".rpgkit"

/* Names are relative to the folder beside, and cannot lead out of it. */
rpg_status backup_tar_build(const char *beside, const struct backup_change *changes, size_t count,
                            time_t now, struct arena *arena, struct buffer *out, rpg_error *err);
rpg_status backup_tar_read(const char *beside, const char *path, struct arena *arena,
                           struct backup *out, rpg_error *err);

#endif
