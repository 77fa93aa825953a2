#include "schema/game.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "codec/disguise.h"
#include "io/file.h"
#include "os/workers.h"

struct entry {
    struct json json;
    const char *name;
    const struct record *record;
};

struct table {
    bool listed;
    bool is_list;
    struct entry *entries;
    size_t capacity;
    int count;
    struct name_index *names;
};

struct rpg_game {
    const struct schema *schema;
    rpg_game *base;
    struct source *source;
    struct data_file files[TABLE_FILE_COUNT + 1];
    bool loaded[TABLE_FILE_COUNT + 1];
    struct table tables[TABLE_COUNT];
    bool skims;
    const rpg_error *trouble;
    struct arena arena;
    atomic_bool lacks_memory;
    max_align_t cache[];
};

static void start_file(struct data_file *file, rpg_status read_status)
{
    file->is_view = false;
    file->was_read = read_status == RPG_OK;
    file->status = read_status;
    file->index.count = 0;
    file->index.error_offset = 0;
}

rpg_status data_file_parse(struct data_file *file, rpg_status read_status)
{
    start_file(file, read_status);
    if (read_status == RPG_OK)
        file->status = json_parse(&file->index, buffer_slice(&file->text), &file->err);
    bool is_not_json = file->was_read && file->status == RPG_ERR_FORMAT;
    const char *disguise = is_not_json ? disguise_of(buffer_slice(&file->text)) : NULL;
    if (disguise) {
        /* A plugin may well decode it, so this is not known to be the game's fault. */
        file->was_read = false;
        file->index.error_offset = 0;
        error_set(&file->err, RPG_ERR_FORMAT, "not JSON: it is %s", disguise);
    }
    return file->status;
}

rpg_status data_file_decode(struct data_file *file, const struct schema *schema,
                            rpg_status read_status)
{
    if (!schema->decode || read_status != RPG_OK)
        return data_file_parse(file, read_status);
    start_file(file, read_status);
    struct buffer spare = file->stored;
    file->stored = file->text;
    file->text = spare;
    file->is_view = true;
    file->status = (file->skims ? schema->skim : schema->decode)(data_file_bytes(file), &file->text,
                                                                 &file->index, &file->err);
    return file->status;
}

void data_file_free(struct data_file *file)
{
    buffer_free(&file->text);
    buffer_free(&file->stored);
    json_index_free(&file->index);
}

rpg_status game_open_source(const struct schema *schema, struct source *source, rpg_game **out,
                            rpg_error *err)
{
    *out = calloc(1, sizeof **out + schema->cache_size);
    if (!*out) {
        source_free(source);
        return fail_memory(err);
    }
    (*out)->schema = schema;
    (*out)->source = source;
    return RPG_OK;
}

rpg_status game_open(const struct schema *schema, const char *path, rpg_game **out, rpg_error *err)
{
    struct source *source;
    *out = NULL;
    TRY(error_at(err, source_open_as(schema->layout, path, &source, err), path));
    return game_open_source(schema, source, out, err);
}

rpg_status rpg_game_open_mod(const char *path, rpg_game *base, rpg_game **out, rpg_error *err)
{
    TRY(game_open(base->schema, path, out, err));
    (*out)->base = base;
    source_lay_over((*out)->source, base->source);
    return RPG_OK;
}

rpg_game *game_base(const rpg_game *game)
{
    return game->base;
}

void rpg_game_free(rpg_game *game)
{
    if (!game)
        return;
    for (size_t i = 0; i < COUNT_OF(game->files); i++)
        data_file_free(&game->files[i]);
    game->schema->cache_free(game->cache);
    source_free(game->source);
    arena_free(&game->arena);
    free(game);
}

const struct schema *game_schema(const rpg_game *game)
{
    return game->schema;
}

void *game_cache(rpg_game *game)
{
    return game->cache;
}

int game_field_max(rpg_game *game, const struct field *field)
{
    return field_max(field, game->schema->edition(game));
}

struct source *game_source(rpg_game *game)
{
    return game->source;
}

rpg_status game_read(rpg_game *game, const char *name, struct data_file *file)
{
    rpg_status status = source_read(game->source, name, &file->text, &file->err);
    if (data_file_decode(file, game->schema, status) == RPG_OK)
        return RPG_OK;
    struct arena arena = { 0 };
    error_place(&file->err, path_join(&arena, source_data_path(game->source), name));
    arena_free(&arena);
    return file->status;
}

