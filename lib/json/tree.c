#include "json/tree.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/number.h"
#include "base/utf8.h"
#include "json/print.h"

/* A smaller object is searched from end to end. */
enum { LEAST_INDEXED = 128 };

/* A place in a container. Printed, it is indent, label, the value, and trail if a comma follows. */
struct member {
    struct slice indent; /* White space after the comma. The first member has opening instead. */
    struct slice label;  /* In an object: the key in its quotes, the colon and its white space. */
    struct slice key;    /* Within label. */
    struct slice trail;
    struct node *value;
};

/* A hash table of an object's values, by key. A value that has left the object stays listed. */
struct key_index {
    struct node **values; /* NULL until it is needed, and once it is too full. */
    size_t size;
    size_t used;
};

struct branch {
    /* A gap buffer, so that a run of changes in one place does not move all that follows. */
    struct member *members;
    size_t count;
    size_t capacity;
    size_t gap; /* How many members come before the unused room. */
    struct key_index keys;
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
    size_t previous; /* The mark that it was made at. */
    size_t next;     /* The change that tree_seek will apply after this one. */
};

static struct member *member_of(const struct branch *branch, size_t index)
{
    return &branch->members[index < branch->gap ? index : index + branch->capacity - branch->count];
}

size_t tree_place(const struct node *node)
{
    const struct branch *branch = node->parent->below;
    return node->slot < branch->gap ? node->slot : node->slot - (branch->capacity - branch->count);
}

static void put_member(struct branch *branch, size_t slot, struct member member)
{
    branch->members[slot] = member;
    member.value->slot = slot;
}

static void move_gap(struct branch *branch, size_t index)
{
    size_t room = branch->capacity - branch->count;
    if (room == 0)
        branch->gap = index;
    for (; branch->gap > index; branch->gap--)
        put_member(branch, branch->gap - 1 + room, branch->members[branch->gap - 1]);
    for (; branch->gap < index; branch->gap++)
        put_member(branch, branch->gap, branch->members[branch->gap + room]);
}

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
        node->slot = (size_t)(member - branch->members);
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
    if (!node || !node_is_container(node))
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
    branch->count = branch->capacity = branch->gap = branch->original_count = count;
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
    return branch && index < branch->count ? member_of(branch, index) : NULL;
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

static size_t hash_key(struct slice key, uint32_t (*take_point)(struct slice *))
{
    uint64_t hash = HASH_START;
    while (key.size > 0)
        hash = hash_add(hash, take_point(&key));
    return (size_t)(hash ^ hash >> 32);
}

static void index_member(struct node *object, const struct member *member)
{
    struct key_index *keys = &object->below->keys;
    if (!keys->values)
        return;
    size_t at = hash_key(member->key, json_take_point) % keys->size;
    while (keys->values[at] && keys->values[at] != member->value &&
           keys->values[at]->parent == object)
        at = (at + 1) % keys->size;
    keys->used += !keys->values[at];
    keys->values[at] = member->value;
    if (keys->used > keys->size / 2)
        keys->values = NULL;
}

static size_t find_indexed(struct tree *tree, struct node *object, struct slice key)
{
    struct branch *branch = object->below;
    struct key_index *keys = &branch->keys;
    if (!keys->values) {
        *keys = (struct key_index){ .size = 4 * branch->count + 1 };
        keys->values = (struct node **)arena_alloc(&tree->arena, keys->size, sizeof(struct node *));
        for (size_t i = 0; i < branch->count; i++)
            index_member(object, member_of(branch, i));
    }
    size_t found = SIZE_MAX;
    size_t at = hash_key(key, utf8_take) % keys->size;
    for (; keys->values && keys->values[at]; at = (at + 1) % keys->size) {
        const struct node *value = keys->values[at];
        if (value->parent == object && json_spells(branch->members[value->slot].key, key) &&
            (found == SIZE_MAX || tree_place(value) > found))
            found = tree_place(value);
    }
    return found;
}

static size_t find_last(struct tree *tree, struct node *object, struct slice key)
{
    const struct branch *branch = node_is(object, JSON_OBJECT) ? branch_of(tree, object) : NULL;
    if (branch && branch->count >= LEAST_INDEXED)
        return find_indexed(tree, object, key);
    for (size_t i = branch ? branch->count : 0; i-- > 0;) {
        struct slice spelling = member_of(branch, i)->key;
        if (spelling.size >= key.size && json_spells(spelling, key))
            return i;
    }
    return SIZE_MAX;
}

static bool has_ruby_keys(struct tree *tree, struct node *object)
{
    return slice_starts(tree_key(tree, object, 0), "@");
}

