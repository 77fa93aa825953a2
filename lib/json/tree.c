#include "json/tree.h"

#include <stdlib.h>

#include "base/number.h"
#include "json/print.h"

/* A place in a container. Printed, it is indent, label, the value, and trail if a comma follows. */
struct member {
    struct slice indent; /* White space after the comma. The first member has opening instead. */
    struct slice label;  /* In an object: the key in its quotes, the colon and its white space. */
    struct slice key;    /* Within label. */
    struct slice trail;
    struct node *value;
};

struct branch {
    struct member *members;
    size_t count;
    size_t capacity;
    struct slice opening;   /* The white space before whichever member is first. */
    struct slice closing;   /* The white space before the closing bracket. */
    struct node *originals; /* The nodes of the source's members, in its order. */
    size_t original_count;
};

/* Playing a change exchanges its member with the container's, which makes it its own inverse. */
struct change {
    enum { CHANGE_REPLACE, CHANGE_INSERT, CHANGE_REMOVE } kind;
    struct node *container;
    size_t index;
    struct member member;
};

static struct node *new_node(struct tree *tree, struct json source)
{
    struct node *node = json_exists(source) ? arena_alloc(&tree->arena, 1, sizeof *node) : NULL;
    if (node)
        node->source = source;
    return node;
}

void tree_start(struct tree *tree, const struct json_index *index)
{
    *tree = (struct tree){ .text = index->text };
    tree->root = new_node(tree, json_root(index));
}

void tree_free(struct tree *tree)
{
    arena_free(&tree->arena);
    free(tree->journal.items);
    *tree = (struct tree){ 0 };
}

