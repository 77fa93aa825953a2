#include "rpgmaker/db/game.h"

#include <stdlib.h>

#include "io/backup_tar.h"
#include "io/file.h"
#include "io/layout.h"
#include "rpgmaker/db/exits.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/records.h"
#include "rpgmaker/db/walk.h"

struct cache {
    const struct engine *engine;
    struct data_file plugin_file;
    bool plugin_file_loaded;
    struct plugins plugins;
    bool plugins_loaded;
    struct exit_finder exits;
    struct memo global;
    struct memo session;
};

static void cache_outdate(void *data, const char *name)
{
    struct cache *cache = data;
    arena_free(&cache->exits.arena);
    cache->exits = (struct exit_finder){ 0 };
    cache->engine = NULL;
    if (strcmp(name, PLUGIN_FILE) != 0)
        return;
    plugins_free(&cache->plugins);
    cache->plugins = (struct plugins){ 0 };
    cache->plugins_loaded = false;
    buffer_truncate(&cache->plugin_file.text, 0);
    cache->plugin_file_loaded = false;
}

static void memo_free(struct memo *memo)
{
    if (memo->release)
        memo->release(memo->data);
}

static void cache_free(void *data)
{
    struct cache *cache = data;
    memo_free(&cache->global);
    memo_free(&cache->session);
    plugins_free(&cache->plugins);
    data_file_free(&cache->plugin_file);
    arena_free(&cache->exits.arena);
}

static unsigned edition_of(rpg_game *game)
{
    return game_engine(game)->edition;
}

const struct schema json_schema = {
    .layout = &rpgmaker_layout,
    .files = {
        [RPG_ACTORS] = "Actors.json",
        [RPG_CLASSES] = "Classes.json",
        [RPG_SKILLS] = "Skills.json",
        [RPG_ITEMS] = "Items.json",
        [RPG_WEAPONS] = "Weapons.json",
        [RPG_ARMORS] = "Armors.json",
        [RPG_ENEMIES] = "Enemies.json",
        [RPG_TROOPS] = "Troops.json",
        [RPG_STATES] = "States.json",
        [RPG_ANIMATIONS] = "Animations.json",
        [RPG_TILESETS] = "Tilesets.json",
        [RPG_COMMON_EVENTS] = "CommonEvents.json",
        [RPG_MAPS] = "MapInfos.json",
    },
    .system_file = SYSTEM_FILE,
    .extension = ".json",
    .tables = table_fields,
    .system = &system_field,
    .map = &map_field,
    .commands = &event_commands,
    .steps = &route_steps,
    .walk_prepare = walk_prepare,
    .walk_text = walk_text,
    .walk_equips = walk_equips,
    .walk_arguments = walk_arguments,
    .gear_table = walk_gear_table,
    .edition = edition_of,
    .cache_size = sizeof(struct cache),
    .cache_outdate = cache_outdate,
    .cache_free = cache_free,
};

rpg_status rpg_game_open(const char *path, rpg_game **out, rpg_error *err)
{
    return game_open(engines[0]->schema, path, out, err);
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
    rpg_status status = layout_find_near(&rpgmaker_layout, folder, &arena, &data, err);
    *out = status == RPG_OK ? strdup(data) : NULL;
    arena_free(&arena);
    if (status == RPG_OK && !*out)
        return fail_memory(err);
    return error_at(err, status, save_path);
}

struct exit_finder *game_exit_finder(rpg_game *game)
{
    struct cache *cache = game_cache(game);
    cache->exits.game = game;
    return &cache->exits;
}

struct memo *game_global_memo(rpg_game *game)
{
    struct cache *cache = game_cache(game);
    return &cache->global;
}

struct memo *game_session_memo(rpg_game *game)
{
    struct cache *cache = game_cache(game);
    return &cache->session;
}

const struct data_file *game_plugin_file(rpg_game *game)
{
    struct cache *cache = game_cache(game);
    if (!cache->plugin_file_loaded) {
        cache->plugin_file_loaded = true;
        plugin_file_read(game_source(game), &cache->plugin_file);
        game_arena(game)->failed |= cache->plugin_file.status == RPG_ERR_NOMEM;
    }
    return &cache->plugin_file;
}

const struct plugins *game_plugins(rpg_game *game)
{
    struct cache *cache = game_cache(game);
    if (!cache->plugins_loaded) {
        cache->plugins_loaded = true;
        plugins_read(game, &cache->plugins);
        game_arena(game)->failed |= cache->plugins.arena.failed;
    }
    return &cache->plugins;
}

const struct record *game_record(rpg_game *game, rpg_table table, int id)
{
    const struct record **record = game_record_place(game, table, id);
    if (record && !*record) {
        struct record_reader reader = { .arena = game_arena(game) };
        *record = record_read(&reader, table, id, game_entry(game, table, id));
    }
    return record ? *record : NULL;
}

static const struct engine *recognise(struct json system)
{
    for (size_t i = 0; i < ENGINE_COUNT; i++)
        for (const char *const *key = engines[i]->system_keys; *key; key++)
            if (json_exists(json_get(system, *key)))
                return engines[i];
    return engines[0];
}

const struct engine *game_engine(rpg_game *game)
{
    if (!game)
        return engines[0];
    struct cache *cache = game_cache(game);
    if (!cache->engine)
        cache->engine = recognise(game_system(game));
    return cache->engine;
}

static const struct record *find_record(void *game, rpg_table table, int id)
{
    return game_record(game, table, id);
}

struct catalog game_catalog(rpg_game *game)
{
    int types = game_count(game, RPG_EQUIP_TYPES) - game_first_id(game, RPG_EQUIP_TYPES);
    return (struct catalog){
        .engine = game_engine(game),
        .slot_count = types > 0 ? (size_t)types : 0,
        .context = game,
        .find = find_record,
    };
}

static rpg_status find_name(rpg_game *game, rpg_table table, struct name name, bool must_exist,
                            int *id, rpg_error *err)
{
    if (!name.text)
        return fail_memory(err);
    bool is_ours = (unsigned)table < TABLE_COUNT && (!name.has_table || name.table == table);
    if (!must_exist && is_ours && name_is_id(name, id))
        return *id >= game_first_id(game, table) ? RPG_OK
                                                 : fail(err, RPG_ERR_USAGE, "ids start at 1");
    TRY(game_require(game, table, err));
    return game_lookup(game, table, name, id, err);
}

rpg_status game_find(rpg_game *game, rpg_table table, const char *typed, bool must_exist, int *id,
                     rpg_error *err)
{
    struct arena arena = { 0 };
    struct name name = name_read(&arena, slice_of(typed));
    rpg_status status = find_name(game, table, name, must_exist, id, err);
    arena_free(&arena);
    return status;
}

struct json list_under(struct json object, const char *key)
{
    struct json list = json_get(object, key);
    return json_is(list, JSON_ARRAY) ? list : (struct json){ 0 };
}
