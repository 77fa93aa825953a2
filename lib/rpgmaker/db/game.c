#include "rpgmaker/db/game.h"

#include <stdlib.h>

#include "codec/disguise.h"
#include "io/backup_tar.h"
#include "io/file.h"
#include "io/layout.h"
#include "rpgmaker/db/exits.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/records.h"

enum { SYSTEM_PLACE = TABLE_FILE_COUNT };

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
    rpg_game *base;
    struct source *source;
    struct data_file files[TABLE_FILE_COUNT + 1];
    bool loaded[TABLE_FILE_COUNT + 1];
    struct table tables[TABLE_COUNT];
    struct data_file plugins;
    bool plugins_loaded;
    struct exit_finder exits;
    struct memo global;
    const rpg_error *trouble;
    struct arena arena;
};

rpg_status data_file_parse(struct data_file *file, rpg_status read_status)
{
    file->was_read = read_status == RPG_OK;
    file->status = read_status;
    file->index.count = 0;
    file->index.error_offset = 0;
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

void data_file_free(struct data_file *file)
{
    buffer_free(&file->text);
    json_index_free(&file->index);
}

rpg_status rpg_game_open(const char *path, rpg_game **out, rpg_error *err)
{
    *out = NULL;
    rpg_game *game = calloc(1, sizeof *game);
    if (!game)
        return fail_memory(err);
    rpg_status status = source_open(path, &game->source, err);
    if (status == RPG_OK)
        *out = game;
    else
        free(game);
    return error_at(err, status, path);
}

rpg_status rpg_game_open_mod(const char *path, rpg_game *base, rpg_game **out, rpg_error *err)
{
    TRY(rpg_game_open(path, out, err));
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
    if (game->global.release)
        game->global.release(game->global.data);
    data_file_free(&game->plugins);
    arena_free(&game->exits.arena);
    source_free(game->source);
    arena_free(&game->arena);
    free(game);
}

rpg_status rpg_game_locate(const char *save_path, char **out, rpg_error *err)
{
    struct arena arena = { 0 };
    const char *folder = path_is_folder(save_path) ? save_path : path_folder(&arena, save_path);
    /* A backup's game is looked for from where its save is. */
    const char *backups = folder ? strstr(folder, BACKUP_FOLDER "/") : NULL;
    if (backups && (backups == folder || backups[-1] == '/'))
        folder = backups == folder ? "." : arena_text(&arena, slice_between(folder, backups));
    const char *data = NULL;
    rpg_status status = layout_find_above(folder, &arena, &data, err);
    *out = status == RPG_OK ? strdup(data) : NULL;
    arena_free(&arena);
    if (status == RPG_OK && !*out)
        return fail_memory(err);
    return error_at(err, status, save_path);
}

struct exit_finder *game_exit_finder(rpg_game *game)
{
    game->exits.game = game;
    return &game->exits;
}

struct memo *game_global_memo(rpg_game *game)
{
    return &game->global;
}

struct source *game_source(rpg_game *game)
{
    return game->source;
}

rpg_status game_read(rpg_game *game, const char *name, struct data_file *file)
{
    rpg_status status = source_read(game->source, name, &file->text, &file->err);
    if (data_file_parse(file, status) == RPG_OK)
        return RPG_OK;
    struct arena arena = { 0 };
    error_place(&file->err, path_join(&arena, source_data_path(game->source), name));
    arena_free(&arena);
    return file->status;
}

const struct data_file *game_file(rpg_game *game, rpg_table table)
{
    size_t place = table_infos[table].system_key ? SYSTEM_PLACE : (size_t)table;
    struct data_file *file = &game->files[place];
    if (game->loaded[place])
        return file;
    game->loaded[place] = true;
    if (game_read(game, table_infos[table].file, file) != RPG_OK && !game->trouble)
        game->trouble = &file->err;
    game->arena.failed |= file->status == RPG_ERR_NOMEM;
    return file;
}

rpg_status game_replace_text(rpg_game *game, rpg_table table, struct buffer *text, rpg_error *err)
{
    size_t place = table_infos[table].system_key ? SYSTEM_PLACE : (size_t)table;
    struct data_file *file = &game->files[place];
    buffer_free(&file->text);
    file->text = *text;
    *text = (struct buffer){ 0 };
    arena_free(&game->exits.arena);
    game->exits = (struct exit_finder){ 0 };
    game->loaded[place] = true;
    for (size_t other = 0; other < TABLE_COUNT; other++)
        if (strcmp(table_infos[other].file, table_infos[table].file) == 0)
            game->tables[other] = (struct table){ 0 };
    if (data_file_parse(file, buffer_status(&file->text, &file->err)) != RPG_OK && err)
        *err = file->err;
    return file->status;
}

const struct data_file *game_plugin_file(rpg_game *game)
{
    if (!game->plugins_loaded) {
        game->plugins_loaded = true;
        plugin_file_read(game->source, &game->plugins);
        game->arena.failed |= game->plugins.status == RPG_ERR_NOMEM;
    }
    return &game->plugins;
}

struct json game_system(rpg_game *game)
{
    return game ? data_file_root(game_file(game, RPG_SWITCHES)) : (struct json){ 0 };
}

static void list_entries(rpg_game *game, rpg_table which, struct table *table)
{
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
    if (!table || id <= 0 || id >= table->count || !json_exists(table->entries[id].json))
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
                        info->file);
    return error_at(err, fail(err, file->status, "%s", file->err.message), file->err.where);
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

const struct record *game_record(rpg_game *game, rpg_table table, int id)
{
    struct entry *entry = entry_of(game, table, id);
    if (entry && !entry->record) {
        struct record_reader reader = { .arena = &game->arena };
        entry->record = record_read(&reader, table, id, entry->json);
    }
    return entry ? entry->record : NULL;
}

const struct engine *game_engine(rpg_game *game)
{
    struct json system = game_system(game);
    bool is_mz =
        json_exists(json_get(system, "advanced")) || json_exists(json_get(system, "battleSystem"));
    return is_mz ? &engine_mz : &engine_mv;
}

static const struct record *find_record(void *game, rpg_table table, int id)
{
    return game_record(game, table, id);
}

struct catalog game_catalog(rpg_game *game)
{
    int types = game_count(game, RPG_EQUIP_TYPES);
    return (struct catalog){
        .engine = game_engine(game),
        .slot_count = types > 0 ? (size_t)types - 1 : 0,
        .context = game,
        .find = find_record,
    };
}

const rpg_error *rpg_game_trouble(const rpg_game *game)
{
    return game ? game->trouble : NULL;
}

rpg_status game_status(const rpg_game *game, rpg_error *err)
{
    return game ? arena_status(&game->arena, err) : RPG_OK;
}