bool node_within(const struct node *inner, const struct node *outer)
{
    while (inner && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

static void read_members(struct node *container, struct branch *branch)
{
    struct slice whole = json_source(container->source);
    const char *end = whole.data + whole.size - 1;
    const char *at = whole.data + 1;
    struct member *member = branch->members;
    struct node *node = branch->originals;
    JSON_EACH (value, container->source) {
        struct slice source = json_source(value);
        *node = (struct node){ .source = value, .parent = container };
        member->value = node++;
        member->indent = (struct slice){ at, strspn(at, " \t\r\n") };
        member->label = slice_between(at + member->indent.size, source.data);
        member->key = json_key(value);
        at = source.data + source.size;
        if (json_exists(json_next(value))) {
            member->trail = (struct slice){ at, strcspn(at, ",") };
            at += member->trail.size + 1;
        }
        member++;
    }
    branch->closing = slice_between(at, end);
    branch->opening = branch->count > 0 ? branch->members[0].indent : branch->closing;
    /* For when it is no longer first: the first member often has less, as in [1, 2]. */
    if (branch->count > 1)
        branch->members[0].indent = branch->members[1].indent;
}

static struct branch *branch_of(struct tree *tree, struct node *node)
{
    if (!node || !(node_is(node, JSON_ARRAY) || node_is(node, JSON_OBJECT)))
        return NULL;
    if (node->below)
        return node->below;
    size_t count = json_count(node->source);
    struct branch *branch = arena_alloc(&tree->arena, 1, sizeof *branch);
    struct member *members = arena_alloc(&tree->arena, count, sizeof *members);
    struct node *originals = arena_alloc(&tree->arena, count, sizeof *originals);
    if (!branch || !members || !originals)
        return NULL;
    branch->members = members;
    branch->originals = originals;
    branch->count = branch->capacity = branch->original_count = count;
    read_members(node, branch);
    node->below = branch;
    return branch;
}

size_t tree_count(struct tree *tree, struct node *container)
{
    const struct branch *branch = branch_of(tree, container);
    return branch ? branch->count : 0;
}

static struct member *member_at(struct tree *tree, struct node *container, size_t index)
{
    struct branch *branch = branch_of(tree, container);
    return branch && index < branch->count ? &branch->members[index] : NULL;
}

struct node *tree_at(struct tree *tree, struct node *container, size_t index)
{
    const struct member *member = member_at(tree, container, index);
    return member ? member->value : NULL;
}

struct slice tree_key(struct tree *tree, struct node *object, size_t index)
{
    const struct member *member = member_at(tree, object, index);
    return member ? member->key : slice_of("");
}

size_t tree_find(struct tree *tree, struct node *object, struct slice key)
{
    const struct branch *branch = node_is(object, JSON_OBJECT) ? branch_of(tree, object) : NULL;
    for (size_t i = branch ? branch->count : 0; i-- > 0;)
        if (branch->members[i].key.size >= key.size && json_spells(branch->members[i].key, key))
            return i;
    return SIZE_MAX;
}

struct node *tree_get(struct tree *tree, struct node *object, const char *key)
{
    return tree_at(tree, object, tree_find(tree, object, slice_of(key)));
}

struct node *tree_reach(struct tree *tree, struct json original)
{
    struct node *node = json_exists(original) ? tree->root : NULL;
    while (node && node->source.span != original.span) {
        const struct branch *branch = branch_of(tree, node);
        if (!branch || branch->original_count == 0)
            return NULL;
        size_t low = 0;
        for (size_t high = branch->original_count; high - low > 1;) {
            size_t middle = low + (high - low) / 2;
            if (branch->originals[middle].source.span <= original.span)
                low = middle;
            else
                high = middle;
        }
        node = &branch->originals[low];
    }
    return node;
}

/* The node of this tree that stands for a member of another tree's branch. */
static struct node *twin_of(struct tree *tree, struct branch *own, const struct branch *other,
                            const struct node *node)
{
    size_t place = ((uintptr_t)node - (uintptr_t)other->originals) / sizeof *node;
    if (place < other->original_count)
        return &own->originals[place];
    if (node->source.text == tree->text.data)
        return tree_reach(tree, node->source);
    return new_node(tree, node->source);
}

static void imitate(struct tree *tree, struct node *twin, const struct node *node)
{
    struct branch *own = node && node->revision != 0 ? branch_of(tree, twin) : NULL;
    if (!own || !arena_reserve(&tree->arena, &own->members, &own->capacity, node->below->count,
                               sizeof *own->members))
        return;
    /* An original that has moved may already have its new parent. */
    for (size_t i = 0; i < own->original_count; i++)
        if (own->originals[i].parent == twin)
            own->originals[i].parent = NULL;
    twin->revision = node->revision;
    for (own->count = 0; own->count < node->below->count; own->count++) {
        const struct member *member = &node->below->members[own->count];
        struct node *value = twin_of(tree, own, node->below, member->value);
        if (!value)
            return;
        own->members[own->count] = *member;
        own->members[own->count].value = value;
        value->parent = twin;
        imitate(tree, value, member->value);
    }
}

void tree_imitate(struct tree *tree, const struct tree *other)
{
    tree->revision = other->revision;
    imitate(tree, tree->root, other->root);
}

static struct json parse_copy(struct tree *tree, struct slice json)
{
    struct json parsed = { .text = arena_text(&tree->arena, json) };
    if (!parsed.text)
        return parsed;
    struct json_index index = { 0 };
    rpg_status status = json_parse(&index, (struct slice){ parsed.text, json.size }, NULL);
    if (status == RPG_OK)
        parsed.span = arena_copy(&tree->arena, index.spans, index.count, sizeof *index.spans);
    tree->arena.failed |= status == RPG_ERR_NOMEM;
    json_index_free(&index);
    return parsed;
}

static struct json parse_and_free(struct tree *tree, struct buffer *json)
{
    struct json parsed = json->failed ? (struct json){ 0 } : parse_copy(tree, buffer_slice(json));
    tree->arena.failed |= json->failed;
    buffer_free(json);
    return parsed;
}

struct node *tree_parse(struct tree *tree, struct slice json)
{
    return new_node(tree, parse_copy(tree, json));
}

struct node *tree_number(struct tree *tree, double value)
{
    return tree_parse(tree, slice_of(number_text(value).text));
}

struct node *tree_string(struct tree *tree, const char *text)
{
    struct buffer json = { 0 };
    json_print_string(&json, slice_of(text));
    return new_node(tree, parse_and_free(tree, &json));
}

struct json tree_snapshot(struct tree *tree, struct node *node)
{
    if (!node || node->revision == 0)
        return node_json(node);
    struct buffer json = { 0 };
    node_print(node, &json);
    return parse_and_free(tree, &json);
}

static void play(struct tree *tree, struct change *change)
{
    struct branch *branch = change->container->below;
    struct member *place = &branch->members[change->index];
    struct member incoming = change->member;
    size_t from_here = branch->count - change->index;
    if (change->kind == CHANGE_INSERT) {
        memmove(place + 1, place, from_here * sizeof *place);
        branch->count++;
    } else {
        change->member = *place;
        place->value->parent = NULL;
    }
    if (change->kind == CHANGE_REMOVE) {
        memmove(place, place + 1, (from_here - 1) * sizeof *place);
        branch->count--;
    } else {
        *place = incoming;
        incoming.value->parent = change->container;
    }
    if (change->kind != CHANGE_REPLACE)
        change->kind = change->kind == CHANGE_INSERT ? CHANGE_REMOVE : CHANGE_INSERT;
    tree->revision++;
    for (struct node *node = change->container; node; node = node->parent)
        node->revision = tree->revision;
}

void tree_seek(struct tree *tree, size_t mark)
{
    while (tree->applied > mark)
        play(tree, &tree->journal.items[--tree->applied]);
    while (tree->applied < mark && tree->applied < tree->journal.count)
        play(tree, &tree->journal.items[tree->applied++]);
}

static void apply(struct tree *tree, struct change change)
{
    if (tree->arena.failed)
        return;
    tree->journal.count = tree->applied;
    if (!ARRAY_ROOM(&tree->journal)) {
        tree->arena.failed = true;
        return;
    }
    tree->journal.items[tree->journal.count++] = change;
    tree_seek(tree, tree->journal.count);
}

void tree_replace(struct tree *tree, struct node *container, size_t index, struct node *value)
{
    const struct member *old = member_at(tree, container, index);
    if (!old || !value)
        return;
    struct member member = *old;
    member.value = value;
    apply(tree, (struct change){ CHANGE_REPLACE, container, index, member });
}

void tree_remove(struct tree *tree, struct node *container, size_t index)
{
    if (member_at(tree, container, index))
        apply(tree,
              (struct change){ .kind = CHANGE_REMOVE, .container = container, .index = index });
}

/* Gives a new member the white space of the one that will follow it, or else of the last. */
static void lay_out(struct tree *tree, const struct branch *branch, size_t index, const char *key,
                    struct member *member)
{
    const struct member *model = NULL;
    if (branch->count > 0)
        model = &branch->members[index < branch->count ? index : branch->count - 1];
    member->indent = model ? model->indent : branch->opening;
    member->key = slice_of("");
    if (!key)
        return;
    struct slice colon = slice_of(":");
    if (model)
        colon = slice_between(model->key.data + model->key.size + 1,
                              model->label.data + model->label.size);
    struct buffer label = { 0 };
    json_print_string(&label, slice_of(key));
    size_t key_end = label.size - 1;
    buffer_add(&label, colon);
    const char *text = arena_take(&tree->arena, &label);
    if (text) {
        member->label = slice_of(text);
        member->key = slice_between(text + 1, text + key_end);
    }
}

static bool make_room(struct tree *tree, struct branch *branch)
{
    return arena_reserve(&tree->arena, &branch->members, &branch->capacity, branch->count + 1,
                         sizeof *branch->members);
}

void tree_insert(struct tree *tree, struct node *container, size_t index, const char *key,
                 struct node *value)
{
    struct branch *branch = branch_of(tree, container);
    if (!branch || !value || index > branch->count ||
        node_is(container, JSON_OBJECT) != (key != NULL) || !make_room(tree, branch))
        return;
    struct member member = { .value = value };
    lay_out(tree, branch, index, key, &member);
    apply(tree, (struct change){ CHANGE_INSERT, container, index, member });
}

static size_t place_of(const struct node *node)
{
    size_t index = 0;
    while (node->parent->below->members[index].value != node)
        index++;
    return index;
}

void tree_exchange(struct tree *tree, struct node *a, struct node *b)
{
    if (!a || !b || !a->parent || !b->parent)
        return;
    struct node *a_parent = a->parent;
    struct node *b_parent = b->parent;
    size_t a_index = place_of(a);
    size_t b_index = place_of(b);
    /* By way of a placeholder, so that no node is ever in two places. */
    tree_replace(tree, a_parent, a_index, tree_parse(tree, slice_of("null")));
    tree_replace(tree, b_parent, b_index, a);
    tree_replace(tree, a_parent, a_index, b);
}

void node_print(const struct node *node, struct buffer *out)
{
    if (!node || node->revision == 0) {
        buffer_add(out, json_source(node_json(node)));
        return;
    }
    const struct branch *branch = node->below;
    bool is_object = node_is(node, JSON_OBJECT);
    buffer_add_char(out, is_object ? '{' : '[');
    for (size_t i = 0; i < branch->count; i++) {
        const struct member *member = &branch->members[i];
        buffer_add(out, i == 0 ? branch->opening : member->indent);
        buffer_add(out, member->label);
        node_print(member->value, out);
        if (i + 1 < branch->count) {
            buffer_add(out, member->trail);
            buffer_add_char(out, ',');
        }
    }
    buffer_add(out, branch->closing);
    buffer_add_char(out, is_object ? '}' : ']');
}

void tree_print(const struct tree *tree, struct buffer *out)
{
    if (!tree->root || !buffer_reserve(out, tree->text.size + tree->text.size / 16))
        return;
    struct slice source = json_source(tree->root->source);
    buffer_add(out, slice_between(tree->text.data, source.data));
    node_print(tree->root, out);
    buffer_add(out, slice_between(source.data + source.size, tree->text.data + tree->text.size));
}
