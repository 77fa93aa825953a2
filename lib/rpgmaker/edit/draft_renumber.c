/* Moving an id, with all that refers to it. */
#include "rpgmaker/db/map_pass.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/edit/draft_record.h"

/* Each id on the way gets a blank record. No editor allows a longer table. */
enum { FURTHEST = 9999 };

struct new_text {
    const char *name;
    struct buffer text;
    rpg_status status;
    rpg_error err;
};

/* The files that use the id. Maps come first, in the order of the pass. */
struct rewriting {
    rpg_game *game;
    struct id_moves moves;
    struct new_text *files;
    size_t count;
    size_t map_count;
};

static void rewrite_map(void *context, size_t index, int id, const struct data_file *map)
{
    (void)id;
    const struct rewriting *all = context;
    struct new_text *file = &all->files[index];
    file->err = map->err;
    file->status = map->status;
    if (map->status == RPG_OK)
        file->status = rewrite_file(all->game, all->moves, game_schema(all->game)->map, map,
                                    &file->text, &file->err);
}

static void rewrite_tables(void *context)
{
    const struct rewriting *all = context;
    for (size_t i = all->map_count; i < all->count; i++) {
        struct new_text *file = &all->files[i];
        const struct field *root = schema_root_by_name(game_schema(all->game), file->name);
        rpg_table table;
        if (game_table_in(all->game, file->name, &table))
            file->status = rewrite_file(all->game, all->moves, root, game_file(all->game, table),
                                        &file->text, &file->err);
        else
            file->status = rewrite_plugins(all->game, all->moves, &file->text, &file->err);
    }
}

/* Adds the maps, or else the other files, that have a certain use. */
static void add_files(struct rewriting *all, const struct uses *uses, struct map_list *maps)
{
    const char *last = "";
    for (size_t i = 0; i < uses->count; i++) {
        const char *name = uses->items[i].file;
        int id;
        if (uses->items[i].is_inferred || strcmp(name, last) == 0 ||
            game_map_id(all->game, name, &id) != (maps != NULL))
            continue;
        all->files[all->count++].name = last = name;
        if (maps) {
            maps->ids[maps->count] = id;
            maps->names[maps->count++] = name;
        }
    }
}

/* No file is put until all are rewritten, since the walk looks the old ids up. */
static rpg_status rewrite_uses(rpg_draft *draft, struct id_move move, struct uses *uses,
                               rpg_error *err)
{
    struct arena *arena = &uses->arena;
    size_t most = 1;
    for (size_t i = 1; i < uses->count; i++)
        most += strcmp(uses->items[i].file, uses->items[i - 1].file) != 0;
    struct rewriting all = { .game = draft->game,
                             .moves = { &move, 1, draft->forced },
                             .files = arena_alloc(arena, most, sizeof *all.files) };
    struct map_pass pass = { .maps.ids = arena_alloc(arena, most, sizeof(int)),
                             .maps.names = arena_alloc(arena, most, sizeof(char *)),
                             .contexts = &all,
                             .first = rewrite_tables,
                             .visit = rewrite_map };
    if (!all.files || !pass.maps.ids || !pass.maps.names)
        return fail_memory(err);
    add_files(&all, uses, &pass.maps);
    all.map_count = all.count;
    add_files(&all, uses, NULL);
    pass.workers = workers_for(0, all.map_count);
    rpg_status status = map_pass_run(draft->game, &pass, err);
    for (size_t i = 0; i < all.count; i++) {
        struct new_text *file = &all.files[i];
        if (status == RPG_OK && file->status != RPG_OK)
            status = fail(err, file->status, "%s: %s", file->name, file->err.message);
        if (status == RPG_OK && file->text.size > 0)
            status = draft_put_json(draft, file->name, &file->text, err);
        buffer_free(&file->text);
    }
    return status;
}

static rpg_status has_map_file(rpg_game *game, int id, bool *out, rpg_error *err)
{
    struct data_file map = { 0 };
    rpg_status status = game_read(game, game_map_file(game, id).name, &map);
    data_file_free(&map);
    *out = status != RPG_ERR_NOT_FOUND;
    return status == RPG_ERR_NOMEM ? fail_memory(err) : RPG_OK;
}

static rpg_status require_vacant(struct draft_file *file, struct id_move move)
{
    rpg_game *game = file->draft->game;
    struct json entry = game_entry(game, move.table, move.to);
    bool is_named = json_truthy(json_is(entry, JSON_OBJECT) ? json_get(entry, "name") : entry);
    if (move.to == move.from || is_named || (move.table == RPG_MAPS && json_exists(entry)))
        return refuse(file->err, "id %d is taken by %s", move.to, record_title(file, move.to));
    bool has_file = false;
    if (move.table == RPG_MAPS)
        TRY(has_map_file(game, move.to, &has_file, file->err));
    if (has_file)
        return refuse(file->err, "id %d is taken by %s", move.to,
                      game_map_file(game, move.to).name);
    return require_no_engine_use(file, move.to);
}

