/* Merging one value, and copying theirs into our layout. */
#include "schema/merge/merge.h"

#include "json/print.h"

const struct field *merge_field(const struct field *object, struct slice key)
{
    const struct shape *shape = object ? object->shape : NULL;
    for (size_t i = 0; shape && i < shape->count; i++)
        if (slice_equal(slice_of(shape->fields[i].name), key))
            return &shape->fields[i];
    return NULL;
}

/* Whether b has each member of a that matters. */
static bool covers(const struct field *field, struct json a, struct json b, bool compares)
{
    JSON_EACH (member, a) {
        const struct field *row = merge_field(field, json_key(member));
        /* MZ's editor marks the commands that it shows folded. */
        bool is_fold = field->type == FIELD_COMMANDS && json_key_is(member, "collapsed");
        if (is_fold || field_has(row, FIELD_NOISE))
            continue;
        struct json other = json_find(b, json_key(member));
        if (!json_exists(other) || (compares && !merge_same(row, member, other)))
            return false;
    }
    return true;
}

bool merge_same(const struct field *field, struct json a, struct json b)
{
    if (json_type(a) != json_type(b))
        return false;
    if (slice_equal(json_source(a), json_source(b)))
        return true;
    /* The field of a list of commands also stands for each command. */
    bool is_commands = field && field->type == FIELD_COMMANDS;
    if (field && json_is(a, JSON_ARRAY) && (is_commands || field->element)) {
        struct json other = json_first(b);
        JSON_EACH (member, a) {
            if (!merge_same(is_commands ? field : field->element, member, other))
                return false;
            other = json_next(other);
        }
        return !json_exists(other);
    }
    if (json_equal(a, b))
        return true;
    return field && json_is(a, JSON_OBJECT) && (is_commands || field->shape) &&
           json_count(a) <= 2 * (size_t)MOST_FIELDS && covers(field, a, b, true) &&
           covers(field, b, a, false);
}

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

static struct node *copy_for(struct merge *merge, const struct spot *container, struct json value)
{
    size_t depth = 0;
    for (const struct spot *above = container; above; above = above->parent)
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

void merge_replace(struct merge *merge, const struct spot *container, size_t index,
                   struct json value)
{
    tree_replace(&merge->tree, tree_reach(&merge->tree, container->in[OURS]), index,
                 copy_for(merge, container, value));
}

void merge_insert(struct merge *merge, const struct spot *container, size_t index, const char *key,
                  struct json value)
{
    tree_insert(&merge->tree, tree_reach(&merge->tree, container->in[OURS]), index, key,
                copy_for(merge, container, value));
}

void merge_remove(struct merge *merge, const struct spot *container, size_t index)
{
    tree_remove(&merge->tree, tree_reach(&merge->tree, container->in[OURS]), index);
}

void merge_whole(struct merge *merge, const struct spot *spot)
{
    if (spot_same(spot, BASE, THEIRS) || spot_same(spot, OURS, THEIRS))
        return;
    if (!spot_same(spot, BASE, OURS))
        merge_conflict(merge, spot);
    else if (spot->parent)
        merge_replace(merge, spot->parent, spot->index, spot->in[THEIRS]);
    else
        merge->takes_all = true;
}

void merge_value(struct merge *merge, const struct spot *spot)
{
    struct slice theirs = json_source(spot->in[THEIRS]);
    if (slice_equal(theirs, json_source(spot->in[BASE])) ||
        slice_equal(theirs, json_source(spot->in[OURS])))
        return;
    enum json_type type = json_type(spot->in[OURS]);
    bool alike = json_is(spot->in[THEIRS], type) &&
                 (json_is(spot->in[BASE], type) || !json_exists(spot->in[BASE]));
    if (alike && type == JSON_OBJECT)
        merge_object(merge, spot);
    else if (alike && type == JSON_ARRAY)
        merge_list(merge, spot);
    else
        merge_whole(merge, spot);
}

/* A save reloads its map when versionId is not the one that it was made with, and the merged game
 * is neither side's. The same inputs give the same id. */
static void renew_version(struct merge *merge, const struct spot *root)
{
    enum { VERSION_IDS = 100000000 };
    struct json ids[VERSION_COUNT];
    for (int version = 0; version < VERSION_COUNT; version++)
        ids[version] = json_get(root->in[version], "versionId");
    if (json_equal(ids[BASE], ids[OURS]) && json_equal(ids[BASE], ids[THEIRS]))
        return;
    int ours = json_int(ids[OURS], 0);
    int theirs = json_int(ids[THEIRS], 0);
    int fresh = (int)(((unsigned)ours * 31U + (unsigned)theirs * 17U) % VERSION_IDS);
    while (fresh == ours || fresh == theirs || fresh == json_int(ids[BASE], 0))
        fresh = (fresh + 1) % VERSION_IDS;
    struct tree *tree = &merge->tree;
    tree_replace(tree, tree->root, tree_find(tree, tree->root, slice_of("versionId")),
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

void merge_root(struct merge *merge, const struct spot *root)
{
    learn_layout(merge, json_source(root->in[OURS]));
    merge_value(merge, root);
    if (root->field == &system_field)
        renew_version(merge, root);
}
