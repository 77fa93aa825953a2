#include "json/jsonex.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "json/locate.h"
#include "json/numeric.h"

void ex_start(struct jsonex *ex, const struct json_index *index)
{
    *ex = (struct jsonex){ .index = index };
    ex->is_ruby = json_exists(json_get(json_root(index), "@ruby"));
    ex->numbered = ex->is_ruby || json_exists(json_get(json_root(index), "@c"));
    tree_start(&ex->tree, index);
}

void ex_free(struct jsonex *ex)
{
    tree_free(&ex->tree);
    *ex = (struct jsonex){ 0 };
}

bool ex_is_marker(struct slice key)
{
    return slice_equal(key, slice_of("@c")) || slice_equal(key, slice_of("@")) ||
           slice_starts(key, "@ruby");
}

bool ex_is_reference(const struct jsonex *ex, struct json stored)
{
    struct json member = json_first(stored);
    return ex->numbered && json_exists(member) && json_extent(stored) == 2 &&
           json_key_is(member, "@r");
}

static struct json span_value(const struct jsonex *ex, uint32_t span)
{
    return (struct json){ ex->index->text.data, &ex->index->spans[span] };
}

static uint32_t *id_slot(const struct jsonex *ex, int id)
{
    size_t slot = (uint32_t)id * 2654435761U % ex->id_slots;
    while (ex->ids[slot] != 0 && json_int(span_value(ex, ex->ids[slot]), 0) != id)
        slot = (slot + 1) % ex->id_slots;
    return &ex->ids[slot];
}

/* Finds every id and every reference, once. */
static void survey(struct jsonex *ex)
{
    if (ex->surveyed || !ex->numbered)
        return;
    ex->surveyed = true;
    size_t id_count = 0;
    for (uint32_t span = 1; span < ex->index->count; span++) {
        struct json value = span_value(ex, span);
        id_count += json_key_is(value, "@c");
        bool has_id = json_key_is(value, "@c") || json_key_is(value, "@r");
        if (has_id && json_int(value, 0) > ex->last_id)
            ex->last_id = json_int(value, 0);
        if (ex_is_reference(ex, value) && ARENA_ROOM(&ex->tree.arena, &ex->references))
            ex->references.items[ex->references.count++] = span;
    }
    ex->id_slots = 2 * id_count + 1;
    ex->ids = arena_alloc(&ex->tree.arena, ex->id_slots, sizeof *ex->ids);
    for (uint32_t span = 1; ex->ids && span < ex->index->count; span++)
        if (json_key_is(span_value(ex, span), "@c"))
            *id_slot(ex, json_int(span_value(ex, span), 0)) = span;
}

static void add_node(struct jsonex *ex, struct nodes *nodes, struct node *node)
{
    if (arena_reserve(&ex->tree.arena, (void *)&nodes->items, &nodes->capacity, nodes->count + 1,
                      sizeof(struct node *)))
        nodes->items[nodes->count++] = node;
}

/* Where added_ids has the node of an id, or NULL. */
static struct node **added_id(const struct jsonex *ex, int id)
{
    bool is_added = id > ex->last_id && (size_t)(id - ex->last_id) <= ex->added_ids.count;
    return is_added ? &ex->added_ids.items[id - ex->last_id - 1] : NULL;
}

/* Lists what ex_link made in the tree that this one imitates. It lies in changed containers. */
static void find_added(struct jsonex *ex, struct node *node)
{
    struct tree *tree = &ex->tree;
    for (size_t i = 0; node && node->revision != 0 && i < tree_count(tree, node); i++) {
        struct node *member = tree_at(tree, node, i);
        struct json value = node_json(member);
        bool is_id = slice_equal(tree_key(tree, node, i), slice_of("@c"));
        struct node **id = is_id ? added_id(ex, json_int(value, 0)) : NULL;
        if (id)
            *id = member;
        if (value.text != tree->text.data && ex_is_reference(ex, value))
            add_node(ex, &ex->added_references, member);
        find_added(ex, member);
    }
}

