#include "core/diff/values.h"

#include <stdlib.h>

#include "base/number.h"
#include "json/locate.h"

struct pair pair_resolve(struct value_diff *diff, struct pair stored)
{
    return (struct pair){ ex_resolve(diff->old, stored.old), ex_resolve(diff->new, stored.new) };
}

struct pair pair_find(struct value_diff *diff, const char *pointer)
{
    return (struct pair){ ex_find(diff->old, pointer), ex_find(diff->new, pointer) };
}

struct pair pair_get(struct value_diff *diff, struct pair containers, const char *key)
{
    return (struct pair){ ex_get(diff->old, containers.old, key),
                          ex_get(diff->new, containers.new, key) };
}

static struct pair stored_at(struct value_diff *diff, struct pair arrays, size_t index)
{
    return (struct pair){
        node_is(arrays.old, JSON_ARRAY) ? tree_at(&diff->old->tree, arrays.old, index) : NULL,
        node_is(arrays.new, JSON_ARRAY) ? tree_at(&diff->new->tree, arrays.new, index) : NULL,
    };
}

struct pair pair_at(struct value_diff *diff, struct pair arrays, size_t index)
{
    return pair_resolve(diff, stored_at(diff, arrays, index));
}

size_t pair_length(struct value_diff *diff, struct pair arrays)
{
    size_t old = ex_length(diff->old, arrays.old);
    size_t new = ex_length(diff->new, arrays.new);
    return old > new ? old : new;
}

struct entry {
    struct slice key;
    size_t place;
    struct node *value;
};

/* Shorter keys go first, which puts ids in order. */
static int compare_keys(struct slice a, struct slice b)
{
    if (a.size != b.size)
        return a.size < b.size ? -1 : 1;
    return memcmp(a.data, b.data, a.size);
}

static int by_key(const void *a, const void *b)
{
    const struct entry *first = a;
    const struct entry *second = b;
    int order = compare_keys(first->key, second->key);
    return order != 0 ? order : (first->place > second->place) - (first->place < second->place);
}

static struct slice unescaped(struct arena *arena, struct slice spelling)
{
    if (!memchr(spelling.data, '\\', spelling.size))
        return spelling;
    struct buffer key = { 0 };
    json_unescape(spelling, &key);
    const char *text = arena_take(arena, &key);
    return slice_of(text ? text : "");
}

static size_t sorted_entries(struct arena *arena, struct jsonex *ex, struct node *object,
                             struct entry **out)
{
    size_t members = node_is(object, JSON_OBJECT) ? tree_count(&ex->tree, object) : 0;
    struct entry *entries = arena_alloc(arena, members, sizeof *entries);
    size_t count = 0;
    bool sorted = true;
    for (size_t i = 0; entries && i < members; i++) {
        struct slice key = unescaped(arena, tree_key(&ex->tree, object, i));
        if (ex->numbered && slice_equal(key, slice_of("@c")))
            continue;
        sorted &= count == 0 || compare_keys(entries[count - 1].key, key) <= 0;
        entries[count++] = (struct entry){ key, i, tree_at(&ex->tree, object, i) };
    }
    if (!sorted)
        qsort(entries, count, sizeof *entries, by_key);
    *out = entries;
    return count;
}

struct keyed_pairs pair_members(struct value_diff *diff, struct pair objects)
{
    struct entry *old;
    struct entry *new;
    size_t old_count = sorted_entries(diff->arena, diff->old, objects.old, &old);
    size_t new_count = sorted_entries(diff->arena, diff->new, objects.new, &new);
    struct keyed_pairs pairs = { 0 };
    pairs.items = arena_alloc(diff->arena, old_count + new_count, sizeof *pairs.items);
    for (size_t i = 0, j = 0; pairs.items && (i < old_count || j < new_count);) {
        bool old_first =
            j == new_count || (i < old_count && compare_keys(old[i].key, new[j].key) < 0);
        struct keyed_pair pair = { .key = old_first ? old[i].key : new[j].key };
        /* Of repeated keys the last counts. */
        while (i < old_count && slice_equal(old[i].key, pair.key))
            pair.stored.old = old[i++].value;
        while (j < new_count && slice_equal(new[j].key, pair.key))
            pair.stored.new = new[j++].value;
        pairs.items[pairs.count++] = pair;
    }
    return pairs;
}

