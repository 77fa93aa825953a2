/* What the files in a save folder are called. */
#ifndef RPG_RPGMAKER_SAVE_SLOT_NAMES_H
#define RPG_RPGMAKER_SAVE_SLOT_NAMES_H

#include "base/arena.h"

#define MV_EXTENSION ".rpgsave"
#define MZ_EXTENSION ".rmmzsave"

/* "save/Gamefile12.rpgsave" has the stem "save/Gamefile", the digits "12", and an extension. */
struct file_name {
    struct slice stem;
    struct slice digits;
    const char *extension;
};

struct file_name file_name_of(const char *path);

bool has_save_extension(const char *path);

/* Whether a path is named as the global file, and what comes before the word "global". */
bool global_of_path(const char *path, struct slice *prefix);

/* Whether a path is named as the engine names a slot, and that slot's number. The name
 * may have a prefix, if a global file beside it has the same one. */
bool slot_of_path(const char *path, int *slot);

/* The same for Bug Fables on a PC. */
bool bugfables_slot_of_path(const char *path, int *slot);

/* The slot's file that a link of another name leads to, or else the path itself. */
const char *slot_behind(struct arena *arena, const char *path);

/* The global file beside a slot's file, which may not exist. NULL when out of memory. */
const char *slot_global_path(struct arena *arena, const char *path);

#endif