void ex_imitate(struct jsonex *copy, const struct jsonex *other)
{
    /* The two share one index, and so what is known of its references. */
    *copy = *other;
    copy->added_ids = copy->added_references = (struct nodes){ 0 };
    tree_start(&copy->tree, other->index);
    tree_imitate(&copy->tree, &other->tree);
    for (size_t i = 0; i < other->added_ids.count; i++)
        add_node(copy, &copy->added_ids, NULL);
    if (other->added_references.count > 0)
        find_added(copy, copy->tree.root);
}

/* JsonEx._linkCircularReference: the stored object that a reference names, or NULL. */
static struct node *target_of(struct jsonex *ex, struct json reference)
{
    survey(ex);
    int number = json_int(json_first(reference), 0);
    uint32_t span = ex->ids ? *id_slot(ex, number) : 0;
    struct node *id = span ? tree_reach(&ex->tree, span_value(ex, span)) : NULL;
    if (added_id(ex, number))
        id = *added_id(ex, number);
    return id && node_within(id, ex->tree.root) ? id->parent : NULL;
}

/* JsonEx._encode wraps an array as {"@c", "@a"}, with just these keys, in either order. */
static struct json wrapped_array(const struct jsonex *ex, struct json stored)
{
    struct json member = ex->numbered ? json_first(stored) : (struct json){ 0 };
    if (json_exists(member) && json_key_is(member, "@c"))
        member = json_next(member);
    return json_exists(member) && json_key_is(member, "@a") ? member : (struct json){ 0 };
}

struct node *ex_resolve(struct jsonex *ex, struct node *stored)
{
    if (ex_is_reference(ex, node_json(stored)))
        stored = target_of(ex, stored->source);
    if (json_exists(wrapped_array(ex, node_json(stored))))
        return tree_get(&ex->tree, stored, "@a");
    return stored;
}

struct json ex_follow(void *context, struct json stored)
{
    struct jsonex *ex = context;
    if (ex_is_reference(ex, stored))
        stored = tree_snapshot(&ex->tree, target_of(ex, stored));
    struct json array = wrapped_array(ex, stored);
    return json_exists(array) ? array : stored;
}

/* A reference of the source, or after those an added one; NULL if it is not in the tree now. */
static struct node *ex_reference(struct jsonex *ex, size_t index)
{
    struct node *node = index < ex->references.count
                            ? tree_reach(&ex->tree, span_value(ex, ex->references.items[index]))
                            : ex->added_references.items[index - ex->references.count];
    return node_within(node, ex->tree.root) ? node : NULL;
}

struct node *ex_root(struct jsonex *ex)
{
    return ex_resolve(ex, ex->tree.root);
}

struct node *ex_at(struct jsonex *ex, struct node *container, size_t index)
{
    return ex_resolve(ex, tree_at(&ex->tree, container, index));
}

/* SIZE_MAX for a key that an object lacks, or that is no index of an array. */
static size_t place_of(struct jsonex *ex, struct node *container, const char *key)
{
    int index;
    if (node_is(container, JSON_ARRAY))
        return number_parse_id(slice_of(key), &index) ? (size_t)index : SIZE_MAX;
    size_t place = tree_find(&ex->tree, container, slice_of(key));
    if (place != SIZE_MAX || !ex->is_ruby || container != ex->tree.root)
        return place;
    /* The root is a hash, whose keys have no @. */
    struct ruby_key ruby = ruby_key_of(slice_of(key));
    return ruby.size > 0 ? tree_find(&ex->tree, container, slice_of(ruby.text + 1)) : place;
}

struct node *ex_get(struct jsonex *ex, struct node *container, const char *key)
{
    return ex_at(ex, container, place_of(ex, container, key));
}

struct node *ex_find(struct jsonex *ex, const char *pointer)
{
    struct node *node = ex_root(ex);
    struct buffer key = { 0 };
    while (node && json_pointer_next(&pointer, &key))
        node = ex_get(ex, node, buffer_text(&key));
    ex->tree.arena.failed |= key.failed;
    buffer_free(&key);
    return node;
}