static bool may_hold_reference(struct slice text)
{
    const char *end = text.data + text.size;
    for (const char *at = text.data; (at = memchr(at, '@', (size_t)(end - at))); at++)
        if (slice_starts(slice_between(at, end), "@r\""))
            return true;
    return false;
}

bool pair_is_untouched(const struct value_diff *diff, struct pair values)
{
    if (!values.old || !values.new)
        return values.old == values.new;
    if (values.old->revision != 0 || values.new->revision != 0)
        return false;
    if (values.old->source.span == values.new->source.span)
        return true;
    /* In two files, the same number can refer to different objects. */
    struct slice text = json_source(values.old->source);
    return slice_equal(text, json_source(values.new->source)) &&
           !((diff->old->numbered || diff->new->numbered) && may_hold_reference(text));
}

enum { FIRST_CAPACITY = 32 };

static struct node_link *slot_for(const struct node_map *map, const struct node *from)
{
    size_t mask = map->capacity - 1;
    size_t slot = (size_t)((uint64_t)(uintptr_t)from * 0x9E3779B97F4A7C15U >> 32) & mask;
    while (map->slots[slot].from && map->slots[slot].from != from)
        slot = (slot + 1) & mask;
    return &map->slots[slot];
}

/* NULL if the node is not in the map. */
static const struct node *node_map_get(const struct node_map *map, const struct node *from)
{
    return map->count > 0 ? slot_for(map, from)->to : NULL;
}

static bool grow(struct arena *arena, struct node_map *map)
{
    struct node_map larger = { .capacity = map->capacity ? 4 * map->capacity : FIRST_CAPACITY,
                               .count = map->count };
    larger.slots = arena_alloc(arena, larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].from)
            *slot_for(&larger, map->slots[i].from) = map->slots[i];
    *map = larger;
    return true;
}

static void node_map_put(struct arena *arena, struct node_map *map, const struct node *from,
                         const struct node *to)
{
    if (!from || (2 * map->count >= map->capacity && !grow(arena, map)))
        return;
    struct node_link *link = slot_for(map, from);
    map->count += link->from == NULL;
    *link = (struct node_link){ from, to };
}

void values_cover(struct value_diff *diff, struct pair values)
{
    node_map_put(diff->arena, &diff->covered, values.old, values.old);
    node_map_put(diff->arena, &diff->covered, values.new, values.new);
}

/* The way to a value, from its end. */
struct path {
    const struct path *outer;
    struct slice key; /* No data in an array. */
    size_t index;
    size_t depth;
};

struct pending {
    const struct path *path;
    struct pair values;
};

struct walk {
    struct value_diff *diff;
    struct differences *found; /* NULL to stop at the first difference. */
    bool stopped;
    /* References wait until everything has been seen where it is stored. */
    struct {
        struct pending *items;
        size_t count;
        size_t capacity;
    } waiting;
};

static void print_path(const struct path *path, struct buffer *out)
{
    if (!path)
        return;
    print_path(path->outer, out);
    if (path->key.data)
        json_pointer_add(out, path->key);
    else
        buffer_printf(out, "/%zu", path->index);
}

static rpg_status report(struct walk *walk, const struct path *path, struct pair values)
{
    walk->stopped = !walk->found;
    if (walk->stopped)
        return RPG_OK;
    struct buffer pointer = { 0 };
    print_path(path, &pointer);
    struct difference difference = { arena_take(walk->diff->arena, &pointer), values };
    if (ARENA_ROOM(walk->diff->arena, walk->found))
        walk->found->items[walk->found->count++] = difference;
    return arena_status(walk->diff->arena, walk->diff->err);
}

static const struct node *representative(struct value_diff *diff, const struct node *node)
{
    for (const struct node *next; (next = node_map_get(&diff->met, node)); node = next) {
        const struct node *beyond = node_map_get(&diff->met, next);
        if (beyond)
            node_map_put(diff->arena, &diff->met, node, beyond);
    }
    return node;
}

/* Hopcroft and Karp's test: each comparison joins two classes, so there are fewer comparisons than
 * objects, however the references run. */
static bool have_met(struct value_diff *diff, struct pair values)
{
    if (!diff->old->numbered && !diff->new->numbered)
        return false;
    const struct node *old = representative(diff, values.old);
    const struct node *new = representative(diff, values.new);
    if (old != new)
        node_map_put(diff->arena, &diff->met, old, new);
    return old == new;
}

