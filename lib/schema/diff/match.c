#include "schema/diff/match.h"

#include <stdlib.h>

const struct field *field_for_key(const struct field *object, struct slice key)
{
    const struct shape *shape = object ? object->shape : NULL;
    for (size_t i = 0; shape && i < shape->count; i++)
        if (shape->fields[i].name && slice_equal(slice_of(shape->fields[i].name), key))
            return &shape->fields[i];
    return NULL;
}

const struct field *field_selector(const struct field *object, const struct field *row)
{
    if (!row || row->type != FIELD_VARIANT)
        return NULL;
    while (row > object->shape->fields && row->type != FIELD_CODE)
        row--;
    return row->type == FIELD_CODE ? row : NULL;
}

static int by_key(const void *first, const void *second)
{
    const struct matched_member *a = first;
    const struct matched_member *b = second;
    int order = strcmp(a->key, b->key);
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

/* Sorting keeps a plugin's huge object cheap. */
size_t match_members(const struct json *objects, int versions, struct arena *arena,
                     struct matched_member **out)
{
    size_t total = 0;
    for (int version = 0; version < versions; version++)
        total += json_count(objects[version]);
    struct matched_member *all = *out = arena_alloc(arena, total + 1, sizeof *all);
    size_t met = 0;
    for (int version = 0; all && version < versions; version++) {
        size_t index = 0;
        JSON_EACH (value, objects[version]) {
            struct buffer key = { 0 };
            json_unescape(json_key(value), &key);
            all[met] = (struct matched_member){ .key = arena_take(arena, &key), .order = met };
            all[met].values[version] = value;
            all[met++].indexes[version] = index++;
        }
    }
    if (!all || arena->failed)
        return 0;
    qsort(all, total, sizeof *all, by_key);
    size_t count = 0;
    for (size_t i = 0; i < total; i++) {
        if (count == 0 || strcmp(all[i].key, all[count - 1].key) != 0)
            all[count++] = all[i];
        for (int version = 0; version < versions; version++) {
            if (json_exists(all[i].values[version])) {
                all[count - 1].values[version] = all[i].values[version];
                all[count - 1].indexes[version] = all[i].indexes[version];
            }
        }
    }
    return count;
}

/* Whether b has each member of a that matters. */
static bool covers(const struct field *field, struct json a, struct json b, bool compares)
{
    JSON_EACH (member, a) {
        const struct field *row = field_for_key(field, json_key(member));
        if (field_has(row, FIELD_NOISE))
            continue;
        struct json other = json_find(b, json_key(member));
        if (!json_exists(other) || (compares && !same_but_noise(row, member, other)))
            return false;
    }
    return true;
}

bool same_but_noise(const struct field *field, struct json a, struct json b)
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
            if (!same_but_noise(is_commands ? field : field->element, member, other))
                return false;
            other = json_next(other);
        }
        return !json_exists(other);
    }
    if (json_equal(a, b))
        return true;
    return field && json_is(a, JSON_OBJECT) && field->shape &&
           json_count(a) <= 2 * (size_t)MOST_FIELDS && covers(field, a, b, true) &&
           covers(field, b, a, false);
}
