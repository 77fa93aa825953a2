/* Choosing how two paths, and each pair of files in them, are compared. */
#include <rpgkit/compare.h>
#include <strings.h>

#include "io/file.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/diff/plugin_changes.h"

struct comparer {
    struct doc_builder builder;
    struct doc unreadable;
    struct file_report report;
    bool by_content; /* Whether a file with an unknown name may be known by what it holds. */
};

static void start(struct comparer *comparer)
{
    struct doc root = doc_start_object(&comparer->builder);
    comparer->report.changes = doc_array(root, "changes");
    comparer->unreadable = doc_array(root, "unreadable");
}

static bool is_json_name(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension && strcasecmp(extension, ".json") == 0;
}

/* Lists the sides that fail. Unless it must be JSON, a file need only have been read. */
static bool are_readable(struct comparer *comparer, const struct file_pair *pair, bool as_json)
{
    bool readable = true;
    for (int side = 0; side < SIDES; side++) {
        const struct data_file *file = &pair->files[side];
        if (!pair->exists[side] || file->status == RPG_OK || (file->was_read && !as_json))
            continue;
        struct doc entry = doc_object(comparer->unreadable, NULL);
        doc_text(entry, "file", pair->name);
        doc_text(entry, "side", side == OLD ? "old" : "new");
        doc_text(entry, "message", file->err.message);
        readable = false;
    }
    return readable;
}

static rpg_status compare_pair(void *context, const struct file_pair *pair, rpg_error *err)
{
    struct comparer *comparer = context;
    struct file_report *report = &comparer->report;
    report->name = pair->name;
    const struct data_format format = data_format_of(report->schema, pair->name);
    const struct schema *schema = format.schema;
    report->root = data_format_root(&format, pair->name);
    struct json roots[SIDES] = { 0 };
    for (int side = 0; side < SIDES; side++) {
        if (!pair->exists[side])
            continue;
        struct data_file *file = &pair->files[side];
        if (data_file_decode(file, schema, file->status) == RPG_ERR_NOMEM)
            return fail_memory(err);
        roots[side] = data_file_root(file);
        if (!report->root && comparer->by_content)
            report->root = schema_root_by_content(schema, roots[side]);
    }
    bool must_parse =
        report->root || is_json_name(pair->name) || (comparer->by_content && schema->decode);
    if (!are_readable(comparer, pair, must_parse))
        return RPG_OK;
    bool differs_unseen;
    TRY(tails_differ(&pair->files[OLD], &pair->files[NEW], &differs_unseen, err));
    if (json_exists(roots[OLD]) && json_exists(roots[NEW]) && !differs_unseen)
        TRY(diff_data(&format, report->root, roots, report_data_change, report, err));
    else
        report_whole_file(report, pair->exists);
    TRY(game_status(report->games[OLD], err));
    return game_status(report->games[NEW], err);
}

static rpg_status compare_plugins(struct comparer *comparer, const struct file_pair *pair,
                                  rpg_error *err)
{
    struct listed_plugins lists[SIDES] = { 0 };
    struct arena arena = { 0 };
    rpg_status status = RPG_OK;
    comparer->report.name = pair->name;
    for (int side = 0; side < SIDES; side++) {
        struct data_file *file = &pair->files[side];
        if (pair->exists[side] && file->status == RPG_OK) {
            file->status = listed_plugins_read(&lists[side], buffer_slice(&file->text), &arena);
            file->err = lists[side].file.err;
        }
        if (file->status == RPG_ERR_NOMEM)
            status = fail_memory(err);
    }
    if (status == RPG_OK && are_readable(comparer, pair, true))
        status = report_plugin_changes(&comparer->report, lists, err);
    for (int side = 0; side < SIDES; side++) {
        status = status == RPG_OK ? game_status(comparer->report.games[side], err) : status;
        data_file_free(&lists[side].file);
    }
    arena_free(&arena);
    return status;
}

/* A copy of the data alone says nothing of the plugins, so both games must have the list. */
static rpg_status compare_plugins_of_games(struct comparer *comparer, rpg_error *err)
{
    struct data_file files[SIDES] = { 0 };
    struct file_pair pair = { PLUGIN_FILE, .files = files };
    for (int side = 0; side < SIDES; side++) {
        files[side].status = source_read(game_source(comparer->report.games[side]), PLUGIN_FILE,
                                         &files[side].text, &files[side].err);
        pair.exists[side] = files[side].status != RPG_ERR_NOT_FOUND;
    }
    rpg_status status = RPG_OK;
    if (pair.exists[OLD] && pair.exists[NEW] && !files_are_same(pair.exists, files))
        status = compare_plugins(comparer, &pair, err);
    data_file_free(&files[OLD]);
    data_file_free(&files[NEW]);
    return status;
}

