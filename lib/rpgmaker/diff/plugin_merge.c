/* Merging js/plugins.js: which plugins stay, in what order, and with what settings. */
#include "rpgmaker/diff/plugin_merge.h"

static const struct field plugin_field = { .label = "plugin", .flags = FIELD_RECORD };

static bool is_in(const struct plugin_row *row, enum version version)
{
    return row->in[version] != NO_ENTRY;
}

static struct data_place place_of(const struct plugin_merge *plugins, const struct plugin_row *row)
{
    struct data_place place = { .field = &plugin_field };
    for (int version = 0; version < VERSION_COUNT; version++)
        place.in[version] = listed_entry(&plugins->lists[version], row->in[version]);
    return place;
}

/* Our row for one of their entries: the same entry of the base, or one of that name that both
 * added. */
static struct plugin_row *row_for_theirs(struct plugin_merge *plugins, int index, int in_base)
{
    struct json name = json_get(plugins->lists[THEIRS].entries[index], "name");
    for (int i = 0; i < plugins->lists[OURS].count; i++) {
        struct plugin_row *row = &plugins->rows[i];
        if (row->in[BASE] == in_base && !is_in(row, THEIRS) &&
            (in_base != NO_ENTRY ||
             json_equal(name, json_get(plugins->lists[OURS].entries[i], "name"))))
            return row;
    }
    plugins->rows[plugins->count] = (struct plugin_row){ .in = { in_base, NO_ENTRY } };
    return &plugins->rows[plugins->count++];
}

/* Ours in our order, and then those that only they have. */
static bool find_rows(struct plugin_merge *plugins, struct arena *arena)
{
    const struct listed_plugins *lists = plugins->lists;
    const int *ours = listed_plugins_match(&lists[BASE], &lists[OURS], arena);
    const int *theirs = listed_plugins_match(&lists[BASE], &lists[THEIRS], arena);
    size_t most = (size_t)lists[OURS].count + (size_t)lists[THEIRS].count;
    plugins->rows = arena_alloc(arena, most + 1, sizeof *plugins->rows);
    if (!ours || !theirs || !plugins->rows)
        return false;
    for (int i = 0; i < lists[OURS].count; i++)
        plugins->rows[plugins->count++] = (struct plugin_row){ .in = { ours[i], i, NO_ENTRY } };
    for (int i = 0; i < lists[THEIRS].count; i++)
        row_for_theirs(plugins, i, theirs[i])->in[THEIRS] = i;
    for (int i = 0; i < plugins->count; i++) {
        struct plugin_row *row = &plugins->rows[i];
        struct data_place place = place_of(plugins, row);
        row->is_dropped = is_in(row, OURS) ? !is_in(row, THEIRS) && same_in(&place, BASE, OURS)
                                           : is_in(row, BASE);
    }
    return true;
}

static bool precedes_in(const struct plugin_row *a, const struct plugin_row *b,
                        enum version version)
{
    return is_in(a, version) && a->in[version] < b->in[version];
}

/* A side's order of two plugins holds, unless it is the base's and the other side changed it. */
static bool must_precede(const struct plugin_row *a, const struct plugin_row *b)
{
    if (a->is_dropped || b->is_dropped)
        return false;
    if (precedes_in(a, b, BASE) && (precedes_in(b, a, OURS) || precedes_in(b, a, THEIRS)))
        return false;
    return precedes_in(a, b, OURS) || precedes_in(a, b, THEIRS);
}

/* A topological sort, in which ours wins a tie. False if no order suits both sides. */
static bool sort_rows(struct plugin_merge *plugins, struct arena *arena)
{
    const struct plugin_row *rows = plugins->rows;
    int count = plugins->count;
    int *waiting = arena_alloc(arena, (size_t)count + 1, sizeof *waiting);
    struct plugin_row *sorted = arena_alloc(arena, (size_t)count + 1, sizeof *sorted);
    if (!waiting || !sorted)
        return false;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            waiting[b] += must_precede(&rows[a], &rows[b]);
    for (int placed = 0; placed < count; placed++) {
        int next = 0;
        while (next < count && waiting[next] != 0)
            next++;
        if (next == count)
            return false;
        sorted[placed] = rows[next];
        waiting[next] = -1;
        for (int b = 0; b < count; b++)
            waiting[b] -= must_precede(&rows[next], &rows[b]);
    }
    plugins->rows = sorted;
    return true;
}