static bool is_nothing(const struct node *node)
{
    return !node || node_is(node, JSON_NULL);
}

static bool is_covered(const struct value_diff *diff, struct pair values)
{
    bool old = node_map_get(&diff->covered, values.old) != NULL;
    bool new = node_map_get(&diff->covered, values.new) != NULL;
    return (old || new) && (old || is_nothing(values.old)) && (new || is_nothing(values.new));
}

static rpg_status compare(struct walk *walk, const struct path *path, struct pair values);

static rpg_status compare_member(struct walk *walk, struct path step, struct pair stored)
{
    struct value_diff *diff = walk->diff;
    bool is_padding = !step.key.data && is_nothing(stored.old) && is_nothing(stored.new);
    if (is_padding || pair_is_untouched(diff, stored))
        return RPG_OK;
    step.depth = step.outer ? step.outer->depth + 1 : 1;
    if (step.depth > LIMIT_DEPTH)
        return fail(diff->err, RPG_ERR_LIMIT,
                    "with its references followed, the save is over %d levels deep", LIMIT_DEPTH);
    struct pending pending = { arena_copy(diff->arena, &step, 1, sizeof step),
                               pair_resolve(diff, stored) };
    TRY(arena_status(diff->arena, diff->err));
    if (!ex_is_reference(diff->old, node_json(stored.old)) &&
        !ex_is_reference(diff->new, node_json(stored.new)))
        return compare(walk, pending.path, pending.values);
    if (ARENA_ROOM(diff->arena, &walk->waiting))
        walk->waiting.items[walk->waiting.count++] = pending;
    return RPG_OK;
}

static rpg_status compare_arrays(struct walk *walk, const struct path *path, struct pair arrays)
{
    size_t length = pair_length(walk->diff, arrays);
    for (size_t i = 0; i < length && !walk->stopped; i++)
        TRY(compare_member(walk, (struct path){ .outer = path, .index = i },
                           stored_at(walk->diff, arrays, i)));
    return RPG_OK;
}

static rpg_status compare_objects(struct walk *walk, const struct path *path, struct pair objects)
{
    struct keyed_pairs members = pair_members(walk->diff, objects);
    for (size_t i = 0; i < members.count && !walk->stopped; i++)
        TRY(compare_member(walk, (struct path){ .outer = path, .key = members.items[i].key },
                           members.items[i].stored));
    return RPG_OK;
}

static rpg_status compare(struct walk *walk, const struct path *path, struct pair values)
{
    if ((!values.old && !values.new) || (walk->found && is_covered(walk->diff, values)))
        return RPG_OK;
    enum json_type type = json_type(node_json(values.old));
    if (type != json_type(node_json(values.new)))
        return report(walk, path, values);
    if (type != JSON_ARRAY && type != JSON_OBJECT)
        return json_equal(node_json(values.old), node_json(values.new))
                   ? RPG_OK
                   : report(walk, path, values);
    if (have_met(walk->diff, values))
        return RPG_OK;
    return type == JSON_ARRAY ? compare_arrays(walk, path, values)
                              : compare_objects(walk, path, values);
}

static rpg_status run(struct walk *walk, struct pair values)
{
    if (!pair_is_untouched(walk->diff, values))
        TRY(compare(walk, NULL, values));
    for (size_t i = 0; i < walk->waiting.count && !walk->stopped; i++)
        TRY(compare(walk, walk->waiting.items[i].path, walk->waiting.items[i].values));
    return arena_status(walk->diff->arena, walk->diff->err);
}

rpg_status values_compare(struct value_diff *diff, struct pair values, struct differences *out)
{
    struct walk walk = { .diff = diff, .found = out };
    *out = (struct differences){ 0 };
    diff->met = (struct node_map){ 0 };
    rpg_status status = run(&walk, values);
    diff->met = (struct node_map){ 0 };
    return status;
}

rpg_status values_equal(struct value_diff *diff, struct pair values, bool *equal)
{
    struct walk walk = { .diff = diff };
    rpg_status status = run(&walk, values);
    *equal = !walk.stopped;
    /* What was found equal need not be compared again. */
    if (walk.stopped)
        diff->met = (struct node_map){ 0 };
    return status;
}
