/* Moving their side of the ids that both sides of a merge added. */
#include "rpgmaker/db/inferred.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/walk.h"
#include "rpgmaker/diff/game_merge.h"
#include "schema/rewrite.h"

/* An id that both sides added. */
struct addition {
    bool is_shared;
    bool is_decided;
    bool is_used_by_base;      /* Then it is not new: it only had no name. */
    const char *uncertain_use; /* Where theirs has one. */
};

struct table_ids {
    struct changed_file *file; /* NULL unless the table has versions to compare. */
    struct addition *additions;
    int count; /* Of our rows, and so of the additions. */
    int next;  /* The first id past every version's end. */
};

struct mover {
    struct game_merge *merge;
    const struct schema *schema;
    struct table_ids tables[TABLE_COUNT];
    struct {
        struct id_move *items;
        size_t count;
        size_t capacity;
    } moves;
    bool knows_uses;
    const char *walked; /* The name of the file that is being walked. */
    struct doc moved;
    struct doc unmoved;
};

static struct data_place rows_of(const struct mover *mover, rpg_table table)
{
    const char *key = table_infos[table].system_key;
    struct data_place list = { .field = key ? NULL : &mover->schema->tables[table] };
    for (int version = 0; version < VERSION_COUNT; version++) {
        struct json root = data_file_root(&mover->tables[table].file->in[version]);
        list.in[version] = key ? json_get(root, key) : root;
    }
    return list;
}

static struct json name_of(struct json row)
{
    return json_is(row, JSON_OBJECT) ? json_get(row, "name") : row;
}

static bool is_named(struct json row)
{
    return json_spelling(name_of(row)).size > 0;
}

static bool is_added_by_both(const struct data_place *row)
{
    struct json base = row->in[BASE];
    if (json_is_nothing(base) && json_is(row->in[OURS], JSON_OBJECT))
        return json_is(row->in[THEIRS], JSON_OBJECT);
    /* A common event with commands may run without a name or a use. */
    bool is_blank = !is_named(base) && json_count(json_get(base, "list")) <= 1;
    return is_blank && is_named(row->in[OURS]) && is_named(row->in[THEIRS]);
}

static struct changed_file *map_file(const struct mover *mover, int id)
{
    return changed_file_named(mover->merge, schema_map_file(mover->schema, id).name);
}

static bool sides_differ(const struct mover *mover, rpg_table table, const struct data_place *row)
{
    const struct changed_file *map = table == RPG_MAPS ? map_file(mover, (int)row->index) : NULL;
    if (map && !same_but_noise(mover->schema->map, data_file_root(&map->in[OURS]),
                               data_file_root(&map->in[THEIRS])))
        return true;
    return !same_in(row, OURS, THEIRS);
}

static void find_additions(struct mover *mover, rpg_table table)
{
    struct game_merge *merge = mover->merge;
    struct table_ids *ids = &mover->tables[table];
    ids->file = changed_file_named(merge, game_file_name(merge->games[BASE], table));
    if (!ids->file)
        return;
    struct data_place list = rows_of(mover, table);
    for (int version = 0; version < VERSION_COUNT; version++) {
        int count = (int)json_count(list.in[version]);
        ids->next = count > ids->next ? count : ids->next;
        if (!json_is(list.in[version], JSON_ARRAY))
            return;
    }
    size_t count = json_count(list.in[OURS]);
    ids->additions = arena_alloc(&merge->arena, count + 1, sizeof *ids->additions);
    ids->count = ids->additions ? (int)count : 0;
    for (struct data_place row = place_first(&list); (int)row.index < ids->count;
         place_advance(&row))
        ids->additions[row.index].is_shared = row.index > 0 && is_added_by_both(&row);
}

static void note_use(struct walker *walker, const struct reference *use)
{
    struct mover *mover = walker->context;
    const struct table_ids *ids = &mover->tables[use->to];
    for (int id = use->id > 0 ? use->id : 1; id <= use->last && id < ids->count; id++) {
        struct addition *addition = &ids->additions[id];
        if (walker->game == mover->merge->games[BASE]) {
            addition->is_used_by_base = true;
        } else if (use->origin == ORIGIN_INFERRED && addition->is_shared &&
                   !addition->uncertain_use) {
            struct buffer where = { 0 };
            buffer_printf(&where, "%s, ", path_name(mover->walked));
            walk_where(walker, &where);
            addition->uncertain_use = arena_take(&mover->merge->arena, &where);
        }
    }
}

