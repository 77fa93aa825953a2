/* Finding every place that refers to a record or names an asset. */
#pragma once

#include "rpgmaker/db/walk.h"
#include "json/locate.h"

struct use_target {
    rpg_table table;
    int id;            /* It need not exist. */
    const char *asset; /* If set, this is sought instead. Folder and extension are optional. */
};

struct use {
    const char *file;
    const char *pointer;
    struct json_position position;
    enum access access;
    bool also_reads;  /* A write that builds on the old value. */
    bool is_inferred; /* From the name of a tag, a command or a setting, and so not certain. */
    const char *where;
    const char *asset; /* The folder and name, when an asset was sought. */
    struct json at;    /* Only while its file is being searched. */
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
    /* Unless this is empty, there may be more uses. */
    struct {
        struct unread_file *items;
        size_t count;
        size_t capacity;
    } unread;
    struct use_search *workers; /* They own the texts. */
    size_t worker_count;
};

/* Searches the tables, System.json, every map and the plugins' settings. The order, by file and
 * position, is the same for any number of jobs. Free *out whatever the result. */
rpg_status uses_find(rpg_game *game, struct use_target target, int jobs, struct uses *out,
                     rpg_error *err);
void uses_free(struct uses *uses);

/* What the engine does with a record although no data names it, or NULL. */
const char *engine_use(rpg_table table, int id);

/* The folder in which this game keeps what an asset field names. */
const char *asset_folder(rpg_game *game, const struct field *field);
