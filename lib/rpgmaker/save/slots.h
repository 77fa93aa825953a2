/* Slot files, and the global file that lists them. */
#ifndef RPG_RPGMAKER_SAVE_SLOTS_H
#define RPG_RPGMAKER_SAVE_SLOTS_H

#include "core/save.h"
#include "rpgmaker/save/slot_names.h"

/* Opens the global file beside a slot's file. *out is NULL if there is none that can be read: the
 * game then lists no slots, and there is nothing to keep in step. */
rpg_status slot_global_open(const char *path, rpg_save **out, rpg_error *err);

/* What the global file beside a slot's file says. */
struct listing {
    const struct codec *codec; /* NULL if there is none that can be read. */
    const char *flaw;          /* As codec_flaw. */
    bool has_slot;
};

rpg_status slot_look_up(rpg_save *save, int slot, struct listing *out, rpg_error *err);

/* The global file beside a slot's file with an entry for the save in that slot: the entry of the
 * save's own slot, or else a new one. If there is no such file yet, *out has no bytes. */
rpg_status slot_global_list(rpg_save *save, const char *path, int slot, rpg_save **out,
                            rpg_error *err);

/* The global file with the party's pictures in a slot's entry brought up to date. *out is NULL if
 * the edits have not changed them, or there is no such file. */
rpg_status slot_global_update(rpg_save *save, const char *path, int slot, rpg_save **out,
                              rpg_error *err);

#endif