static void walk_named(struct walker *walker, const char *name, struct json root)
{
    struct mover *mover = walker->context;
    const struct field *field = schema_root_by_name(mover->schema, name);
    int map_id = 0;
    mover->walked = name;
    if (strcmp(name, PLUGIN_FILE) == 0)
        walk_plugins(walker);
    else if (field && json_exists(root))
        walk_file(walker, field, schema_map_id(mover->schema, name, &map_id) ? map_id : 0, root);
}

static const struct visitor use_visitor = {
    .reference = note_use,
    .plugin_text = infer_from_text,
    .plugin_value = infer_from_value,
};

static rpg_status note_uses_of_base(struct mover *mover, rpg_error *err)
{
    rpg_game *base = mover->merge->games[BASE];
    const char *const *names;
    size_t count;
    struct source_stream *stream;
    TRY(source_list(game_source(base), &names, &count, err));
    TRY(source_stream_open(game_source(base), names, count, &stream, err));
    struct walker walker;
    walker_start(&walker, base, &use_visitor, mover);
    struct data_file file = { 0 };
    for (struct source_item item; source_stream_next(stream, &item, &file.text);) {
        mover->merge->arena.failed |=
            data_file_decode(&file, mover->schema, item.status) == RPG_ERR_NOMEM;
        walk_named(&walker, names[item.index], data_file_root(&file));
    }
    if (mover->schema->layout->plugin_file)
        walk_named(&walker, PLUGIN_FILE, (struct json){ 0 });
    data_file_free(&file);
    source_stream_free(stream);
    return game_status(base, err);
}

static rpg_status note_uses(struct mover *mover, rpg_error *err)
{
    struct game_merge *merge = mover->merge;
    mover->knows_uses = true;
    TRY(note_uses_of_base(mover, err));
    struct walker walker;
    walker_start(&walker, merge->games[THEIRS], &use_visitor, mover);
    for (size_t i = 0; i < merge->files.count; i++)
        walk_named(&walker, merge->files.items[i].name,
                   data_file_root(&merge->files.items[i].given));
    return game_status(merge->games[THEIRS], err);
}

/* A map's file may be there although no list has the map. */
static bool has_map_file(const struct mover *mover, int id)
{
    for (int version = 0; version < VERSION_COUNT; version++)
        if (source_owns(game_source(mover->merge->games[version]),
                        schema_map_file(mover->schema, id).name))
            return true;
    return false;
}

static void decide(struct mover *mover, rpg_table table, const struct data_place *row)
{
    struct table_ids *ids = &mover->tables[table];
    const char *uncertain_use = ids->additions[row->index].uncertain_use;
    int id = (int)row->index;
    struct doc entry = doc_object(uncertain_use ? mover->unmoved : mover->moved, NULL);
    doc_text(entry, "kind", table_infos[table].noun);
    doc_number(entry, "id", id);
    struct buffer words = { 0 };
    buffer_printf(&words, "both sides added %s %d: theirs", table_infos[table].noun, id);
    name_words(name_of(row->in[THEIRS]), &words);
    if (uncertain_use) {
        buffer_printf(&words, " cannot move, since it has an uncertain use in %s", uncertain_use);
    } else if (ARENA_ROOM(&mover->merge->arena, &mover->moves)) {
        while (table == RPG_MAPS && has_map_file(mover, ids->next))
            ids->next++;
        buffer_printf(&words, " moves to %d", ids->next);
        doc_number(entry, "to", ids->next);
        mover->moves.items[mover->moves.count++] = (struct id_move){ table, id, ids->next++ };
    }
    doc_buffer(entry, "text", &words);
    buffer_free(&words);
}

static rpg_status decide_table(struct mover *mover, rpg_table table, rpg_error *err)
{
    const struct table_ids *ids = &mover->tables[table];
    if (ids->count == 0)
        return RPG_OK;
    struct data_place list = rows_of(mover, table);
    for (struct data_place row = place_first(&list); (int)row.index < ids->count;
         place_advance(&row)) {
        struct addition *addition = &ids->additions[row.index];
        if (!addition->is_shared || addition->is_decided || !sides_differ(mover, table, &row))
            continue;
        if (!mover->knows_uses)
            TRY(note_uses(mover, err));
        addition->is_decided = true;
        if (!addition->is_used_by_base)
            decide(mover, table, &row);
    }
    return RPG_OK;
}