/* The lists of names share the last file. */
static size_t file_index(rpg_table table)
{
    return table_infos[table].system_key ? TABLE_FILE_COUNT : (size_t)table;
}

const char *game_file_name(const rpg_game *game, rpg_table table)
{
    size_t place = file_index(table);
    return place < TABLE_FILE_COUNT ? game->schema->files[place] : game->schema->system_file;
}

static void note_loaded(rpg_game *game, size_t place)
{
    const struct data_file *file = &game->files[place];
    game->loaded[place] = true;
    if (file->status != RPG_OK && !game->trouble)
        game->trouble = &file->err;
    game->arena.failed |= file->status == RPG_ERR_NOMEM;
}

const struct data_file *game_file(rpg_game *game, rpg_table table)
{
    size_t place = file_index(table);
    if (!game->loaded[place]) {
        game_read(game, game_file_name(game, table), &game->files[place]);
        note_loaded(game, place);
    }
    return &game->files[place];
}

struct loading {
    rpg_game *game;
    atomic_int left;
};

/* From the last, since the tables of events come late and are the largest. */
static void load_some(void *context, size_t number)
{
    (void)number;
    struct loading *loading = context;
    rpg_game *game = loading->game;
    for (int place = --loading->left; place >= 0; place = --loading->left)
        if (!game->loaded[place])
            game_read(game, game->schema->files[place], &game->files[place]);
}

void game_load_tables(rpg_game *game, size_t workers)
{
    struct loading loading = { game, TABLE_FILE_COUNT };
    workers_run(workers, load_some, &loading);
    for (size_t place = 0; place < TABLE_FILE_COUNT; place++)
        note_loaded(game, place);
}

bool game_table_in(const rpg_game *game, const char *name, rpg_table *table)
{
    for (size_t i = 0; i < TABLE_COUNT; i++) {
        *table = (rpg_table)i;
        if (strcmp(game_file_name(game, *table), name) == 0)
            return true;
    }
    return false;
}

static void unload(rpg_game *game, size_t place)
{
    game->loaded[place] = false;
    for (size_t table = 0; table < TABLE_COUNT; table++)
        if (file_index((rpg_table)table) == place)
            game->tables[table] = (struct table){ 0 };
}

void game_start_skimming(rpg_game *game)
{
    game->skims = game->schema->skim != NULL;
    game->files[RPG_TILESETS].skims = game->skims && !game->loaded[RPG_TILESETS];
    game->files[RPG_ANIMATIONS].skims = game->skims && !game->loaded[RPG_ANIMATIONS];
}

void game_stop_skimming(rpg_game *game)
{
    game->skims = false;
    for (size_t place = 0; place < TABLE_FILE_COUNT; place++) {
        if (game->files[place].skims)
            unload(game, place);
        game->files[place].skims = false;
    }
}

bool game_skims(const rpg_game *game)
{
    return game->skims;
}

rpg_status game_put_file(rpg_game *game, const char *name, struct buffer *text, rpg_error *err)
{
    rpg_table table;
    TRY(source_put(game->source, name, text, err));
    game->schema->cache_outdate(game->cache, name);
    if (game_table_in(game, name, &table))
        unload(game, file_index(table));
    return RPG_OK;
}

struct json game_system(rpg_game *game)
{
    return game ? data_file_root(game_file(game, RPG_SWITCHES)) : (struct json){ 0 };
}

int game_first_id(const rpg_game *game, rpg_table table)
{
    return game && table == RPG_EQUIP_TYPES && game->schema->equip_type_name ? 0 : 1;
}

static void list_equip_types(rpg_game *game, struct table *table)
{
    struct json system = game_system(game);
    while (json_exists(game->schema->equip_type_name(system, (int)table->capacity)))
        table->capacity++;
    table->listed = true;
    table->entries = arena_alloc(&game->arena, table->capacity, sizeof *table->entries);
    table->is_list = table->entries && table->capacity > 0;
    for (; table->is_list && (size_t)table->count < table->capacity; table->count++)
        table->entries[table->count].json = game->schema->equip_type_name(system, table->count);
}

