/* How one format of game data is laid out. The loader, the walk, diffs, merges and drafts are given
 * one of these, and know the format by nothing else. */
#pragma once

#include "schema/commands.h"

struct siblings;
struct walker;

struct schema {
    const struct layout *layout; /* Where a game keeps its data folder. */
    const char *files[TABLE_FILE_COUNT];
    const char *system_file;
    const char *extension; /* Of a map's file: "Map007" comes before it. */

    /* For files that are not stored as JSON; otherwise NULL. The first replaces a text and its
     * index with a view of the bytes. The second adds the bytes for an edited view, given the file
     * that it replaces and then any others that its parts came from. */
    rpg_status (*decode)(struct slice bytes, struct buffer *text, struct json_index *index,
                         rpg_error *err);
    rpg_status (*encode)(struct json root, const struct slice *originals, size_t count,
                         struct buffer *out, rpg_error *err);
    /* As decode, but a grid of numbers only tells where it lies in the bytes. */
    rpg_status (*skim)(struct slice bytes, struct buffer *text, struct json_index *index,
                       rpg_error *err);

    /* If set, the equipment types are a fixed few whose ids count from 0, and this names each. */
    struct json (*equip_type_name)(struct json system, int id);
    /* If set, the tables below fit little but the records' names, and this tells the user so. */
    const char *limitation;

    /* The root of each kind of file. */
    const struct field *tables; /* TABLE_FILE_COUNT of them. */
    const struct field *system;
    const struct field *map;
    const struct command_table *commands;
    const struct command_table *steps; /* Of a move route. */

    /* The parts of the walk that take the engine's own rules. */
    void (*walk_prepare)(rpg_game *game); /* Loads whatever the others look up. */
    /* A message or a script. */
    void (*walk_text)(struct walker *walker, const struct field *field, struct json at);
    void (*walk_equips)(struct walker *walker, const struct field *field, struct json list,
                        const struct siblings *siblings);
    void (*walk_arguments)(struct walker *walker, struct json arguments);
    /* The table that a FIELD_GEAR refers to. */
    rpg_table (*gear_table)(const struct walker *walker, struct json parameters, int id);

    /* Engines that share a schema differ in a few rows. Each has a bit, by which those rows name
     * it, and this gives the bit of a game's engine. */
    unsigned (*edition)(rpg_game *game);

    /* A game carries this many zeroed bytes for the layer above: see game_cache. */
    size_t cache_size;
    void (*cache_outdate)(void *cache, const char *name); /* A file's text was replaced. */
    void (*cache_free)(void *cache);
};

struct map_file {
    char name[24];
};

/* "Map007.json". The result lasts until the end of the statement. */
struct map_file schema_map_file(const struct schema *schema, int id);

/* Whether a name is exactly the one under which the engine loads some map, and that map's id. */
bool schema_map_id(const struct schema *schema, const char *name, int *id);

/* The field that describes a lone data file, or NULL for any other file. */
const struct field *schema_root_by_name(const struct schema *schema, const char *name);
/* For the temporary names that git gives. */
const struct field *schema_root_by_content(const struct schema *schema, struct json root);
