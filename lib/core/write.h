/* Writing a save's files. */
#ifndef RPG_CORE_WRITE_H
#define RPG_CORE_WRITE_H

#include "core/save.h"

/* The bytes of the save as it is now. They are decoded again and checked. */
rpg_status save_encode(rpg_save *save, struct buffer *text, struct buffer *bytes, rpg_error *err);

/* Replaces files, the first of which is a save: the backup is filed under its name, beside it. */
rpg_status save_replace(const struct replacement *files, size_t count, const char *note,
                        const struct lock *lock, bool no_backup, rpg_error *err);

#endif
