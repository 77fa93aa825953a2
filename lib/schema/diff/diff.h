/* What differs between two versions of a game's data, as the field tables see it. */
#pragma once

#include "schema/diff/match.h"

/* The elements that differ, in order, so that an insertion does not make all that follows look
 * changed. Only those that agree in kind_key pair up. The result is a shortest one up to several
 * hundred edits; past that it is still right, and the cost stays linear. A failed allocation sticks
 * in the arena. */
struct data_places align_lists(const struct data_place *list, const char *kind_key,
                               struct arena *arena);

/* The side that describes a place: the new one, unless the value is gone. */
static inline int place_side(const struct data_place *place)
{
    return json_exists(place->in[NEW]) ? NEW : OLD;
}

static inline const struct field *place_field(const struct data_place *place)
{
    return place_side(place) == NEW ? place->field : place->old_field;
}

enum { MAP_LAYERS = 6 };

struct tile_changes {
    size_t counts[MAP_LAYERS];
    size_t total;
    int left, top, right, bottom;
};

enum data_change_kind {
    DATA_VALUE,    /* Added, removed or replaced. */
    DATA_LENGTH,   /* Of a list of names. */
    DATA_BULK,     /* Too many of a list's numbers to name each. */
    DATA_TILES,    /* A map's. */
    DATA_COMMANDS, /* Event commands, or a route's steps. */
};

struct data_change {
    enum data_change_kind kind;
    const struct data_place *place;
    size_t count; /* DATA_BULK */
    struct tile_changes tiles;
    struct data_places commands;
};

/* The change lasts only for the call. */
typedef void data_listener(void *context, const struct data_change *change);

/* root is NULL for a file that the engine does not know. */
rpg_status diff_data(const struct data_format *format, const struct field *root,
                     const struct json values[SIDES], data_listener *listener, void *context,
                     rpg_error *err);

/* False unless the tiles fill both maps' width and height. */
bool diff_tiles(const struct data_format *format, const struct data_place *tiles,
                struct tile_changes *out);

struct file_pair {
    const char *name;
    bool exists[SIDES];
    /* Read, but not indexed. NULL if the two are known to be the same. */
    struct data_file *files;
};

/* Finds the files that differ, going through each archive once, and visits them by name. */
rpg_status diff_files(rpg_game *const games[SIDES],
                      rpg_status (*visit)(void *context, const struct file_pair *pair,
                                          rpg_error *err),
                      void *context, rpg_error *err);

/* Whether a game lacks most of the base's tables, or most of its tables and maps together. It then
 * holds only what it changes, while a game that lacks a few files has lost them. */
rpg_status game_is_mod_of(rpg_game *game, rpg_game *base, bool *out, rpg_error *err);

/* Whether a path is a folder or is named like an archive. A damaged archive is still known by its
 * name, and so is not taken for a plain file. */
bool must_be_game(const char *path);

/* Whether both were read, and have the same bytes. */
bool files_are_same(const bool exists[SIDES], const struct data_file files[SIDES]);
