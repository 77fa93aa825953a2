/* Merging three games: which files merge, come and go, and writing them together. */
#include "rpgmaker/diff/game_merge.h"

#include <rpgkit/merge.h>

#include "rpgmaker/db/plugins.h"
#include "rpgmaker/diff/data_changes.h"
#include "rpgmaker/diff/plugin_merge.h"
#include "schema/diff/diff.h"
#include "schema/draft/draft.h"

struct changed_file *changed_file_named(const struct game_merge *merge, const char *name)
{
    for (size_t i = 0; i < merge->files.count; i++)
        if (strcmp(merge->files.items[i].name, name) == 0)
            return &merge->files.items[i];
    return NULL;
}

/* As it is stored. */
static struct slice text_in(const struct changed_file *file, enum version version)
{
    return data_file_bytes(&file->in[version]);
}

rpg_status changed_file_replace(const struct game_merge *merge, struct changed_file *file,
                                struct buffer *text, rpg_error *err)
{
    struct data_file *theirs = &file->in[THEIRS];
    const struct slice sides[] = { text_in(file, THEIRS), text_in(file, OURS) };
    rpg_status status = data_text_encode(merge->schema, text, sides, 1 + file->exists[OURS], err);
    data_file_free(theirs);
    *theirs = (struct data_file){ .text = *text };
    TRY(error_at(err, status, file->name));
    if (strcmp(file->name, PLUGIN_FILE) != 0)
        data_file_decode(theirs, merge->schema, RPG_OK);
    return error_at(err, merge_accept(theirs, THEIRS, err), file->name);
}

rpg_status changed_file_print(const struct game_merge *merge, struct changed_file *file,
                              struct tree *tree, rpg_error *err)
{
    struct buffer text = { 0 };
    tree_print(tree, &text);
    text.failed |= tree->arena.failed;
    tree_free(tree);
    return changed_file_replace(merge, file, &text, err);
}

static bool has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, extension) == 0;
}

static bool same_bytes(const struct changed_file *file, enum version a, enum version b)
{
    return file->exists[a] == file->exists[b] && slice_equal(text_in(file, a), text_in(file, b));
}

static rpg_status read_version(const struct game_merge *merge, struct changed_file *file,
                               enum version version, rpg_error *err)
{
    rpg_status status =
        source_read(game_source(merge->games[version]), file->name, &file->in[version].text, err);
    file->exists[version] = status != RPG_ERR_NOT_FOUND;
    return file->exists[version] ? status : RPG_OK;
}

/* NULL when out of memory. */
static struct changed_file *add_file(struct game_merge *merge, const char *name)
{
    const char *kept = arena_text(&merge->arena, slice_of(name));
    if (!kept || !ARENA_ROOM(&merge->arena, &merge->files))
        return NULL;
    struct changed_file *file = &merge->files.items[merge->files.count++];
    *file = (struct changed_file){ .name = kept };
    return file;
}

static void changed_file_free(struct changed_file *file)
{
    data_file_free(&file->given);
    for (int version = 0; version < VERSION_COUNT; version++)
        data_file_free(&file->in[version]);
}

static rpg_status take_pair(void *context, const struct file_pair *pair, rpg_error *err)
{
    if (has_extension(pair->name, CONFLICTS_SUFFIX))
        return RPG_OK;
    struct changed_file *file = add_file(context, pair->name);
    if (!file)
        return fail_memory(err);
    for (int side = 0; side < SIDES; side++) {
        struct data_file *read = &pair->files[side];
        if (pair->exists[side] && read->status != RPG_OK)
            return error_at(err, fail(err, read->status, "%s", read->err.message), pair->name);
        enum version version = side == OLD ? BASE : THEIRS;
        file->exists[version] = pair->exists[side];
        file->in[version].text = read->text;
        read->text = (struct buffer){ 0 };
    }
    return RPG_OK;
}