/* The base has no use of a moved id, so only the files that they changed can have any. */
static rpg_status rewrite_uses(const struct mover *mover, struct changed_file *file, rpg_error *err)
{
    rpg_game *theirs = mover->merge->games[THEIRS];
    struct id_moves moves = { .items = mover->moves.items, .count = mover->moves.count };
    const struct field *field = schema_root_by_name(mover->schema, file->name);
    struct buffer text = { 0 };
    rpg_status status = RPG_OK;
    if (strcmp(file->name, PLUGIN_FILE) == 0)
        status = rewrite_plugins(theirs, moves, &text, err);
    else if (field && file->exists[THEIRS])
        status = rewrite_file(theirs, moves, field, &file->given, &text, err);
    if (status == RPG_OK && text.size > 0)
        return changed_file_replace(mover->merge, file, &text, err);
    buffer_free(&text);
    return error_at(err, status, file->name);
}

/* Gives their table our rows up to an id, so that the merge finds nothing to do there. */
static void pad(struct tree *tree, struct node *rows, struct data_place *row, size_t id)
{
    for (; row->index < id; place_advance(row)) {
        if (row->index < tree_count(tree, rows))
            continue;
        bool is_ours = json_exists(row->in[OURS]) && !json_exists(row->in[BASE]);
        struct slice vacant = slice_of(row->parent->field ? "null" : "\"\"");
        tree_insert(tree, rows, row->index, NULL,
                    tree_parse(tree, is_ours ? json_source(row->in[OURS]) : vacant));
    }
}

static rpg_status move_rows(const struct mover *mover, rpg_table table, rpg_error *err)
{
    struct changed_file *file = mover->tables[table].file;
    struct data_place list = rows_of(mover, table);
    struct data_place row = place_first(&list);
    struct tree tree;
    tree_start(&tree, &file->in[THEIRS].index);
    struct node *rows = tree_reach(&tree, list.in[THEIRS]);
    for (size_t i = 0; i < mover->moves.count; i++) {
        struct id_move move = mover->moves.items[i];
        if (move.table != table)
            continue;
        size_t from = (size_t)move.from;
        struct node *moved = tree_parse(&tree, json_source(node_json(tree_at(&tree, rows, from))));
        pad(&tree, rows, &row, (size_t)move.to);
        tree_insert(&tree, rows, (size_t)move.to, NULL, moved);
        if (node_is(moved, JSON_OBJECT) && tree_get(&tree, moved, "id"))
            tree_replace(&tree, moved, tree_find(&tree, moved, slice_of("id")),
                         tree_number(&tree, move.to));
        tree_replace(&tree, rows, from,
                     tree_parse(&tree, json_source(json_at(list.in[OURS], from))));
    }
    return changed_file_print(mover->merge, file, &tree, err);
}

static void move_map_file(const struct mover *mover, struct id_move move)
{
    struct changed_file *file = map_file(mover, move.from);
    if (!file)
        return;
    const char *name =
        arena_text(&mover->merge->arena, slice_of(schema_map_file(mover->schema, move.to).name));
    file->name = name ? name : file->name;
    file->exists[BASE] = false;
    file->exists[OURS] = false;
}

rpg_status move_clashing_ids(struct game_merge *merge, rpg_error *err)
{
    struct mover mover = { merge, .schema = game_schema(merge->games[BASE]) };
    mover.moved = doc_array(merge->report, "moved");
    mover.unmoved = doc_array(merge->report, "unmoved");
    for (int table = 0; table < TABLE_COUNT; table++)
        if (table < TABLE_FILE_COUNT || table == RPG_SWITCHES || table == RPG_VARIABLES)
            find_additions(&mover, (rpg_table)table);

    /* Two rows that read the same stop being so once an id in theirs has moved. */
    for (size_t rewritten = 0;; rewritten = mover.moves.count) {
        for (int table = 0; table < TABLE_COUNT; table++)
            TRY(decide_table(&mover, (rpg_table)table, err));
        if (mover.moves.count == rewritten)
            break;
        for (size_t i = 0; i < merge->files.count; i++)
            TRY(rewrite_uses(&mover, &merge->files.items[i], err));
    }

    bool is_done[TABLE_COUNT] = { 0 };
    for (size_t i = 0; i < mover.moves.count; i++) {
        struct id_move move = mover.moves.items[i];
        if (!is_done[move.table])
            TRY(move_rows(&mover, move.table, err));
        is_done[move.table] = true;
        if (move.table == RPG_MAPS)
            move_map_file(&mover, move);
    }
    return arena_status(&merge->arena, err);
}