static rpg_status compare_games(rpg_game *const games[SIDES], rpg_doc **out, rpg_error *err)
{
    const struct schema *schema = game_schema(games[OLD]);
    struct comparer comparer = { .report = { .games = { games[OLD], games[NEW] },
                                             .schema = schema } };
    start(&comparer);
    rpg_status status = diff_files(games, compare_pair, &comparer, err);
    if (status == RPG_OK && schema->layout->plugin_file)
        status = compare_plugins_of_games(&comparer, err);
    return doc_finish(&comparer.builder, status, out, err);
}

/* The game that a data file or a list of plugins is part of, or NULL. It only gives names. */
static rpg_game *game_around(const struct schema *schema, const char *path)
{
    struct arena arena = { 0 };
    rpg_game *game = NULL;
    const char *folder = path_folder(&arena, path);
    if (folder && schema_root_by_name(schema, path_name(path)))
        (void)rpg_game_open(folder, &game, NULL);
    if (folder && is_plugin_list(path, slice_of(""))) {
        const char *above = arena_printf(&arena, "%s/../data", folder);
        if (above)
            (void)rpg_game_open(above, &game, NULL);
    }
    arena_free(&arena);
    return game;
}

static bool is_data_name(const char *path)
{
    const struct schema *schema;
    (void)schema_of_files(path, NULL, 0, &schema, NULL);
    return schema_root_by_name(schema, path_name(path)) != NULL;
}

rpg_status rpg_compare_files(const char *old_path, const char *new_path, const char *real_path,
                             rpg_doc **out, rpg_error *err)
{
    const char *paths[SIDES] = { old_path, new_path };
    struct data_file files[SIDES] = { 0 };
    struct file_pair pair = { .files = files };
    struct comparer comparer = { .by_content = true };
    start(&comparer);
    for (int side = 0; side < SIDES; side++) {
        pair.exists[side] = strcmp(paths[side], "/dev/null") != 0;
        if (pair.exists[side])
            files[side].status = file_read(paths[side], &files[side].text, &files[side].err);
    }
    const char *named = real_path;
    if (!named) {
        bool only_old = is_data_name(old_path) && !is_data_name(new_path);
        named = only_old || !pair.exists[NEW] ? old_path : new_path;
    }
    pair.name = path_name(named);
    rpg_game **games = comparer.report.games;
    const struct schema *schema;
    rpg_status status = error_at(err, schema_of_files(named, files, SIDES, &schema, err), named);
    comparer.report.schema = schema;
    if (status == RPG_OK && !files_are_same(pair.exists, files)) {
        for (int side = 0; side < SIDES; side++) {
            games[side] = real_path ? NULL : game_around(schema, paths[side]);
            games[side] = games[side] ? games[side] : game_around(schema, named);
        }
        if (is_plugin_list(named, buffer_slice(&files[OLD].text)) ||
            is_plugin_list(named, buffer_slice(&files[NEW].text)))
            status = compare_plugins(&comparer, &pair, err);
        else
            status = compare_pair(&comparer, &pair, err);
    }
    for (int side = 0; side < SIDES; side++) {
        rpg_game_free(games[side]);
        data_file_free(&files[side]);
    }
    return doc_finish(&comparer.builder, status, out, err);
}

/* A pipe can be read only once, so it is never tried as an archive. */
static bool may_be_archive(const char *path)
{
    return !is_json_name(path) && path_is_file(path);
}

rpg_status rpg_compare(const char *old_path, const char *new_path, rpg_doc **out, rpg_error *err)
{
    *out = NULL;
    const char *paths[SIDES] = { old_path, new_path };
    rpg_game *games[SIDES] = { 0 };
    bool are_games = must_be_game(old_path) || must_be_game(new_path);
    for (int side = 0; side < SIDES && !are_games; side++)
        are_games =
            may_be_archive(paths[side]) && rpg_game_open(paths[side], &games[side], NULL) == RPG_OK;
    if (!are_games)
        return rpg_compare_files(old_path, new_path, NULL, out, err);
    rpg_status status = RPG_OK;
    for (int side = 0; side < SIDES && status == RPG_OK; side++)
        if (!games[side])
            status = rpg_game_open(paths[side], &games[side], err);
    bool is_mod = false;
    if (status == RPG_OK)
        status = require_comparable(games[OLD], games[NEW], err);
    if (status == RPG_OK)
        status = game_is_mod_of(games[NEW], games[OLD], &is_mod, err);
    if (is_mod) {
        rpg_game_free(games[NEW]);
        status = rpg_game_open_mod(new_path, games[OLD], &games[NEW], err);
    }
    if (status == RPG_OK)
        status = compare_games(games, out, err);
    rpg_game_free(games[NEW]);
    rpg_game_free(games[OLD]);
    return status;
}