size_t tree_find(struct tree *tree, struct node *object, struct slice key)
{
    size_t found = find_last(tree, object, key);
    if (found != SIZE_MAX || !has_ruby_keys(tree, object))
        return found;
    struct ruby_key ruby = ruby_key_of(key);
    return ruby.size > 0 ? find_last(tree, object, ruby_key_slice(&ruby)) : found;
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
static struct node *counterpart_of(struct tree *tree, struct branch *own,
                                   const struct branch *other, const struct node *node)
{
    size_t place = ((uintptr_t)node - (uintptr_t)other->originals) / sizeof *node;
    if (place < other->original_count)
        return &own->originals[place];
    if (node->source.text == tree->text.data)
        return tree_reach(tree, node->source);
    return new_node(tree, node->source);
}

static void imitate(struct tree *tree, struct node *copy, const struct node *node)
{
    struct branch *own = node && node->revision != 0 ? branch_of(tree, copy) : NULL;
    if (!own || !arena_reserve(&tree->arena, &own->members, &own->capacity, node->below->count,
                               sizeof *own->members))
        return;
    /* An original that has moved may already have its new parent. */
    for (size_t i = 0; i < own->original_count; i++)
        if (own->originals[i].parent == copy)
            own->originals[i].parent = NULL;
    copy->revision = node->revision;
    own->count = own->gap = 0;
    while (own->count < node->below->count) {
        const struct member *member = member_of(node->below, own->count);
        struct node *value = counterpart_of(tree, own, node->below, member->value);
        if (!value)
            return;
        own->members[own->count] = *member;
        own->members[own->count].value = value;
        value->parent = copy;
        value->slot = own->count;
        own->gap = ++own->count;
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
    struct member incoming = change->member;
    if (change->kind != CHANGE_REPLACE)
        move_gap(branch, change->index);
    if (change->kind == CHANGE_INSERT) {
        branch->gap++;
        branch->count++;
    }
    struct member *place = member_of(branch, change->index);
    if (change->kind != CHANGE_INSERT) {
        change->member = *place;
        place->value->parent = NULL;
    }
    if (change->kind == CHANGE_REMOVE) {
        branch->count--;
    } else {
        put_member(branch, (size_t)(place - branch->members), incoming);
        incoming.value->parent = change->container;
        index_member(change->container, place);
    }
    if (change->kind != CHANGE_REPLACE)
        change->kind = change->kind == CHANGE_INSERT ? CHANGE_REMOVE : CHANGE_INSERT;
    tree->revision++;
    for (struct node *node = change->container; node; node = node->parent)
        node->revision = tree->revision;
}

/* Goes back to the last state that the two marks share, and then forwards. */
void tree_seek(struct tree *tree, size_t mark)
{
    struct change *changes = tree->journal.items;
    size_t next = 0;
    if (mark > tree->journal.count)
        mark = tree->journal.count;
    while (tree->applied != mark) {
        if (tree->applied > mark) {
            play(tree, &changes[tree->applied - 1]);
            tree->applied = changes[tree->applied - 1].previous;
        } else {
            changes[mark - 1].next = next;
            next = mark;
            mark = changes[mark - 1].previous;
        }
    }
    for (; next != 0; next = changes[next - 1].next) {
        play(tree, &changes[next - 1]);
        tree->applied = next;
    }
}

size_t tree_changed_member(const struct tree *tree, size_t mark, const struct node *container)
{
    const struct change *change = &tree->journal.items[mark - 1];
    const struct node *node = change->container;
    if (node == container)
        return change->index;
    while (node && node->parent != container)
        node = node->parent;
    return node && container ? tree_place(node) : SIZE_MAX;
}

static void apply(struct tree *tree, struct change change)
{
    if (tree->arena.failed)
        return;
    change.previous = tree->applied;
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
    apply(tree, (struct change){ CHANGE_REPLACE, container, index, .member = member });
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
        model = member_of(branch, index < branch->count ? index : branch->count - 1);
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
    if (branch->count == branch->capacity)
        move_gap(branch, branch->count);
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
    apply(tree, (struct change){ CHANGE_INSERT, container, index, .member = member });
}

void tree_exchange(struct tree *tree, struct node *a, struct node *b)
{
    if (!a || !b || !a->parent || !b->parent)
        return;
    struct node *a_parent = a->parent;
    struct node *b_parent = b->parent;
    size_t a_index = tree_place(a);
    size_t b_index = tree_place(b);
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
        const struct member *member = member_of(branch, i);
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