/* The engine cannot do without a table or a listed map, so their absence removes nothing. */
static bool they_removed(const struct game_merge *merge, const char *name)
{
    const struct data_format format = data_format_of(merge->schema, name);
    rpg_game *theirs = merge->games[THEIRS];
    int id;
    if (!has_extension(name, merge->schema->extension) || source_owns(game_source(theirs), name))
        return false;
    if (!schema_map_id(merge->schema, name, &id))
        return !merge->is_mod[THEIRS] && !data_format_root(&format, name);
    if (!source_owns(game_source(theirs), game_file_name(theirs, RPG_MAPS)))
        return false;
    if (!game_knows(theirs, RPG_MAPS) || json_exists(game_entry(theirs, RPG_MAPS, id)))
        return false;
    return !merge->is_mod[THEIRS] || json_exists(game_entry(merge->games[BASE], RPG_MAPS, id));
}

static rpg_status find_removed(struct game_merge *merge, rpg_error *err)
{
    const char *const *names;
    size_t count;
    TRY(source_list(game_source(merge->games[BASE]), &names, &count, err));
    for (size_t i = 0; i < count; i++) {
        if (names[i][0] == '.' || !they_removed(merge, names[i]))
            continue;
        struct changed_file *file = add_file(merge, names[i]);
        TRY(file ? read_version(merge, file, BASE, err) : fail_memory(err));
    }
    return game_status(merge->games[THEIRS], err);
}

static rpg_status find_plugin_list(struct game_merge *merge, rpg_error *err)
{
    struct changed_file *file = add_file(merge, PLUGIN_FILE);
    if (!file)
        return fail_memory(err);
    TRY(read_version(merge, file, BASE, err));
    TRY(read_version(merge, file, THEIRS, err));
    if (same_bytes(file, BASE, THEIRS))
        changed_file_free(&merge->files.items[--merge->files.count]);
    return RPG_OK;
}

/* A base that is not JSON is left to the file's merge, which makes a conflict of it. */
static rpg_status parse_versions(const struct game_merge *merge, struct changed_file *file,
                                 rpg_error *err)
{
    const struct schema *schema = data_format_of(merge->schema, file->name).schema;
    if (!has_extension(file->name, schema->extension))
        return same_bytes(file, OURS, THEIRS)
                   ? RPG_OK
                   : fail(err, RPG_ERR_FORMAT, "they changed it, and it is not a %s file",
                          stored_form(merge->schema));
    for (int version = 0; version < VERSION_COUNT; version++) {
        if (!file->exists[version])
            continue;
        struct data_file *input = &file->in[version];
        if (data_file_decode(input, schema, buffer_status(&input->text, &input->err)) ==
            RPG_ERR_NOMEM)
            return fail_memory(err);
        if (!same_bytes(file, OURS, THEIRS))
            TRY(merge_accept(input, (enum version)version, err));
    }
    buffer_add(&file->given.text, text_in(file, THEIRS));
    rpg_status status =
        data_file_decode(&file->given, schema, buffer_status(&file->given.text, NULL));
    return status == RPG_ERR_NOMEM ? fail_memory(err) : RPG_OK;
}

static rpg_status read_ours(const struct game_merge *merge, struct changed_file *file,
                            rpg_error *err)
{
    bool is_plugins = strcmp(file->name, PLUGIN_FILE) == 0;
    TRY(read_version(merge, file, OURS, err));
    /* A copy of the data alone has not removed the list of plugins. */
    if (!file->exists[OURS] && (merge->is_mod[OURS] || is_plugins)) {
        file->is_inherited = true;
        file->exists[OURS] = file->exists[BASE];
        buffer_add(&file->in[OURS].text, text_in(file, BASE));
        TRY(buffer_status(&file->in[OURS].text, err));
    }
    return is_plugins ? RPG_OK : error_at(err, parse_versions(merge, file, err), file->name);
}

