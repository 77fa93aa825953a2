/* A family is a game, or a line of engines, with a folder of its own. Shared code reaches it only
 * through this row. */
#ifndef RPG_CORE_FAMILY_H
#define RPG_CORE_FAMILY_H

#include <rpgkit/save.h>

#include "codec/codec.h"
#include "json/value.h"

struct save_checker;

struct family {
    const char *name;
    const struct codec *const *codecs; /* Ends with NULL. */
    /* The pointers of these lists, and the lowest id in them. */
    const char *switches;
    const char *variables;
    size_t first_flag;
    bool has_database; /* What a save may hold depends on files that come with each game. */
    /* Between a codec's text and JSON. Both are NULL if that text is JSON already. */
    rpg_status (*to_json)(struct slice text, struct buffer *json, rpg_error *err);
    rpg_status (*from_json)(struct json root, struct slice like, struct buffer *text,
                            rpg_error *err);
    /* RPG_ERR_FORMAT, saying what the file is instead, unless it is a saved game. */
    rpg_status (*require_game)(rpg_save *save, rpg_error *err);
    /* Optional: frees what was read from the tree, after the tree has changed. */
    void (*drop_model)(rpg_save *save);
    /* As the public functions of these names. */
    double (*gold)(rpg_save *save);
    double (*held)(rpg_save *save, rpg_table table, int id);
    size_t (*party)(rpg_save *save, int *ids, size_t capacity);

    const struct language *language; /* Verbs, and their completion. */
    rpg_status (*check)(struct save_checker *checker, rpg_save *save, rpg_error *err);
    const struct differ *differ; /* Differences, and the edits that replay them. */
    const struct save_views *views;
};

/* Defined in lib/families.c. Ends with NULL. */
extern const struct family *const families[];

const struct family *family_of_codec(const struct codec *codec);

#endif
