#include "rpgmaker/db/uses.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "rpgmaker/db/assets.h"
#include "rpgmaker/db/inferred.h"
#include "rpgmaker/db/map_pass.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/rgss_scripts.h"
#include "rpgmaker/db/script_memo.h"

/* Each worker has one. */
struct use_search {
    struct walker walker;
    struct use_target target;
    struct seeker seeker;
    struct uses found;
    size_t located;       /* The uses before this one have their line and column. */
    size_t earlier_tally; /* Before this file. */
    struct buffer wanted; /* The asset, folded. */
    struct buffer text;
    struct buffer folded;
    struct script_memo memo;
};

const char *engine_use(rpg_table table, int id)
{
    static const struct {
        rpg_table table;
        int id;
        const char *role;
    } fixed[] = {
        { RPG_SKILLS, 1, "the Attack command" },
        { RPG_SKILLS, 2, "the Guard command" },
        { RPG_STATES, DEATH_STATE, "death" },
        { RPG_ANIMATIONS, 1, "a bare-handed attack" },
        { RPG_EQUIP_TYPES, WEAPON_SLOT, "the weapon slot" },
    };
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        if (fixed[i].table == table && fixed[i].id == id)
            return fixed[i].role;
    return NULL;
}

const char *asset_folder(rpg_game *game, const struct field *field)
{
    struct assets assets = assets_of(game);
    const char *folder = assets_folder(&assets, field->folder);
    return folder ? folder : field->folder;
}

void uses_add(struct uses *found, const struct walker *walker, struct use use)
{
    struct buffer where = { 0 };
    walk_where(walker, &where);
    buffer_add_text(&where, walker->skipped ? ", skipped" : "");
    use.where = arena_take(&found->arena, &where);
    if (ARENA_ROOM(&found->arena, found))
        found->items[found->count++] = use;
}

static void match_id(struct use_search *search, const struct reference *reference, int id)
{
    if (id < reference->id || id > reference->last)
        return;
    struct use use = { .at = reference->at,
                       .id = id,
                       .access = reference->access,
                       .also_reads = reference->also_reads,
                       .is_inferred = reference->origin == ORIGIN_INFERRED };
    bool is_tallied = search->target.tallies && id == search->target.id && !use.is_inferred;
    if (!is_tallied || search->found.tally++ == search->earlier_tally)
        uses_add(&search->found, &search->walker, use);
}

static void visit_reference(struct walker *walker, const struct reference *reference)
{
    struct use_search *search = walker->context;
    if (reference->to != search->target.table)
        return;
    match_id(search, reference, search->target.id);
    if (search->target.second_id)
        match_id(search, reference, search->target.second_id);
}

static bool is_extension(const char *text)
{
    static const char *const extensions[] = {
        "",      ".png",  ".ogg",  ".m4a",    ".webm",   ".mp4",    ".efkefc",
        ".png_", ".ogg_", ".m4a_", ".rpgmvp", ".rpgmvo", ".rpgmvm", ".jpg",
        ".bmp",  ".mp3",  ".wav",  ".wma",    ".mid",    ".ogv",
    };
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (strcmp(text, extensions[i]) == 0)
            return true;
    return false;
}

/* Whether what was asked for is the path, or its end from a slash on. */
static bool names_path(const char *wanted, const char *path)
{
    for (;; path++) {
        size_t size = strlen(path);
        if (strncmp(wanted, path, size) == 0 && is_extension(wanted + size))
            return true;
        path = strchr(path, '/');
        if (!path)
            return false;
    }
}

/* The path is in search->text. */
static void match_asset(struct use_search *search, struct json at)
{
    text_normalize(buffer_text(&search->text), &search->folded);
    if (!names_path(buffer_text(&search->wanted), buffer_text(&search->folded)))
        return;
    const char *path = arena_text(&search->found.arena, buffer_slice(&search->text));
    uses_add(&search->found, &search->walker, (struct use){ .at = at, .asset = path });
}

static void visit_plugin_file(struct walker *walker, const struct plugin_file *file)
{
    struct use_search *search = walker->context;
    buffer_truncate(&search->text, 0);
    buffer_printf(&search->text, "%s/%s", file->folder, file->name);
    match_asset(search, file->at);
}

static void visit_string(struct walker *walker, const struct field *field, struct json at)
{
    struct use_search *search = walker->context;
    if (field->type != FIELD_ASSET)
        return;
    /* The name alone rules out nearly all, and is cheaper than the path. */
    buffer_truncate(&search->text, 0);
    json_unescape(json_spelling(at), &search->text);
    text_normalize(buffer_text(&search->text), &search->folded);
    const char *slash = strrchr(buffer_text(&search->folded), '/');
    if (!strstr(buffer_text(&search->wanted), slash ? slash + 1 : buffer_text(&search->folded)))
        return;

    buffer_truncate(&search->text, 0);
    buffer_printf(&search->text, "%s/", asset_folder(walker->game, field));
    json_unescape(json_spelling(at), &search->text);
    match_asset(search, at);
}

