#include "rpgmaker/db/uses.h"

#include <stdlib.h>

#include "base/text.h"
#include "rpgmaker/db/assets.h"
#include "rpgmaker/db/map_pass.h"

/* Each worker has one. */
struct search {
    struct walker walker;
    struct use_target target;
    struct uses found;
    size_t settled;       /* The uses before this one have their places. */
    struct buffer wanted; /* The asset, folded. */
    struct buffer text;
    struct buffer folded;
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
    struct assets assets = { .side_view = json_truthy(json_get(game_system(game), "optSideView")) };
    const char *folder = assets_folder(&assets, field->folder);
    return folder ? folder : field->folder;
}

static void add_use(struct search *search, struct use use)
{
    struct uses *found = &search->found;
    struct buffer where = { 0 };
    walk_where(&search->walker, &where);
    buffer_add_text(&where, search->walker.skipped ? ", skipped" : "");
    use.where = arena_take(&found->arena, &where);
    if (ARRAY_ROOM(found))
        found->items[found->count++] = use;
    else
        found->arena.failed = true;
}

static void visit_reference(struct walker *walker, const struct reference *reference)
{
    struct search *search = walker->context;
    int id = search->target.id;
    if (reference->to == search->target.table && reference->id <= id && id <= reference->last)
        add_use(search, (struct use){ .at = reference->at,
                                      .access = reference->access,
                                      .also_reads = reference->also_reads });
}

