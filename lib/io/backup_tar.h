/* What is inside a backup: a manifest, each file that existed under its own name, and a note.
 *
 *     rpgkit-backup 1
 *     EXISTED REMAINS SIZE CRC32 NAME-LENGTH NAME
 *
 * EXISTED is about the time before the write. REMAINS, SIZE and CRC32 say what the write left. */
#pragma once

#include <time.h>

#include "io/backup.h"

#define BACKUP_FOLDER ".rpgkit"

/* One file of a write that is about to happen. NULL stands for an absent file. */
struct backup_change {
    const char *path;
    const struct slice *before;
    const struct slice *after;
    unsigned mode;
};

/* There is a change for each of the plan's files. Names are relative to the folder beside
 * .rpgkit/, and cannot lead out of it. */
rpg_status backup_tar_build(const struct write_plan *plan, const struct backup_change *changes,
                            time_t now, struct arena *arena, struct buffer *out, rpg_error *err);

/* Adds the files that the backup does not have yet. */
rpg_status backup_tar_read(const char *beside, const char *path, struct arena *arena,
                           struct backup *backup, rpg_error *err);

struct backup_label {
    const char *first_name; /* "" if the tar is damaged. */
    const char *note;       /* NULL if it has none. */
};

/* Fails only when out of memory, so that one damaged backup does not hide the others. */
rpg_status backup_tar_label(const char *path, struct arena *arena, struct backup_label *out,
                            rpg_error *err);

/* Whether a file's bytes are those of a backup. */
bool backup_tar_probe(struct slice bytes);
/* Replaces out with what the write's first file held before. */
rpg_status backup_tar_first_file(const char *path, struct buffer *out, rpg_error *err);