static int by_offset(const void *first, const void *second)
{
    const struct use *a = first;
    const struct use *b = second;
    int order = COMPARE(a->at.span->start, b->at.span->start);
    if (order == 0)
        order = COMPARE(a->id, b->id);
    if (order == 0)
        order = COMPARE(a->access, b->access);
    if (order == 0)
        order = COMPARE(a->is_inferred, b->is_inferred);
    return order ? order : COMPARE(b->also_reads, a->also_reads);
}

/* Gives the new uses their line and column while the file is at hand. A script that mentions the
 * target several times counts once for reading and once for writing. */
static void locate_uses(struct use_search *search, const char *name, struct json root)
{
    struct uses *found = &search->found;
    size_t count = found->count - search->located;
    if (count == 0)
        return;
    struct use *fresh = &found->items[search->located];
    qsort(fresh, count, sizeof *fresh, by_offset);
    struct json_locator locator;
    json_locator_start(&locator, root);
    const char *file = arena_text(&found->arena, slice_of(name));
    struct use previous = { 0 };
    for (size_t i = 0; i < count; i++) {
        struct use use = fresh[i];
        if (use.at.span == previous.at.span && use.id == previous.id &&
            use.access == previous.access)
            continue;
        previous = use;
        struct buffer pointer = { 0 };
        use.position = json_locate(&locator, use.at);
        json_locator_pointer(&locator, &pointer);
        use.pointer = arena_take(&found->arena, &pointer);
        use.file = file;
        use.at = (struct json){ 0 };
        found->items[search->located++] = use;
    }
    found->count = search->located;
}

static void add_unread(struct uses *found, const char *name, const char *cause)
{
    if (!ARENA_ROOM(&found->arena, &found->unread))
        return;
    struct unread_file *unread = &found->unread.items[found->unread.count++];
    unread->file = arena_text(&found->arena, slice_of(name));
    unread->message = arena_text(&found->arena, slice_of(cause));
}

static void search_file(struct use_search *search, const char *name, const struct data_file *file,
                        const struct field *field, int map_id)
{
    struct uses *found = &search->found;
    search->earlier_tally = found->tally;
    found->arena.failed |= file->status == RPG_ERR_NOMEM;
    if (json_is(data_file_root(file), field_json_type(field))) {
        search->walker.root = field;
        search->walker.map_id = map_id;
        if (search->seeker.seek)
            search->seeker.seek(search->seeker.context, &search->walker, data_file_root(file),
                                found);
        else if (field == &plugin_list_field)
            walk_plugins(&search->walker);
        else if (field == &rgss_scripts_field)
            walk_scripts(&search->walker, data_file_root(file));
        else
            walk_file(&search->walker, field, map_id, data_file_root(file));
        locate_uses(search, name, data_file_root(file));
    } else if (file->status == RPG_OK) {
        add_unread(found, name, "it does not hold what such a file should");
    } else {
        add_unread(found, name, file->err.message);
    }
}

static void search_scripts(struct use_search *search)
{
    struct data_file file = { 0 };
    rpg_status status =
        source_read(game_source(search->walker.game), RGSS_SCRIPTS_FILE, &file.text, &file.err);
    if (data_file_decode(&file, &rgss_scripts_schema, status) != RPG_ERR_NOT_FOUND)
        search_file(search, RGSS_SCRIPTS_FILE, &file, &rgss_scripts_field, 0);
    data_file_free(&file);
}

/* The pass does not read map002 for Map002, but on Windows the game does. */
static rpg_status add_miscased_maps(rpg_game *game, struct uses *found, rpg_error *err)
{
    const char *const *names;
    size_t count;
    TRY(source_list(game_source(game), &names, &count, err));
    for (size_t i = 0; i < count; i++) {
        const char *digits = names[i] + strcspn(names[i], "123456789");
        int id;
        if (!number_parse_id((struct slice){ digits, strspn(digits, "0123456789") }, &id))
            continue;
        struct map_file map = game_map_file(game, id);
        if (strcasecmp(names[i], map.name) == 0 && strcmp(names[i], map.name) != 0)
            add_unread(found, names[i], "its name is in the wrong letter case");
    }
    return RPG_OK;
}

static void search_tables(void *context)
{
    struct use_search *search = context;
    rpg_game *game = search->walker.game;
    const struct schema *schema = game_schema(game);
    for (int table = 0; table < TABLE_FILE_COUNT; table++)
        search_file(search, schema->files[table], game_file(game, (rpg_table)table),
                    &schema->tables[table], 0);
    search_file(search, schema->system_file, game_file(game, RPG_SWITCHES), schema->system, 0);
    if (game_plugin_file(game)->status != RPG_ERR_NOT_FOUND)
        search_file(search, PLUGIN_FILE, game_plugin_file(game), &plugin_list_field, 0);
}