const char *ex_spell(const struct jsonex *ex, const char *pointer, struct arena *arena)
{
    if (!ex->is_ruby)
        return pointer;
    struct buffer spelt = { 0 };
    struct buffer key = { 0 };
    for (bool is_first = true; json_pointer_next(&pointer, &key); is_first = false) {
        struct slice step = buffer_slice(&key);
        struct ruby_key ruby = ruby_key_of(step);
        if (ruby.size > 0 && (is_first || slice_starts(step, "_")))
            step = slice_of(ruby.text + is_first);
        json_pointer_add(&spelt, step);
    }
    spelt.failed |= key.failed;
    buffer_free(&key);
    const char *result = arena_take(arena, &spelt);
    return result ? result : "";
}

size_t ex_length(struct jsonex *ex, struct node *array)
{
    return node_is(array, JSON_ARRAY) ? tree_count(&ex->tree, array) : 0;
}

double ex_number(struct jsonex *ex, struct node *container, const char *key)
{
    return json_numeric(node_json(ex_get(ex, container, key)), NAN);
}

int ex_int(struct jsonex *ex, struct node *container, const char *key)
{
    return number_to_int(ex_number(ex, container, key));
}

bool ex_flag(struct jsonex *ex, struct node *container, const char *key)
{
    return json_truthy(node_json(ex_get(ex, container, key)));
}

const char *ex_text(struct jsonex *ex, struct node *container, const char *key, struct arena *arena)
{
    return json_text(node_json(ex_get(ex, container, key)), arena);
}

/* Before a member goes: each object in it that is referred to from outside takes the place of
 * that reference, so that it is not lost. */
static void move_out_targets(struct jsonex *ex, struct node *container, size_t index)
{
    for (bool moved = ex->numbered; moved && !ex->tree.arena.failed;) {
        moved = false;
        struct node *removed = tree_at(&ex->tree, container, index);
        if (!removed || (json_extent(removed->source) < 2 && removed->revision == 0))
            return;
        survey(ex);
        for (size_t i = 0; i < ex->references.count + ex->added_references.count; i++) {
            struct node *reference = ex_reference(ex, i);
            struct node *target = reference ? target_of(ex, reference->source) : NULL;
            if (node_within(target, removed) && !node_within(reference, removed)) {
                tree_exchange(&ex->tree, reference, target);
                removed = tree_at(&ex->tree, container, index);
                moved = true;
            }
        }
    }
}

void ex_put_at(struct jsonex *ex, struct node *container, size_t index, struct node *value)
{
    struct tree *tree = &ex->tree;
    struct node *old = tree_at(tree, container, index);
    bool is_scalar = !node_is_container(value);
    if (!value || (is_scalar && json_equal(node_json(ex_resolve(ex, old)), value->source)))
        return;
    if (old) {
        move_out_targets(ex, container, index);
        tree_replace(tree, container, index, value);
    } else if (node_is(container, JSON_ARRAY)) {
        for (size_t end = tree_count(tree, container); end < index && !tree->arena.failed; end++)
            tree_insert(tree, container, end, NULL, tree_parse(tree, slice_of("null")));
        tree_insert(tree, container, index, NULL, value);
    }
}

struct node *ex_typed_like(struct jsonex *ex, struct node *old, struct node *value)
{
    struct tree *tree = &ex->tree;
    if (!ex->is_ruby || !old)
        return value;
    struct node *wrapper = old->parent;
    struct node *type = tree_get(tree, wrapper, "@ruby");
    if (!type || tree_get(tree, wrapper, "@a") != old || node_is(value, JSON_NUMBER) ||
        json_type(node_json(value)) != json_type(old->source))
        return value;
    if (json_equal(tree_snapshot(tree, old), node_json(value)))
        return NULL;
    struct node *copy = tree_parse(tree, slice_of("{\"@a\":null}"));
    tree_replace(tree, copy, 0, value);
    for (size_t i = 0; i < tree_count(tree, wrapper); i++) {
        const char *key = arena_text(&tree->arena, tree_key(tree, wrapper, i));
        if (key && strcmp(key, "@a") != 0 && strcmp(key, "@c") != 0) {
            struct json marker = tree_snapshot(tree, tree_at(tree, wrapper, i));
            tree_insert(tree, copy, tree_count(tree, copy), key,
                        tree_parse(tree, json_source(marker)));
        }
    }
    return copy;
}

