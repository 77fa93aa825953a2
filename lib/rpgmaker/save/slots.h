/* Slot files, and the global file that lists them. */
#pragma once

#include "core/slots.h"
#include "rpgmaker/save/state.h"

/* The engine whose saves have this file's extension, or NULL. */
const struct engine *engine_of_extension(const char *path);
bool has_save_extension(const char *path);
/* Whether the engine of that extension lists its slots in one. The others read the slots
 * themselves. */
bool has_global_file(const char *path);

struct slot_name {
    char text[32];
};

/* "file3.rpgsave" or "Save03.rvdata2". The result lasts until the end of the statement. */
struct slot_name slot_name_of(const struct engine *engine, int slot);

/* Whether a path is named as the global file, and what comes before the word "global". */
bool global_of_path(const char *path, struct slice *prefix);

/* Whether a path is named as the engine names a slot, and that slot's number. The name
 * may have a prefix, if a global file beside it has the same one. */
bool slot_of_path(const char *path, int *slot);

/* The global file beside a slot's file, which may not exist. NULL when out of memory. */
const char *slot_global_path(struct arena *arena, const char *path);

/* *out is NULL if there is none that can be read: the game then lists no slots. */
rpg_status slot_global_open(const char *path, rpg_save **out, rpg_error *err);

/* See struct family. */
rpg_status is_renamed_slot(const char *path, bool *is_slot, rpg_error *err);
rpg_status slot_times(const char *const *paths, size_t count, double *seconds, rpg_error *err);
extern const struct global_file rpgmaker_global_file;

/* The path at which the game reads a slot, beside a save in an engine's format or, for a new game,
 * in the game's save folder. RPG_ERR_REFUSED if it would not read the save there, or, unless
 * forced, if the folder does not show the name. */
rpg_status slot_path_beside(rpg_save *save, int slot, bool force, const char **out, rpg_error *err);

/* What the global file beside a slot's file says. An engine that has none lists every slot. */
struct listing {
    const struct codec *codec; /* NULL if there is none that can be read. */
    const char *flaw;          /* As codec_flaw. */
    bool has_slot;
    double saved; /* In seconds from 1970, or NaN. */
};

rpg_status slot_look_up(rpg_save *save, int slot, struct listing *out, rpg_error *err);
