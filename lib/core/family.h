/* A family is a game, or a line of engines, with a folder of its own. Shared code reaches it only
 * through struct family. */
#pragma once

#include <rpgkit/save.h>

#include "base/arena.h"
#include "codec/codec.h"
#include "json/value.h"

struct save_checker;

/* A file beside the slots that lists them for the load screen, as a JSON array by slot. */
struct global_file {
    bool (*is_name)(const char *path);
    bool (*is_content)(rpg_save *file);
    /* The rest take the path of a slot's file. */
    const char *(*path)(struct arena *arena, const char *path); /* NULL when out of memory. */
    /* *out is NULL if there is none that can be read. */
    rpg_status (*open)(const char *path, rpg_save **out, rpg_error *err);
    /* Opens it with the slot's entry brought up to date, or made. *out stays NULL if there is
     * nothing to do, and has no bytes if the file is new. */
    rpg_status (*update)(rpg_save *save, const char *path, int slot, rpg_save **out,
                         rpg_error *err);
    rpg_status (*add)(rpg_save *save, const char *path, int slot, rpg_save **out, rpg_error *err);
    /* As save_encode, for a save that goes to another slot. */
    rpg_status (*encode_slot)(rpg_save *save, int slot, struct buffer *text, struct buffer *bytes,
                              rpg_error *err);
};

struct family {
    const char *name;
    const char *save_noun;             /* One of its saves, in words that follow "this is". */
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
    /* Optional: RPG_ERR_REFUSED if the game that reads that format could not load the save. */
    rpg_status (*check_format)(rpg_save *save, const struct codec *format, rpg_error *err);

    /* Whether a path is named as the game names a slot, and that slot's number. */
    bool (*slot_of_path)(const char *path, int *slot);
    /* Optional: whether a file of another name holds a slot, which a mod has renamed. */
    rpg_status (*is_renamed_slot)(const char *path, bool *out, rpg_error *err);
    /* Optional: replaces the times, as in rpg_save_times, that the game has on record. */
    rpg_status (*slot_times)(const char *const *paths, size_t count, double *seconds,
                             rpg_error *err);
    const struct layout *layout;           /* Optional: a save folder may be in any of its roots. */
    const struct global_file *global_file; /* NULL if there is none. */

    /* What the family keeps in an open save, which starts as zeros. If the size is 0, the three
     * functions are NULL. */
    size_t state_size;
    void (*copy_settings)(rpg_save *copy, const rpg_save *from);
    void (*drop_model)(rpg_save *save); /* Frees what was read from the tree. */
    rpg_status (*status)(const rpg_save *save, rpg_error *err); /* See save_status. */

    /* As the public functions of these names. */
    double (*gold)(rpg_save *save);
    double (*held)(rpg_save *save, rpg_table table, int id);
    size_t (*party)(rpg_save *save, int *ids, size_t capacity);

    const struct language *language; /* Verbs, and their completion. */
    const struct rule_info *rules;   /* What its checks can find. Ends with a row that has no id. */
    rpg_status (*check)(struct save_checker *checker, rpg_save *save, rpg_error *err);
    rpg_status (*confirm_game)(rpg_save *save, rpg_error *err); /* Optional: rpg_repair_confirm. */
    const struct differ *differ; /* Differences, and the edits that replay them. */
    const struct save_views *views;
};

/* These three are in lib/families.c. The table ends with NULL. */
extern const struct family *const families[];
const char *foreign_format(struct slice bytes); /* Words that follow "it is", or NULL. */
rpg_status fail_unknown_format(struct slice bytes, rpg_error *err);

const struct family *family_of_codec(const struct codec *codec);

/* The family that names a slot so, or NULL. */
const struct family *family_of_slot(const char *path, int *slot);

/* The codecs of every family in turn, and then NULL. */
const struct codec *codec_at(size_t index);

/* Picks the codec by content, and decodes. A failure says what the bytes are, if that is known,
 * and leaves no codec and no text. */
rpg_status decode_any(struct slice bytes, int *slot, const struct codec **codec,
                      struct buffer *text, rpg_error *err);
