/* Merging one value, and copying theirs into our layout. */
#include "schema/merge/merge.h"

#include "json/print.h"

static void print_at_depth(const struct merge *merge, struct json value, size_t depth,
                           struct buffer *out)
{
    struct buffer plain = { 0 };
    json_print_indented(&plain, value);
    out->failed |= plain.failed;
    for (const char *at = buffer_text(&plain); *at;) {
        size_t length = strcspn(at, "\n");
        buffer_add(out, (struct slice){ at, length });
        at += length;
        if (!*at)
            break;
        size_t spaces = strspn(++at, " ");
        at += spaces;
        buffer_add(out, merge->newline);
        for (size_t level = 0; level < depth + spaces / 2; level++)
            buffer_add(out, merge->indent);
    }
    buffer_free(&plain);
}

static struct node *copy_for(struct merge *merge, const struct data_place *container,
                             struct json value)
{
    size_t depth = 0;
    for (const struct data_place *above = container; above; above = above->parent)
        depth++;
    struct buffer text = { 0 };
    struct slice around = json_source(container->in[OURS]);
    if (!json_exists(value))
        buffer_add_text(&text, "null");
    else if (merge->indent.size > 0 && memchr(around.data, '\n', around.size))
        print_at_depth(merge, value, depth, &text);
    else
        json_print_compact(&text, value);
    merge->tree.arena.failed |= text.failed;
    struct node *copy = tree_parse(&merge->tree, buffer_slice(&text));
    buffer_free(&text);
    return copy;
}

void merge_replace(struct merge *merge, const struct data_place *container, size_t index,
                   struct json value)
{
    tree_replace(&merge->tree, tree_reach(&merge->tree, container->in[OURS]), index,
                 copy_for(merge, container, value));
}

void merge_insert(struct merge *merge, const struct data_place *container, size_t index,
                  const char *key, struct json value)
{
    tree_insert(&merge->tree, tree_reach(&merge->tree, container->in[OURS]), index, key,
                copy_for(merge, container, value));
}

void merge_remove(struct merge *merge, const struct data_place *container, size_t index)
{
    tree_remove(&merge->tree, tree_reach(&merge->tree, container->in[OURS]), index);
}

void merge_whole(struct merge *merge, const struct data_place *place)
{
    if (same_in(place, BASE, THEIRS) || same_in(place, OURS, THEIRS))
        return;
    if (!same_in(place, BASE, OURS))
        merge_conflict(merge, place);
    else if (place->parent)
        merge_replace(merge, place->parent, place->index, place->in[THEIRS]);
    else
        merge->takes_all = true;
}

/* False, with nothing done, unless both sides changed a string that holds an object. */
static bool merge_packed(struct merge *merge, const struct data_place *place)
{
    struct data_file files[VERSION_COUNT] = { 0 };
    struct data_place inner = *place;
    bool are_objects = !same_in(place, BASE, OURS);
    for (int version = 0; version < VERSION_COUNT && are_objects; version++) {
        rpg_status status = data_file_unpack(&files[version], place->in[version]);
        merge->tree.arena.failed |= status == RPG_ERR_NOMEM;
        inner.in[version] = data_file_root(&files[version]);
        are_objects = json_is(inner.in[version], JSON_OBJECT);
    }
    if (are_objects) {
        struct tree outer = merge->tree;
        struct buffer text = { 0 };
        tree_start(&merge->tree, &files[OURS].index);
        merge_object(merge, &inner);
        tree_print(&merge->tree, &text);
        outer.arena.failed |= merge->tree.arena.failed || text.failed;
        tree_free(&merge->tree);
        merge->tree = outer;
        if (!slice_equal(buffer_slice(&text), buffer_slice(&files[OURS].text)))
            tree_replace(&merge->tree, tree_reach(&merge->tree, place->parent->in[OURS]),
                         place->index, tree_string(&merge->tree, buffer_text(&text)));
        buffer_free(&text);
    }
    for (int version = 0; version < VERSION_COUNT; version++)
        data_file_free(&files[version]);
    return are_objects;
}

void merge_value(struct merge *merge, const struct data_place *place)
{
    struct slice theirs = json_source(place->in[THEIRS]);
    if (slice_equal(theirs, json_source(place->in[BASE])) ||
        slice_equal(theirs, json_source(place->in[OURS])))
        return;
    enum json_type type = json_type(place->in[OURS]);
    bool alike = json_is(place->in[THEIRS], type) &&
                 (json_is(place->in[BASE], type) || !json_exists(place->in[BASE]));
    if (alike && type == JSON_OBJECT)
        merge_object(merge, place);
    else if (alike && type == JSON_ARRAY)
        merge_list(merge, place);
    else if (!merge->unpacks_strings || !merge_packed(merge, place))
        merge_whole(merge, place);
}

/* The merged game is neither side's, so it gets a version of its own: a save reloads its map only
 * when the version differs. The same inputs give the same number. */
static void renew_version(struct merge *merge, const struct data_place *root, const char *key)
{
    enum { VERSION_IDS = 100000000 };
    struct json ids[VERSION_COUNT];
    for (int version = 0; version < VERSION_COUNT; version++)
        ids[version] = json_get(root->in[version], key);
    if (json_equal(ids[BASE], ids[OURS]) && json_equal(ids[BASE], ids[THEIRS]))
        return;
    int ours = json_int(ids[OURS], 0);
    int theirs = json_int(ids[THEIRS], 0);
    int fresh = (int)(((unsigned)ours * 31U + (unsigned)theirs * 17U) % VERSION_IDS);
    while (fresh == ours || fresh == theirs || fresh == json_int(ids[BASE], 0))
        fresh = (fresh + 1) % VERSION_IDS;
    struct tree *tree = &merge->tree;
    tree_replace(tree, tree->root, tree_find(tree, tree->root, slice_of(key)),
                 tree_number(tree, fresh));
}

/* What follows the opening bracket shows how the whole file is laid out. */
static void learn_layout(struct merge *merge, struct slice source)
{
    const char *inside = source.size > 1 ? source.data + 1 : "";
    size_t ending = strspn(inside, "\r\n");
    merge->newline = slice_of(*inside == '\r' ? "\r\n" : "\n");
    merge->indent = (struct slice){ inside + ending, ending ? strspn(inside + ending, " \t") : 0 };
}

void merge_root(struct merge *merge, const struct data_place *root)
{
    learn_layout(merge, json_source(root->in[OURS]));
    merge_value(merge, root);
    const struct shape *shape = root->field ? root->field->shape : NULL;
    for (size_t i = 0; shape && i < shape->count; i++)
        if (field_has(&shape->fields[i], FIELD_VERSION))
            renew_version(merge, root, shape->fields[i].name);
}