static bool key_is_below(struct tree *tree, struct node *object, size_t index, int id)
{
    int key;
    return number_parse_id(tree_key(tree, object, index), &key) && key < id;
}

/* Keys follow as they were added, before the markers. JavaScript lists whole numbers first, in
 * order. */
static size_t place_for_key(struct jsonex *ex, struct node *object, const char *key)
{
    struct tree *tree = &ex->tree;
    size_t place = tree_count(tree, object);
    int wanted;
    while (place > 0 && ex_is_marker(tree_key(tree, object, place - 1)))
        place--;
    if (ex->is_ruby || !number_parse_id(slice_of(key), &wanted) || place == 0 ||
        key_is_below(tree, object, place - 1, wanted))
        return place;
    for (size_t low = 0; low < place;) {
        size_t middle = low + (place - low) / 2;
        if (key_is_below(tree, object, middle, wanted))
            low = middle + 1;
        else
            place = middle;
    }
    return place;
}

void ex_put(struct jsonex *ex, struct node *container, const char *key, struct node *value)
{
    size_t place = place_of(ex, container, key);
    if (place != SIZE_MAX) {
        ex_put_at(ex, container, place, value);
        return;
    }
    struct ruby_key ruby = ruby_key_of(slice_of(key));
    if (ex->is_ruby && ruby.size > 0 && tree_get(&ex->tree, container, "@"))
        key = ruby.text;
    if (node_is(container, JSON_OBJECT))
        tree_insert(&ex->tree, container, place_for_key(ex, container, key), key, value);
}

void ex_put_number(struct jsonex *ex, struct node *container, const char *key, double value)
{
    ex_put(ex, container, key, tree_number(&ex->tree, value));
}

void ex_put_text(struct jsonex *ex, struct node *container, const char *key, const char *text)
{
    ex_put(ex, container, key, tree_string(&ex->tree, text));
}

void ex_put_json(struct jsonex *ex, struct node *container, const char *key, const char *json)
{
    ex_put(ex, container, key, tree_parse(&ex->tree, slice_of(json)));
}

/* The object that holds a container's id: itself, or an array's wrapper, which is made if need be.
 */
static struct node *id_holder(struct jsonex *ex, struct node *target)
{
    struct tree *tree = &ex->tree;
    struct node *parent = target->parent;
    if (node_is(target, JSON_OBJECT))
        return target;
    if (json_exists(wrapped_array(ex, node_json(parent))))
        return parent;
    struct node *wrapper = tree_parse(tree, slice_of("{\"@a\":null}"));
    tree_replace(tree, parent, tree_place(target), wrapper);
    tree_replace(tree, wrapper, 0, target);
    return wrapper;
}

/* JsonEx._generateId. 0 if there is none left. */
static int id_of(struct jsonex *ex, struct node *holder)
{
    struct node *id = tree_get(&ex->tree, holder, "@c");
    if (id)
        return json_int(id->source, 0);
    survey(ex);
    if (ex->added_ids.count >= (size_t)(INT_MAX - ex->last_id))
        return 0;
    int number = ex->last_id + (int)ex->added_ids.count + 1;
    id = tree_number(&ex->tree, number);
    add_node(ex, &ex->added_ids, id);
    ex_put(ex, holder, "@c", id);
    return number;
}

bool ex_link(struct jsonex *ex, struct node *container, const char *key, struct node *target)
{
    if (!ex->numbered || !node_is_container(target))
        return false;
    if (ex_get(ex, container, key) == target)
        return true;
    struct node *holder = id_holder(ex, target);
    int id = id_of(ex, holder);
    char json[32];
    snprintf(json, sizeof json, "{\"@r\":%d}", id);
    struct node *reference = tree_parse(&ex->tree, slice_of(json));
    add_node(ex, &ex->added_references, reference);
    ex_put(ex, container, key, reference);
    return id != 0 && reference && target_of(ex, reference->source) == holder;
}

void ex_remove_at(struct jsonex *ex, struct node *container, size_t index)
{
    move_out_targets(ex, container, index);
    tree_remove(&ex->tree, container, index);
}

void ex_remove(struct jsonex *ex, struct node *object, const char *key)
{
    ex_remove_at(ex, object, place_of(ex, object, key));
}
