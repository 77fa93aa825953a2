/* What the tests of writing share. A name is from the scratch folder. */
#pragma once

#include "io/backup.h"
#include "io/write.h"
#include "support.h"

const char *given_file(const char *name, const char *text);
const char *text_in(const char *name);
size_t entries_in(const char *name);

/* These keep their backups under the name "slot". */
rpg_status write_all(const struct replacement *files, size_t count, rpg_error *err);
rpg_status write_one(const char *name, const char *text, rpg_error *err);
struct backup last_backup(struct arena *arena);

/* Several processes add to one empty file, which both paths lead to. */
void assert_writers_take_turns(const char *path, const char *other_path);
/* Puts a name of seven bytes into a backup of game/. There is a file ab/c beside that folder. */
void assert_backup_cannot_name(const char *wrong);