static void report_order(const struct plugin_merge *plugins, const struct data_place *root)
{
    struct tree *tree = &plugins->merge->tree;
    struct data_place order = { .parent = root, .key = "order" };
    for (int version = 0; version < VERSION_COUNT; version++) {
        struct buffer names = { 0 };
        buffer_add_char(&names, '[');
        JSON_EACH (entry, root->in[version]) {
            buffer_add(&names, json_source(json_get(entry, "name")));
            buffer_add_text(&names, json_exists(json_next(entry)) ? "," : "");
        }
        buffer_add_char(&names, ']');
        tree->arena.failed |= names.failed;
        order.in[version] = node_json(tree_parse(tree, buffer_slice(&names)));
        buffer_free(&names);
    }
    merge_conflict(plugins->merge, &order);
}

static void merge_rows(struct plugin_merge *plugins, const struct data_place *root,
                       struct arena *arena)
{
    if (!sort_rows(plugins, arena))
        report_order(plugins, root);
    size_t index = 0;
    for (int i = 0; i < plugins->count; i++) {
        const struct plugin_row *row = &plugins->rows[i];
        struct data_place place = place_of(plugins, row);
        place.parent = root;
        place.index = index;
        index += !row->is_dropped;
        if (is_in(row, OURS) && is_in(row, THEIRS))
            merge_value(plugins->merge, &place);
        else if (is_in(row, BASE) && !same_in(&place, BASE, is_in(row, OURS) ? OURS : THEIRS))
            merge_conflict(plugins->merge, &place);
    }
}

/* The result must read back with the plugins that it was meant to have. */
static rpg_status prove(const struct plugin_merge *plugins, struct slice merged,
                        struct arena *arena, rpg_error *err)
{
    struct listed_plugins proof = { 0 };
    rpg_status status = listed_plugins_read(&proof, merged, arena);
    data_file_free(&proof.file);
    if (status == RPG_ERR_NOMEM)
        return fail_memory(err);
    if (status == RPG_ERR_LIMIT)
        return fail(err, status, "the result: %s", proof.file.err.message);
    for (int i = 0; i < plugins->count; i++)
        proof.count -= !plugins->rows[i].is_dropped;
    if (status != RPG_OK || proof.count != 0)
        return fail(err, RPG_ERR_FORMAT,
                    "the comments or commas between the plugins cannot be kept as they are; put "
                    "each plugin and its comma on a line of its own");
    return RPG_OK;
}

static rpg_status read_lists(struct listed_plugins *lists, const struct data_file *inputs,
                             struct arena *arena, rpg_error *err)
{
    for (int version = 0; version < VERSION_COUNT; version++) {
        struct slice script = buffer_slice(&inputs[version].text);
        if (version != BASE || slice_trim(script).size > 0)
            (void)listed_plugins_read(&lists[version], script, arena);
        TRY(merge_accept(&lists[version].file, (enum version)version, err));
    }
    return RPG_OK;
}

static rpg_status merge_lists(struct plugin_merge *plugins, struct arena *arena, struct buffer *out,
                              rpg_error *err)
{
    struct merge *merge = plugins->merge;
    const struct listed_plugins *lists = plugins->lists;
    struct data_place root = { 0 };
    for (int version = 0; version < VERSION_COUNT; version++)
        root.in[version] = data_file_root(&lists[version].file);
    if (lists[BASE].file.status != RPG_OK) {
        merge_without_base(merge, &root);
        buffer_add(out, lists[OURS].script);
        return RPG_OK;
    }
    merge->unpacks_strings = true;
    tree_start(&merge->tree, &lists[OURS].file.index);
    if (find_rows(plugins, arena))
        merge_rows(plugins, &root, arena);
    TRY(arena_status(arena, err));
    TRY(tree_status(&merge->tree, err));
    TRY(print_plugin_list(plugins, out, err));
    return prove(plugins, buffer_slice(out), arena, err);
}

rpg_status merge_plugin_list(struct merge *merge, struct data_file *inputs, const char *name,
                             struct buffer *out, rpg_error *err)
{
    (void)name;
    struct plugin_merge plugins = { .merge = merge };
    struct arena arena = { 0 };
    rpg_status status = read_lists(plugins.lists, inputs, &arena, err);
    if (status == RPG_OK)
        status = merge_lists(&plugins, &arena, out, err);
    for (int version = 0; version < VERSION_COUNT; version++)
        data_file_free(&plugins.lists[version].file);
    arena_free(&arena);
    return status;
}
