/* The search for a game's data folder. */
#pragma once

#include "base/arena.h"

/* How sure a sign of a data folder a file's name is. The surest comes last. */
enum data_name { DATA_NAME_OTHER, DATA_NAME_MAP, DATA_NAME_TABLE, DATA_NAME_SYSTEM };

/* Where an engine keeps a game's files. Paths are from the top of the game; NULL ends a list. */
struct layout {
    const char *engine;          /* For messages. */
    const char *examples;        /* Of data files, for messages. */
    const char *const *roots;    /* What may hold the two folders below: "", "www/" and so on. */
    const char *const *packages; /* Archives that may hold the game. */
    const char *data_folder;
    const char *script_folder;
    const char *system_file;
    const char *plugin_file; /* Read with the tables, in the first pass through an archive. */
    enum data_name (*name_of)(const char *name);
};

/* The data folder of a game that the user named, or the archive that holds it. Any standard data
 * file makes a data folder, so that a broken game or a mod is found too. */
rpg_status layout_find(const struct layout *layout, const char *folder, struct arena *arena,
                       const char **out, rpg_error *err);

/* The same for the whole game that is nearest to a folder of saves. */
rpg_status layout_find_near(const struct layout *layout, const char *folder, struct arena *arena,
                            const char **out, rpg_error *err);

/* The folder that holds the scripts and assets, even if the data folder is a link. NULL without
 * memory. */
const char *layout_root_of(const struct layout *layout, struct arena *arena, const char *data);

rpg_status fail_no_game(const struct layout *layout, rpg_error *err);
