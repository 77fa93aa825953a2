/* A game's database, loaded a file at a time as it is asked for. Once a table is loaded, reading it
 * with game_entry and game_count changes nothing, so threads may share it. */
#pragma once

#include "core/names.h"
#include "io/source.h"
#include "schema/schema.h"

/* A file that was read and indexed, or the reason why not. Zeroed, it is empty; filling it again
 * reuses its memory. */
struct data_file {
    struct buffer text;
    struct json_index index;
    struct buffer stored; /* The bytes that the text is a view of, if is_view. */
    bool is_view;
    bool skims;    /* Whether decoding uses the schema's skim. */
    bool was_read; /* If so, a failure lies in the text. */
    rpg_status status;
    rpg_error err;
};

/* Indexes the text, given how reading it went. */
rpg_status data_file_parse(struct data_file *file, rpg_status read_status);
/* The same for bytes that were just read into the text, however the schema stores its files. */
rpg_status data_file_decode(struct data_file *file, const struct schema *schema,
                            rpg_status read_status);
void data_file_free(struct data_file *file);

/* The file as it is stored. */
static inline struct slice data_file_bytes(const struct data_file *file)
{
    return buffer_slice(file->is_view ? &file->stored : &file->text);
}

/* Absent if the file could not be read. */
static inline struct json data_file_root(const struct data_file *file)
{
    return file->status == RPG_OK ? json_root(&file->index) : (struct json){ 0 };
}

/* As rpg_game_open. */
rpg_status game_open(const struct schema *schema, const char *path, rpg_game **out, rpg_error *err);
/* Takes the source, even if it fails. */
rpg_status game_open_source(const struct schema *schema, struct source *source, rpg_game **out,
                            rpg_error *err);
const struct schema *game_schema(const rpg_game *game);

static inline struct map_file game_map_file(const rpg_game *game, int id)
{
    return schema_map_file(game_schema(game), id);
}

static inline bool game_map_id(const rpg_game *game, const char *name, int *id)
{
    return schema_map_id(game_schema(game), name, id);
}

/* What the layer above keeps for as long as the game is open. */
void *game_cache(rpg_game *game);
/* The most that a number may be in this game's engine. */
int game_field_max(rpg_game *game, const struct field *field);

struct source *game_source(rpg_game *game);
/* NULL unless the game is a mod. */
rpg_game *game_base(const rpg_game *game);

/* Reads any file of the game, such as a map, into one that the caller owns. */
rpg_status game_read(rpg_game *game, const char *name, struct data_file *file);

/* The file that holds a table: System.json for the lists of names. Never NULL. */
const struct data_file *game_file(rpg_game *game, rpg_table table);
/* Reads them all at once, for a job that will need them all. */
void game_load_tables(rpg_game *game, size_t workers);
/* Most of a game's bytes are grids of numbers, which a check hardly reads. Between these two calls
 * the tilesets, the animations and the maps of a pass are skimmed, where the schema can do that.
 * What was read from them must not be used afterwards. */
void game_start_skimming(rpg_game *game);
void game_stop_skimming(rpg_game *game);
bool game_skims(const rpg_game *game);
const char *game_file_name(const rpg_game *game, rpg_table table);
/* Whether a file holds a table, and which. */
bool game_table_in(const rpg_game *game, const char *name, rpg_table *table);
/* Takes a text in the place of any file, as source_put does. What was read from the old one must
 * not be used. */
rpg_status game_put_file(rpg_game *game, const char *name, struct buffer *text, rpg_error *err);
struct json game_system(rpg_game *game);

/* The functions below take a NULL game as one in which nothing is known. */

/* Whether the table's file was read and holds a list. */
bool game_knows(rpg_game *game, rpg_table table);

/* Fails, with the cause, unless the game knows the table. The game must not be NULL. */
rpg_status game_require(rpg_game *game, rpg_table table, rpg_error *err);

/* Fails, with the cause, unless the field tables describe the game's files. */
rpg_status game_require_fields(const rpg_game *game, rpg_error *err);

/* The lowest id in a table: 1, or 0 for a fixed set of equipment types. */
int game_first_id(const rpg_game *game, rpg_table table);

/* Whether the id in a reference stands for "none". */
static inline bool game_id_is_none(const rpg_game *game, const struct field *field, int id)
{
    return id <= 0 && id >= field->min && id < game_first_id(game, field->to);
}

/* The length of a table, element 0 included. */
int game_count(rpg_game *game, rpg_table table);

/* A record's object, or a name's string. Absent for a null, or an id outside the table. */
struct json game_entry(rpg_game *game, rpg_table table, int id);

/* Where the layer above keeps what it has read from an entry. NULL if there is no such entry. */
const struct record **game_record_place(rpg_game *game, rpg_table table, int id);

/* RPG_ERR_NOMEM if any look-up so far ran out of memory, and so may have missed a record. */
rpg_status game_status(const rpg_game *game, rpg_error *err);

/* Makes game_status say so. Any thread may call it. */
void game_lacks_memory(rpg_game *game);

/* Replaces or adds one record of a known table, without changing its file's text. The JSON must
 * last until game_put_file brings the file up to date. */
void game_put_entry(rpg_game *game, rpg_table which, int id, struct json json);

/* Where lookup.c keeps a table's index, which is NULL again whenever the table is read anew. */
struct name_index **game_name_index(rpg_game *game, rpg_table table);
/* For what lasts as long as the game. */
struct arena *game_arena(rpg_game *game);

/* Offers a table's names to a search. */
void name_search_table(struct name_search *search, rpg_game *game, rpg_table table);

/* Call after game_put_entry, so that the record is found by its new name. */
void name_index_update(rpg_game *game, rpg_table table, int id);

/* The id of the record that a name stands for in one table, or RPG_ERR_NOT_FOUND. */
rpg_status game_lookup(rpg_game *game, rpg_table table, struct name name, int *id, rpg_error *err);
