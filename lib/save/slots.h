/* Slot files, and the global file that lists them. */
#ifndef RPG_SAVE_SLOTS_H
#define RPG_SAVE_SLOTS_H

#include "save/save.h"

/* Whether a path is named as the engine names a slot, and that slot's number. */
bool slot_of_path(const char *path, int *slot);

/* The same for Bug Fables on a PC. */
bool bugfables_slot_of_path(const char *path, int *slot);

/* The slot's file that a link of another name leads to, or else the path itself. */
const char *slot_behind(struct arena *arena, const char *path);

/* The global file beside a slot's file, which may not exist. NULL when out of memory. */
const char *slot_global_path(struct arena *arena, const char *path);

/* Opens the global file beside a slot's file. *out is NULL if there is none that can be read: the
 * game then lists no slots, and there is nothing to keep in step. */
rpg_status slot_global_open(const char *path, rpg_save **out, rpg_error *err);

/* Whether a global file, which may be NULL, has an entry for a slot. */
bool slot_is_listed(rpg_save *global, int slot);

/* The global file beside a slot's file with an entry for the save in that slot: the entry of the
 * save's own slot, or else a new one. If there is no such file yet, *out has no bytes. */
rpg_status slot_global_list(rpg_save *save, const char *path, int slot, rpg_save **out,
                            rpg_error *err);

/* Brings the party's pictures in a slot's entry up to date, if the edits have changed them. */
rpg_status slot_entry_update(rpg_save *save, rpg_save *global, int slot, rpg_error *err);

#endif