/* Also fills in the uses of the id, and notes the change while the record still has its title. */
static rpg_status check_move(struct draft_file *file, struct id_move move, struct uses *uses)
{
    TRY(require_no_engine_use(file, move.from));
    TRY(require_vacant(file, move));
    struct use_target target = {
        .table = move.table, .id = move.from, .second_id = move.to, .tallies = true
    };
    TRY(uses_find(file->draft->game, target, 0, uses, file->err));
    TRY(require_no_use(file, move.to, uses));
    TRY(require_no_uncertain_use(file, move.from, uses));
    size_t count = uses->tally;
    const char *with = arena_printf(&file->arena, "%zu use%s", count, count == 1 ? "" : "s");
    draft_note(file,
               (struct draft_change){ DRAFT_MOVED, move.from, .number = move.to, .after = with });
    return RPG_OK;
}

static struct node *new_blank(struct draft_file *file, int model, size_t id)
{
    struct tree *tree = &file->ex.tree;
    if (table_infos[file->table].system_key)
        return tree_string(tree, "");
    if (file->table == RPG_MAPS)
        return tree_parse(tree, slice_of("null"));
    struct node *blank =
        tree_parse(tree, json_source(game_entry(file->draft->game, file->table, model)));
    record_blank(file, blank);
    ex_put_number(&file->ex, blank, "id", (double)id);
    return blank;
}

/* The entry changes places with the blank one, so moving it back restores both. */
static void move_entry(struct draft_file *file, struct id_move move)
{
    struct jsonex *ex = &file->ex;
    const char *key = table_infos[move.table].system_key;
    struct node *list = key ? ex_get(ex, ex_root(ex), key) : ex_root(ex);
    for (size_t id = ex_length(ex, list); id <= (size_t)move.to; id++)
        ex_put_at(ex, list, id, new_blank(file, move.from, id));
    struct node *entry = ex_at(ex, list, (size_t)move.from);
    struct node *blank = ex_at(ex, list, (size_t)move.to);
    if (!entry || !blank)
        return; /* Out of memory, which the tree reports. */
    tree_exchange(&ex->tree, entry, blank);
    if (draft_is_ruby(file) && move.table == RPG_MAPS)
        return; /* An RPG::MapInfo has no id. */
    if (node_is(entry, JSON_OBJECT))
        ex_put_number(ex, entry, "id", move.to);
    if (node_is(blank, JSON_OBJECT))
        ex_put_number(ex, blank, "id", move.from);
}

/* The editor opens the map that it last showed. */
static rpg_status move_map(rpg_draft *draft, struct id_move move, rpg_error *err)
{
    bool has_file;
    TRY(has_map_file(draft->game, move.from, &has_file, err));
    if (has_file)
        TRY(draft_rename_file(draft, game_map_file(draft->game, move.from).name,
                              game_map_file(draft->game, move.to).name, err));
    struct draft_file system;
    rpg_status status = draft_file_open(&system, draft, SYSTEM_TABLE, err);
    if (status == RPG_OK && ex_int(&system.ex, ex_root(&system.ex), "editMapId") == move.from)
        ex_put_number(&system.ex, ex_root(&system.ex), "editMapId", move.to);
    return draft_file_close(&system, status);
}

static rpg_status read_move(struct edit *edit, struct id_move *move)
{
    *move = (struct id_move){ .table = edited_file(edit)->table };
    if (edit_says(edit, 0, "system"))
        return refuse(edit->err, "the system settings have no id");
    if (move->table == RPG_EQUIP_TYPES)
        return refuse(edit->err,
                      "an equipment type's id is the place of its slot, and cannot move");
    TRY(draft_record(edit, 1, move->table, &move->from));
    int limit = game_count(draft_game(edit), move->table) - 1 + FURTHEST;
    const char *to = edit->words.items[2].text;
    if (!number_parse_id(slice_of(to), &move->to) || move->to < 1 || move->to > limit)
        return refuse(edit->err, "the new id must be from 1 to %d, not '%s'", limit, to);
    return RPG_OK;
}

/* The table's own file may hold uses, so it is closed meanwhile. */
static rpg_status rewrite_around(struct draft_file *file, struct id_move move, struct uses *uses)
{
    rpg_draft *draft = file->draft;
    rpg_error *err = file->err;
    rpg_status status = draft_file_close(file, RPG_OK);
    *file = (struct draft_file){ .draft = draft, .err = err };
    TRY(status);
    TRY(rewrite_uses(draft, move, uses, err));
    if (move.table == RPG_MAPS)
        TRY(move_map(draft, move, err));
    return draft_file_open(file, draft, move.table, err);
}

rpg_status draft_renumber(struct edit *edit)
{
    struct draft_file *file = edited_file(edit);
    struct id_move move;
    TRY(read_move(edit, &move));
    struct uses uses = { 0 };
    rpg_status status = check_move(file, move, &uses);
    if (status == RPG_OK)
        status = rewrite_around(file, move, &uses);
    uses_free(&uses);
    if (status == RPG_OK)
        move_entry(file, move);
    return status;
}
