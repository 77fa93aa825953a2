/* What differs between two versions of a game's data, as the field tables see it. */
#ifndef RPG_SCHEMA_DIFF_DIFF_H
#define RPG_SCHEMA_DIFF_DIFF_H

#include "schema/diff/match.h"

/* Wherever a comparison keeps two of something, this is their order. */
enum { OLD, NEW, SIDES };

/* An element that was added lacks its old value, and one that was removed its new one. */
struct pairing {
    struct json values[SIDES];
    int indexes[SIDES];
};

struct pairings {
    struct pairing *items;
    size_t count;
    size_t capacity;
};

/* The elements that differ, in order, so that an insertion does not make all that follows look
 * changed. Only those that agree in kind_key pair up. The script is a shortest one up to several
 * hundred edits; past that it is still right, and the cost stays linear. commands is the lists'
 * field if they hold commands, or else NULL. A failed allocation sticks in the arena. */
struct pairings align_lists(const struct json lists[SIDES], const struct field *commands,
                            const char *kind_key, struct arena *arena);

/* A value in both versions, and the way to it. */
struct data_place {
    const struct data_place *parent;   /* NULL at the root. */
    const struct field *fields[SIDES]; /* They differ for a variant. NULL for a plugin's value. */
    struct json values[SIDES];
    const char *key;    /* NULL in a list. */
    int indexes[SIDES]; /* In a list. */
};

/* The side that describes a place: the new one, unless the value is gone. */
static inline int place_side(const struct data_place *place)
{
    return json_exists(place->values[NEW]) ? NEW : OLD;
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
    struct pairings commands;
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

/* By name. Zeroed, it is empty. */
struct file_pairs {
    struct file_pair *items;
    size_t count;
};

/* Finds the files that differ, going through each archive once. Free the result even on failure. */
rpg_status file_pairs_take(rpg_game *const games[SIDES], struct file_pairs *out, rpg_error *err);
void file_pair_release(struct file_pair *pair);
void file_pairs_free(struct file_pairs *pairs);

/* Whether both were read, and have the same bytes. */
bool file_pair_is_same(const struct file_pair *pair);

#endif