static void list_entries(rpg_game *game, rpg_table which, struct table *table)
{
    if (game_first_id(game, which) == 0) {
        list_equip_types(game, table);
        return;
    }
    const char *system_key = table_infos[which].system_key;
    struct json list = data_file_root(game_file(game, which));
    if (system_key)
        list = json_get(list, system_key);
    table->listed = true;
    if (!json_is(list, JSON_ARRAY))
        return;
    table->entries = arena_alloc(&game->arena, json_count(list), sizeof *table->entries);
    if (!table->entries)
        return;
    table->is_list = true;
    table->capacity = json_count(list);
    JSON_EACH (json, list) {
        /* An unnamed switch may be stored as null, and exists all the same. */
        if (table->count > 0 && (system_key || json_is(json, JSON_OBJECT)))
            table->entries[table->count].json = json;
        table->count++;
    }
}

static struct table *table_of(rpg_game *game, rpg_table which)
{
    if (!game || (unsigned)which >= TABLE_COUNT)
        return NULL;
    if (!game->tables[which].listed)
        list_entries(game, which, &game->tables[which]);
    return &game->tables[which];
}

static struct entry *entry_of(rpg_game *game, rpg_table which, int id)
{
    struct table *table = table_of(game, which);
    if (!table || id < 0 || id >= table->count || !json_exists(table->entries[id].json))
        return NULL;
    return &table->entries[id];
}

bool game_knows(rpg_game *game, rpg_table table)
{
    return table_of(game, table) && game->tables[table].is_list;
}

rpg_status game_require(rpg_game *game, rpg_table table, rpg_error *err)
{
    if ((unsigned)table >= TABLE_COUNT)
        return fail(err, RPG_ERR_USAGE, "there is no table %d", (int)table);
    if (game_knows(game, table))
        return RPG_OK;
    TRY(game_status(game, err));
    const struct table_info *info = &table_infos[table];
    const struct data_file *file = game_file(game, table);
    if (file->status == RPG_OK)
        return error_at(err, fail(err, RPG_ERR_FORMAT, "it holds no list of %s", info->plural),
                        game_file_name(game, table));
    return error_at(err, fail(err, file->status, "%s", file->err.message), file->err.where);
}

rpg_status game_require_fields(const rpg_game *game, rpg_error *err)
{
    const char *limitation = game ? game->schema->limitation : NULL;
    if (!limitation)
        return RPG_OK;
    return error_at(err, fail(err, RPG_ERR_FORMAT, "%s", limitation),
                    source_data_path(game->source));
}

int game_count(rpg_game *game, rpg_table table)
{
    return table_of(game, table) ? game->tables[table].count : 0;
}

int rpg_game_count(rpg_game *game, rpg_table table)
{
    return game_count(game, table);
}

struct json game_entry(rpg_game *game, rpg_table table, int id)
{
    const struct entry *entry = entry_of(game, table, id);
    return entry ? entry->json : (struct json){ 0 };
}

void game_put_entry(rpg_game *game, rpg_table which, int id, struct json json)
{
    struct table *table = table_of(game, which);
    if (!arena_reserve(&game->arena, &table->entries, &table->capacity, (size_t)id + 1,
                       sizeof *table->entries))
        return;
    table->entries[id] = (struct entry){ .json = json };
    if (id >= table->count)
        table->count = id + 1;
}

struct name_index **game_name_index(rpg_game *game, rpg_table table)
{
    return &table_of(game, table)->names;
}

struct arena *game_arena(rpg_game *game)
{
    return &game->arena;
}

const char *rpg_game_name(rpg_game *game, rpg_table table, int id)
{
    struct entry *entry = entry_of(game, table, id);
    if (!entry)
        return NULL;
    if (!entry->name) {
        bool is_name = table_infos[table].system_key != NULL;
        entry->name =
            json_text(is_name ? entry->json : json_get(entry->json, "name"), &game->arena);
    }
    return entry->name ? entry->name : "";
}

const struct record **game_record_place(rpg_game *game, rpg_table table, int id)
{
    struct entry *entry = entry_of(game, table, id);
    return entry ? &entry->record : NULL;
}

const rpg_error *rpg_game_trouble(const rpg_game *game)
{
    return game ? game->trouble : NULL;
}

rpg_status game_status(const rpg_game *game, rpg_error *err)
{
    return game && (game->arena.failed || game->lacks_memory) ? fail_memory(err) : RPG_OK;
}

void game_lacks_memory(rpg_game *game)
{
    game->lacks_memory = true;
}
