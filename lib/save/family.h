/* What differs between the game families when a save is opened, written and asked for its core.
 * The layers above have tables of their own, by the same enum. */
#ifndef RPG_SAVE_FAMILY_H
#define RPG_SAVE_FAMILY_H

#include "save/save.h"

struct save_family {
    const char *name;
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
    /* As the public functions of these names. */
    double (*gold)(rpg_save *save);
    double (*held)(rpg_save *save, rpg_table table, int id);
    size_t (*party)(rpg_save *save, int *ids, size_t capacity);
};

extern const struct save_family rpg_maker_saves;
extern const struct save_family bug_fables_saves;

const struct save_family *family_of(const rpg_save *save);

#endif
