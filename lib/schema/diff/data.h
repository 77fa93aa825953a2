/* What differs between two versions of a data file, as the field tables see it. */
#ifndef RPG_SCHEMA_DIFF_DATA_H
#define RPG_SCHEMA_DIFF_DATA_H

#include "schema/diff/align.h"
#include "schema/fields.h"

/* A value in both versions, and the way to it. */
struct data_place {
    const struct data_place *parent;   /* NULL at the root. */
    const struct field *fields[SIDES]; /* They differ for a variant. NULL for a plugin's value. */
    struct json values[SIDES];
    struct slice key;   /* Unescaped; its data is NULL in a list. */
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
rpg_status diff_data(const struct field *root, const struct json values[SIDES],
                     data_listener *listener, void *context, rpg_error *err);

/* Whether a place is one of System.json's lists of names, and which. */
bool place_names_table(const struct data_place *place, rpg_table *table);

/* False unless both maps' data fill their width and height. */
bool diff_tiles(const struct json maps[SIDES], struct tile_changes *out);

#endif