static rpg_status find_changes(struct game_merge *merge, rpg_error *err)
{
    rpg_game *games[SIDES] = { merge->games[BASE], merge->games[THEIRS] };
    TRY(game_is_mod_of(merge->games[OURS], merge->games[BASE], &merge->is_mod[OURS], err));
    TRY(game_is_mod_of(merge->games[THEIRS], merge->games[BASE], &merge->is_mod[THEIRS], err));
    TRY(diff_files(games, take_pair, merge, err));
    TRY(find_removed(merge, err));
    if (merge->schema->layout->plugin_file)
        TRY(find_plugin_list(merge, err));
    for (size_t i = 0; i < merge->files.count; i++)
        TRY(read_ours(merge, &merge->files.items[i], err));
    return RPG_OK;
}

/* For a file that one side removed, or a map that both added: its parts must not be blended. */
static rpg_status keep_ours(struct merge *merge, struct data_file *inputs, const char *name,
                            struct buffer *out, rpg_error *err)
{
    struct data_place root = { .field = data_format_root(merge->format, path_name(name)) };
    for (int version = 0; version < VERSION_COUNT; version++)
        root.in[version] = data_file_root(&inputs[version]);
    merge_without_base(merge, &root);
    buffer_add(out, data_file_bytes(&inputs[OURS]));
    return buffer_status(out, err);
}

static file_merger *merger_for(const struct game_merge *merge, const struct changed_file *file)
{
    int id;
    if (strcmp(file->name, PLUGIN_FILE) == 0)
        return merge_plugin_list;
    if (!file->exists[OURS] || !file->exists[THEIRS])
        return keep_ours;
    return !file->exists[BASE] && schema_map_id(merge->schema, file->name, &id) ? keep_ours
                                                                                : merge_json;
}

static rpg_status put_text(rpg_draft *draft, const char *name, struct slice text, rpg_error *err)
{
    struct buffer copy = { 0 };
    buffer_add(&copy, text);
    rpg_status status =
        name && !copy.failed ? draft_put_file(draft, name, &copy, err) : fail_memory(err);
    buffer_free(&copy);
    return status;
}

static bool is_only_removed(const struct game_merge *merge, const struct changed_file *file)
{
    return !file->exists[THEIRS] &&
           (same_bytes(file, BASE, OURS) ||
            (file->in[BASE].status == RPG_OK &&
             same_but_noise(schema_root_by_name(merge->schema, file->name),
                            data_file_root(&file->in[BASE]), data_file_root(&file->in[OURS]))));
}

/* A map that they removed and we changed stays, so their list gets its entry back. */
static rpg_status relist_kept_maps(struct game_merge *merge, rpg_error *err)
{
    struct changed_file *list = changed_file_named(merge, merge->schema->files[RPG_MAPS]);
    if (!list || !json_is(data_file_root(&list->in[THEIRS]), JSON_ARRAY))
        return RPG_OK;
    struct tree tree;
    tree_start(&tree, &list->in[THEIRS].index);
    for (size_t i = 0; i < merge->files.count; i++) {
        const struct changed_file *map = &merge->files.items[i];
        int id;
        if (map->exists[THEIRS] || !map->exists[OURS] || is_only_removed(merge, map) ||
            !schema_map_id(merge->schema, map->name, &id))
            continue;
        struct json entry = json_at(data_file_root(&list->in[BASE]), (size_t)id);
        if (json_is_nothing(entry))
            continue;
        for (size_t end = tree_count(&tree, tree.root); end <= (size_t)id; end++)
            tree_insert(&tree, tree.root, end, NULL, tree_parse(&tree, slice_of("null")));
        tree_replace(&tree, tree.root, (size_t)id, tree_parse(&tree, json_source(entry)));
    }
    return changed_file_print(merge, list, &tree, err);
}

static void report_whole(struct doc entry, const char *path, const char *action)
{
    doc_text(entry, "file", path);
    doc_array(entry, "conflicts");
    doc_text(entry, "conflicts_file", NULL);
    doc_text(entry, "action", action);
}

