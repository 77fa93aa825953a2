/* Finding every place that refers to a record or names an asset. */
#pragma once

#include "rpgmaker/db/walk.h"
#include "json/locate.h"

struct use_target {
    rpg_table table;
    int id;            /* It need not exist. */
    const char *asset; /* If set, this is sought instead. Folder and extension are optional. */
    int second_id;     /* Unless it is 0, this id is sought in the same pass. */
    /* Of the certain uses of id, only each file's first is listed, which is much faster. */
    bool tallies;
};

struct use {
    const char *file;
    const char *pointer;
    struct json_position position;
    int id; /* Which of the target's. */
    enum access access;
    bool also_reads;  /* A write that builds on the old value. */
    bool is_inferred; /* From the name of a tag, a command or a setting, and so not certain. */
    const char *where;
    const char *asset;  /* The folder and name, when an asset was sought. */
    const void *detail; /* A seeker's own, in the arena of the uses that it was given. */
    struct json at;     /* Only while its file is being searched. */
};

struct unread_file {
    const char *file;
    const char *message;
};

/* Zeroed, it is empty. */
struct uses {
    struct arena arena;
    struct use *items;
    size_t count;
    size_t capacity;
    size_t tally; /* With tallies: how many certain uses there are. */
    /* Unless this is empty, there may be more uses. */
    struct {
        struct unread_file *items;
        size_t count;
        size_t capacity;
    } unread;
    struct use_search *workers; /* They own the texts. */
    size_t worker_count;
};

/* Searches the tables, System.json, every map, and the plugins' settings or VX Ace's scripts. The
 * order, by file and position, is the same for any number of jobs. Free *out whatever the result.
 */
rpg_status uses_find(rpg_game *game, struct use_target target, int jobs, struct uses *out,
                     rpg_error *err);
void uses_free(struct uses *uses);

/* Looks through one file, in place of the walk. The walker has its root and map_id. It is called on
 * several threads at once. */
struct seeker {
    void (*seek)(const void *context, const struct walker *walker, struct json root,
                 struct uses *found);
    const void *context;
};

/* As uses_find, for whatever a seeker adds. */
rpg_status uses_seek(rpg_game *game, struct seeker seeker, int jobs, struct uses *out,
                     rpg_error *err);
/* Adds a use, and says in words where the walker is. */
void uses_add(struct uses *found, const struct walker *walker, struct use use);

/* What the engine does with a record although no data names it, or NULL. */
const char *engine_use(rpg_table table, int id);

/* The folder in which this game keeps what an asset field names. */
const char *asset_folder(rpg_game *game, const struct field *field);
