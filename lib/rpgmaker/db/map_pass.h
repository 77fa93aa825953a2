/* Going through a game's maps on several threads. Each holds one file at a time. */
#pragma once

#include "os/workers.h"
#include "rpgmaker/db/game.h"

/* Maps that have a file, by ascending id. */
struct map_list {
    int *ids;
    const char **names;
    size_t count;
};

rpg_status map_list_take(rpg_game *game, struct arena *arena, struct map_list *out, rpg_error *err);

/* The callbacks may only read the game, so load it first with walker_start. */
struct map_pass {
    struct map_list maps;
    /* An array with an element a worker. The calling thread is the first worker. */
    void *contexts;
    size_t context_size;
    size_t workers;
    /* Optional: other work for the first worker, while the rest start on the maps. */
    void (*first)(void *context);
    /* Optional: more such work, for whichever worker is free first. */
    void (*second)(void *context);
    /* Maps come in no fixed order: keep results by index, or sort them. The file may have failed
     * to load, and is gone after the call. */
    void (*visit)(void *context, size_t index, int id, const struct data_file *file);
    /* Optional; called on the calling thread. */
    void (*progress)(void *context, size_t done, size_t total);
    void *progress_context;
};

rpg_status map_pass_run(rpg_game *game, const struct map_pass *pass, rpg_error *err);