static rpg_status merge_file(struct game_merge *merge, rpg_draft *draft, struct changed_file *file,
                             struct doc entry, rpg_error *err)
{
    struct arena *arena = &merge->arena;
    const char *path = source_file_path(game_source(draft->game), arena, file->name);
    if (!path)
        return fail_memory(err);
    if (!file->exists[BASE] && !file->exists[OURS]) {
        report_whole(entry, path, "added");
        return put_text(draft, file->name, text_in(file, THEIRS), err);
    }
    if (is_only_removed(merge, file)) {
        report_whole(entry, path, "removed");
        return draft_put_file(draft, file->name, NULL, err);
    }
    struct merge_result result;
    const struct data_format format = data_format_of(merge->schema, file->name);
    TRY(merge_inputs(&format, merger_for(merge, file), file->in, path, entry, arena, &result, err));
    bool is_changed = !slice_equal(result.text, text_in(file, OURS));
    doc_text(entry, "action", is_changed ? "merged" : "kept");
    if (is_changed)
        TRY(put_text(draft, file->name, result.text, err));
    if (!result.record.path)
        return RPG_OK;
    const char *suffix = result.record.path + strlen(path);
    return put_text(draft, arena_printf(arena, "%s%s", file->name, suffix), result.record.content,
                    err);
}

static rpg_status merge_games(struct game_merge *merge, rpg_draft *draft, rpg_error *err)
{
    merge->schema = game_schema(merge->games[BASE]);
    TRY(require_comparable(merge->games[BASE], merge->games[OURS], err));
    TRY(find_changes(merge, err));
    TRY(move_clashing_ids(merge, err));
    TRY(relist_kept_maps(merge, err));
    struct doc entries = doc_array(merge->report, "files");
    for (size_t i = 0; i < merge->files.count; i++) {
        struct changed_file *file = &merge->files.items[i];
        if (!same_bytes(file, OURS, THEIRS) && (file->exists[THEIRS] || !file->is_inherited))
            TRY(merge_file(merge, draft, file, doc_object(entries, NULL), err));
    }
    if (merge->report.builder->failed)
        return fail_memory(err);
    if (changed_file_named(merge, PLUGIN_FILE)) {
        const char *list = source_file_path(game_source(draft->game), &merge->arena, PLUGIN_FILE);
        TRY(folder_make(path_folder(&merge->arena, list), &merge->arena, err));
    }
    draft_say(draft, "merged %s", source_data_path(game_source(merge->games[THEIRS])));
    /* The check would refuse the errors that a conflict leaves for the user to settle. */
    draft->reviewed = true;
    return rpg_draft_write(draft, false, err);
}

rpg_status rpg_merge_games(const char *base, const char *ours, const char *theirs, rpg_doc **report,
                           rpg_error *err)
{
    struct doc_builder builder;
    struct game_merge merge = { .report = doc_start_object(&builder) };
    rpg_draft *draft = NULL;
    rpg_status status = rpg_game_open(base, &merge.games[BASE], err);
    if (status == RPG_OK)
        status = rpg_game_open_mod(theirs, merge.games[BASE], &merge.games[THEIRS], err);
    if (status == RPG_OK)
        status = rpg_draft_open(ours, &draft, err);
    if (status == RPG_OK) {
        merge.games[OURS] = draft->game;
        status = merge_games(&merge, draft, err);
    }
    for (size_t i = 0; i < merge.files.count; i++)
        changed_file_free(&merge.files.items[i]);
    arena_free(&merge.arena);
    rpg_draft_free(draft);
    rpg_game_free(merge.games[THEIRS]);
    rpg_game_free(merge.games[BASE]);
    return doc_finish(&builder, status, report, err);
}

rpg_status rpg_merge(const char *base, const char *ours, const char *theirs, rpg_doc **report,
                     rpg_error *err)
{
    if (must_be_game(base) || must_be_game(ours) || must_be_game(theirs))
        return rpg_merge_games(base, ours, theirs, report, err);
    return rpg_merge_files(base, ours, theirs, NULL, report, err);
}