static bool is_extension(const char *text)
{
    static const char *const extensions[] = {
        "",      ".png",  ".ogg",  ".m4a",    ".webm",   ".mp4",    ".efkefc",
        ".png_", ".ogg_", ".m4a_", ".rpgmvp", ".rpgmvo", ".rpgmvm",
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

static void visit_string(struct walker *walker, const struct field *field, struct json at)
{
    struct search *search = walker->context;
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
    text_normalize(buffer_text(&search->text), &search->folded);
    if (!names_path(buffer_text(&search->wanted), buffer_text(&search->folded)))
        return;
    const char *path = arena_text(&search->found.arena, buffer_slice(&search->text));
    add_use(search, (struct use){ .at = at, .asset = path });
}

static int compare_numbers(long long a, long long b)
{
    return (a > b) - (a < b);
}

static int by_offset(const void *first, const void *second)
{
    const struct use *a = first;
    const struct use *b = second;
    int order = compare_numbers(a->at.span->start, b->at.span->start);
    if (order == 0)
        order = compare_numbers(a->access, b->access);
    return order ? order : compare_numbers(b->also_reads, a->also_reads);
}

/* Gives the fresh uses their places while the file is at hand. A script that mentions the target
 * several times counts once for reading and once for writing. */
static void settle(struct search *search, const char *name, struct json root)
{
    struct uses *found = &search->found;
    size_t count = found->count - search->settled;
    if (count == 0)
        return;
    struct use *fresh = &found->items[search->settled];
    qsort(fresh, count, sizeof *fresh, by_offset);
    struct json_locator locator;
    json_locator_start(&locator, root);
    const char *file = arena_text(&found->arena, slice_of(name));
    struct use previous = { 0 };
    for (size_t i = 0; i < count; i++) {
        struct use use = fresh[i];
        if (use.at.span == previous.at.span && use.access == previous.access)
            continue;
        previous = use;
        struct buffer pointer = { 0 };
        use.position = json_locate(&locator, use.at);
        json_locator_pointer(&locator, &pointer);
        use.pointer = arena_take(&found->arena, &pointer);
        use.file = file;
        use.at = (struct json){ 0 };
        found->items[search->settled++] = use;
    }
    found->count = search->settled;
}

static void add_unread(struct uses *uses, const char *file, const char *message)
{
    struct arena *arena = &uses->arena;
    struct unread_file unread = { arena_text(arena, slice_of(file)),
                                  arena_text(arena, slice_of(message)) };
    if (ARENA_ROOM(arena, &uses->unread))
        uses->unread.items[uses->unread.count++] = unread;
}

static bool is_searchable(struct search *search, const char *name, const struct data_file *file,
                          const struct field *root)
{
    search->found.arena.failed |= file->status == RPG_ERR_NOMEM;
    if (json_is(data_file_root(file), field_json_type(root)))
        return true;
    add_unread(&search->found, name,
               file->status == RPG_OK ? "it does not hold what such a file should"
                                      : file->err.message);
    return false;
}

static void search_tables(void *context)
{
    struct search *search = context;
    rpg_game *game = search->walker.game;
    const struct schema *schema = game_schema(game);
    for (int table = 0; table < TABLE_FILE_COUNT; table++) {
        const struct data_file *file = game_file(game, (rpg_table)table);
        if (!is_searchable(search, schema->files[table], file, &schema->tables[table]))
            continue;
        walk_table(&search->walker, (rpg_table)table);
        settle(search, schema->files[table], data_file_root(file));
    }
    if (!is_searchable(search, schema->system_file, game_file(game, RPG_SWITCHES), schema->system))
        return;
    walk_system(&search->walker);
    settle(search, schema->system_file, game_system(game));
}

static void search_map(void *context, size_t index, int id, const struct data_file *file)
{
    (void)index;
    struct search *search = context;
    struct map_file map = schema_map_file(search->walker.schema, id);
    if (!is_searchable(search, map.name, file, search->walker.schema->map))
        return;
    walk_map(&search->walker, id, data_file_root(file));
    settle(search, map.name, data_file_root(file));
}

static void search_start(struct search *search, rpg_game *game, struct use_target target)
{
    static const struct visitor for_records = { .reference = visit_reference };
    static const struct visitor for_assets = { .string = visit_string };
    search->target = target;
    if (target.asset)
        text_normalize(target.asset, &search->wanted);
    walker_start(&search->walker, game, target.asset ? &for_assets : &for_records, search);
}

static const char *keep(struct uses *uses, const char *text)
{
    return text ? arena_text(&uses->arena, slice_of(text)) : NULL;
}

/* Hands over what a worker found, and frees the search. */
static void search_finish(struct search *search, struct uses *all)
{
    const struct uses *found = &search->found;
    all->arena.failed |= found->arena.failed || search->wanted.failed || search->text.failed ||
                         search->folded.failed;
    for (size_t i = 0; i < found->count && !all->arena.failed; i++) {
        struct use use = found->items[i];
        use.file = keep(all, use.file);
        use.pointer = keep(all, use.pointer);
        use.where = keep(all, use.where);
        use.asset = keep(all, use.asset);
        if (ARRAY_ROOM(all))
            all->items[all->count++] = use;
        else
            all->arena.failed = true;
    }
    for (size_t i = 0; i < found->unread.count && !all->arena.failed; i++)
        add_unread(all, found->unread.items[i].file, found->unread.items[i].message);
    uses_free(&search->found);
    buffer_free(&search->wanted);
    buffer_free(&search->text);
    buffer_free(&search->folded);
}

/* By name, but with Map999.json before Map1000.json. */
static int compare_files(const char *a, const char *b)
{
    int a_id;
    int b_id;
    int order = strcmp(a, b);
    if (order != 0 && map_file_id(a, &a_id) && map_file_id(b, &b_id))
        return compare_numbers(a_id, b_id);
    return order;
}

static int by_place(const void *first, const void *second)
{
    const struct use *a = first;
    const struct use *b = second;
    int order = compare_files(a->file, b->file);
    if (order == 0)
        order = compare_numbers(a->position.line, b->position.line);
    if (order == 0)
        order = compare_numbers(a->position.column, b->position.column);
    return order ? order : compare_numbers(a->access, b->access);
}

static int by_file(const void *first, const void *second)
{
    const struct unread_file *a = first;
    const struct unread_file *b = second;
    return compare_files(a->file, b->file);
}

rpg_status uses_find(rpg_game *game, struct use_target target, int jobs, struct uses *out,
                     rpg_error *err)
{
    *out = (struct uses){ 0 };
    struct map_pass pass = {
        .context_size = sizeof(struct search),
        .first = search_tables,
        .visit = search_map,
    };
    TRY(map_list_take(game, &out->arena, &pass.maps, err));
    pass.workers = workers_for(jobs, pass.maps.count);
    struct search *searches = arena_alloc(&out->arena, pass.workers, sizeof *searches);
    if (!searches)
        return fail_memory(err);
    pass.contexts = searches;
    for (size_t i = 0; i < pass.workers; i++)
        search_start(&searches[i], game, target);
    rpg_status status = map_pass_run(game, &pass, err);
    for (size_t i = 0; i < pass.workers; i++)
        search_finish(&searches[i], out);
    TRY(status);
    TRY(arena_status(&out->arena, err));
    if (out->count > 0)
        qsort(out->items, out->count, sizeof *out->items, by_place);
    if (out->unread.count > 0)
        qsort(out->unread.items, out->unread.count, sizeof *out->unread.items, by_file);
    return game_status(game, err);
}

void uses_free(struct uses *uses)
{
    free(uses->items);
    arena_free(&uses->arena);
    *uses = (struct uses){ 0 };
}
