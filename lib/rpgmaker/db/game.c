#include "rpgmaker/db/game.h"

#include <stdlib.h>

#include "rpgmaker/codec/data_view.h"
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

/* clang-format off */
#define SCHEMA_WITH(suffix)                                                                        \
    .files = {                                                                                     \
        [RPG_ACTORS] = ("Actors" suffix),                                                          \
        [RPG_CLASSES] = ("Classes" suffix),                                                        \
        [RPG_SKILLS] = ("Skills" suffix),                                                          \
        [RPG_ITEMS] = ("Items" suffix),                                                            \
        [RPG_WEAPONS] = ("Weapons" suffix),                                                        \
        [RPG_ARMORS] = ("Armors" suffix),                                                          \
        [RPG_ENEMIES] = ("Enemies" suffix),                                                        \
        [RPG_TROOPS] = ("Troops" suffix),                                                          \
        [RPG_STATES] = ("States" suffix),                                                          \
        [RPG_ANIMATIONS] = ("Animations" suffix),                                                  \
        [RPG_TILESETS] = ("Tilesets" suffix),                                                      \
        [RPG_COMMON_EVENTS] = ("CommonEvents" suffix),                                             \
        [RPG_MAPS] = ("MapInfos" suffix),                                                          \
    },                                                                                             \
    .system_file = "System" suffix,                                                                \
    .extension = "" suffix,                                                                        \
    .tables = table_fields,                                                                        \
    .system = &system_field,                                                                       \
    .map = &map_field,                                                                             \
    .commands = &event_commands,                                                                   \
    .steps = &route_steps,                                                                         \
    .walk_prepare = walk_prepare,                                                                  \
    .walk_text = walk_text,                                                                        \
    .walk_equips = walk_equips,                                                                    \
    .walk_arguments = walk_arguments,                                                              \
    .gear_table = walk_gear_table,                                                                 \
    .edition = edition_of,                                                                         \
    .cache_size = sizeof(struct cache),                                                            \
    .cache_outdate = cache_outdate,                                                                \
    .cache_free = cache_free
/* clang-format on */

const struct schema json_schema = { SCHEMA_WITH(".json"), .layout = &rpgmaker_layout };

const struct schema vxace_schema = {
    SCHEMA_WITH(".rvdata2"),           .layout = &vxace_layout,
    .decode = data_view_decode,        .skim = data_view_skim,
    .encode = data_view_encode_marked, .equip_type_name = rgss_equip_type_name,
};

const struct schema vx_schema = {
    SCHEMA_WITH(".rvdata"),
    .layout = &vx_layout,
    .decode = data_view_decode,
    .skim = data_view_skim,
    .encode = data_view_encode_bare,
    .equip_type_name = rgss_equip_type_name,
    .limitation = "the database tools cover MV, MZ and VX Ace, and this game is VX",
};

const struct schema xp_schema = {
    SCHEMA_WITH(".rxdata"),
    .layout = &xp_layout,
    .decode = data_view_decode,
    .skim = data_view_skim,
    .encode = data_view_encode_bare,
    .equip_type_name = rgss_equip_type_name,
    .limitation = "the database tools cover MV, MZ and VX Ace, and this game is XP",
};

rpg_status rpg_game_open(const char *path, rpg_game **out, rpg_error *err)
{
    struct source *source;
    *out = NULL;
    TRY(error_at(err, source_open_any(rpgmaker_layouts, path, &source, err), path));
    size_t row = 0;
    while (engines[row]->schema->layout != source_layout(source))
        row++;
    return game_open_source(engines[row]->schema, source, out, err);
}

rpg_status rpg_game_locate(const char *save_path, char **out, rpg_error *err)
{
    return locate_game(save_path, out, err);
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

/* The first engine with the game's schema, unless the system file shows another. */
static const struct engine *recognise(rpg_game *game)
{
    const struct engine *found = NULL;
    for (size_t i = 0; i < ENGINE_COUNT; i++) {
        if (engines[i]->schema != game_schema(game))
            continue;
        found = found ? found : engines[i];
        for (const char *const *key = engines[i]->system_keys; *key; key++)
            if (json_exists(json_get(game_system(game), *key)))
                return engines[i];
    }
    return found;
}

const struct engine *game_engine(rpg_game *game)
{
    if (!game)
        return engines[0];
    struct cache *cache = game_cache(game);
    if (!cache->engine)
        cache->engine = recognise(game);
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