static void search_map(void *context, size_t index, int id, const struct data_file *file)
{
    (void)index;
    struct use_search *search = context;
    const struct schema *schema = search->walker.schema;
    search_file(search, schema_map_file(schema, id).name, file, schema->map, id);
}

static void search_start(struct use_search *search, rpg_game *game, struct use_target target)
{
    static const struct visitor for_records = {
        .reference = visit_reference,
        .plugin_text = infer_from_text,
        .plugin_value = infer_from_value,
    };
    static const struct visitor for_assets = { .string = visit_string,
                                               .plugin_file = visit_plugin_file };
    search->target = target;
    if (target.asset)
        text_normalize(target.asset, &search->wanted);
    walker_start(&search->walker, game, target.asset ? &for_assets : &for_records, search);
    search->walker.script_memo = &search->memo;
}

static void gather(const struct use_search *search, struct uses *all)
{
    const struct uses *found = &search->found;
    all->tally += found->tally;
    all->arena.failed |= found->arena.failed || search->wanted.failed || search->text.failed ||
                         search->folded.failed;
    for (size_t i = 0; i < found->count && ARENA_ROOM(&all->arena, all); i++)
        all->items[all->count++] = found->items[i];
    for (size_t i = 0; i < found->unread.count && ARENA_ROOM(&all->arena, &all->unread); i++)
        all->unread.items[all->unread.count++] = found->unread.items[i];
}

/* By name, but with Map999.json before Map1000.json. */
static int compare_files(const char *a, const char *b)
{
    int a_id;
    int b_id;
    int order = strcmp(a, b);
    for (size_t row = 0; order != 0 && row < ENGINE_COUNT; row++) {
        const struct schema *schema = engines[row]->schema;
        if (schema_map_id(schema, a, &a_id) && schema_map_id(schema, b, &b_id))
            return COMPARE(a_id, b_id);
    }
    return order;
}

static int by_place(const void *first, const void *second)
{
    const struct use *a = first;
    const struct use *b = second;
    int order = compare_files(a->file, b->file);
    if (order == 0)
        order = COMPARE(a->position.line, b->position.line);
    if (order == 0)
        order = COMPARE(a->position.column, b->position.column);
    return order ? order : COMPARE(a->access, b->access);
}

static int by_file(const void *first, const void *second)
{
    const struct unread_file *a = first;
    const struct unread_file *b = second;
    return compare_files(a->file, b->file);
}

static rpg_status search_game(rpg_game *game, struct use_target target, struct seeker seeker,
                              int jobs, struct uses *out, rpg_error *err)
{
    *out = (struct uses){ 0 };
    struct map_pass pass = {
        .context_size = sizeof(struct use_search),
        .first = search_tables,
        .visit = search_map,
    };
    TRY(map_list_take(game, &out->arena, &pass.maps, err));
    pass.workers = workers_for(jobs, pass.maps.count);
    pass.contexts = out->workers = arena_alloc(&out->arena, pass.workers, sizeof *out->workers);
    if (!out->workers)
        return fail_memory(err);
    while (out->worker_count < pass.workers) {
        out->workers[out->worker_count].seeker = seeker;
        search_start(&out->workers[out->worker_count++], game, target);
    }
    TRY(map_pass_run(game, &pass, err));
    if (game_schema(game) == &vxace_schema)
        search_scripts(out->workers);
    TRY(add_miscased_maps(game, out, err));
    for (size_t i = 0; i < pass.workers; i++)
        gather(&out->workers[i], out);
    TRY(arena_status(&out->arena, err));
    if (out->count > 0)
        qsort(out->items, out->count, sizeof *out->items, by_place);
    if (out->unread.count > 0)
        qsort(out->unread.items, out->unread.count, sizeof *out->unread.items, by_file);
    return game_status(game, err);
}

rpg_status uses_find(rpg_game *game, struct use_target target, int jobs, struct uses *out,
                     rpg_error *err)
{
    return search_game(game, target, (struct seeker){ 0 }, jobs, out, err);
}

rpg_status uses_seek(rpg_game *game, struct seeker seeker, int jobs, struct uses *out,
                     rpg_error *err)
{
    return search_game(game, (struct use_target){ 0 }, seeker, jobs, out, err);
}

void uses_free(struct uses *uses)
{
    for (size_t i = 0; i < uses->worker_count; i++) {
        struct use_search *search = &uses->workers[i];
        arena_free(&search->found.arena);
        buffer_free(&search->wanted);
        buffer_free(&search->text);
        buffer_free(&search->folded);
    }
    arena_free(&uses->arena);
    *uses = (struct uses){ 0 };
}
