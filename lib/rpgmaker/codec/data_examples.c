#include "rpgmaker/codec/data_examples.h"

#include <stdlib.h>

#include "base/hash.h"

struct example_entry {
    uint64_t hash;
    struct example example;
};

static uint64_t hash_of(struct slice text)
{
    return hash_bytes(text.data, text.size);
}

static bool is_indexed(struct json value)
{
    return json_is(value, JSON_OBJECT) || (json_is(value, JSON_ARRAY) && value.span->key > 0);
}

/* An array's key counts, since four numbers may be a Tone in one place and not in another. */
static struct slice deciding_key(struct json value)
{
    return json_is(value, JSON_ARRAY) ? json_key(value) : slice_of("");
}

static uint64_t hash_spelling(struct json value)
{
    return hash_of(json_source(value)) + hash_of(deciding_key(value));
}

static uint64_t hash_kind(struct json object)
{
    uint64_t hash = hash_add(hash_of(json_source(json_get(object, "@"))),
                             (uint32_t)json_int(json_get(object, "@code"), 0));
    JSON_EACH (member, object)
        hash += hash_of(json_key(member));
    return hash;
}

bool are_of_a_kind(struct json a, struct json b)
{
    return json_is(a, JSON_OBJECT) && json_is(b, JSON_OBJECT) &&
           json_equal(json_get(a, "@"), json_get(b, "@")) &&
           json_equal(json_get(a, "@code"), json_get(b, "@code"));
}

/* Equal hashes stay in the order of the files. */
static int by_hash(const void *first, const void *second)
{
    const struct example_entry *a = first;
    const struct example_entry *b = second;
    if (a->hash != b->hash)
        return COMPARE(a->hash, b->hash);
    if (a->example.view != b->example.view)
        return COMPARE(a->example.view, b->example.view);
    return COMPARE(a->example.json.span, b->example.json.span);
}

static void index_views(struct examples *examples)
{
    size_t capacity = 0;
    for (size_t i = 0; i < examples->view_count; i++) {
        const struct data_view *view = &examples->views[i];
        for (size_t place = 0; place < view->index.count; place++) {
            struct json value = { view->text.data, &view->index.spans[place] };
            if (!is_indexed(value))
                continue;
            if (!arena_reserve(examples->arena, &examples->entries, &capacity, examples->count + 2,
                               sizeof *examples->entries))
                return;
            struct example_entry entry = { hash_spelling(value), { view, value } };
            examples->entries[examples->count++] = entry;
            if (json_is(value, JSON_OBJECT)) {
                entry.hash = hash_kind(value);
                examples->entries[examples->count++] = entry;
            }
        }
    }
    if (examples->entries)
        qsort(examples->entries, examples->count, sizeof *examples->entries, by_hash);
}

static struct example first_with(struct examples *examples, uint64_t hash)
{
    if (!examples->entries && !examples->arena->failed)
        index_views(examples);
    if (!examples->entries)
        return (struct example){ 0 };
    size_t low = 0;
    for (size_t high = examples->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (examples->entries[middle].hash < hash)
            low = middle + 1;
        else
            high = middle;
    }
    bool is_found = low < examples->count && examples->entries[low].hash == hash;
    return is_found ? examples->entries[low].example : (struct example){ 0 };
}

struct example example_same(struct examples *examples, struct json value)
{
    if (!is_indexed(value))
        return (struct example){ 0 };
    struct example found = first_with(examples, hash_spelling(value));
    return slice_equal(json_source(found.json), json_source(value)) ? found : (struct example){ 0 };
}

struct example example_alike(struct examples *examples, struct json object)
{
    struct example found = first_with(examples, hash_kind(object));
    return are_of_a_kind(found.json, object) ? found : (struct example){ 0 };
}
