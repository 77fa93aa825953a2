#include "schema/diff/data.h"

#include <stdlib.h>

/* Up to this many of a list's numbers are reported one by one. */
enum { MOST_LISTED = 8 };

struct differ {
    data_listener *listener;
    void *context;
    bool failed;
};

struct keyed {
    struct slice key;
    struct json value;
    int side;
};

static void diff_place(struct differ *differ, const struct data_place *place);

static void tell(struct differ *differ, struct data_change change)
{
    differ->listener(differ->context, &change);
}

/* The row for a key. A variant becomes what the code before it picks. */
static const struct field *row_for(const struct field *object, struct json holder, struct slice key)
{
    const struct field *code = NULL;
    for (size_t i = 0; object && object->shape && i < object->shape->count; i++) {
        const struct field *row = &object->shape->fields[i];
        if (row->type == FIELD_CODE)
            code = row;
        if (!row->name || !slice_equal(slice_of(row->name), key))
            continue;
        if (row->type != FIELD_VARIANT || !code)
            return row;
        const struct variant *variant =
            variant_find(code->variants, json_int(json_get(holder, code->name), -1));
        return variant ? &variant->as : row;
    }
    return NULL;
}

static int by_key(const void *first, const void *second)
{
    const struct keyed *a = first;
    const struct keyed *b = second;
    int order =
        memcmp(a->key.data, b->key.data, a->key.size < b->key.size ? a->key.size : b->key.size);
    if (order != 0)
        return order;
    if (a->key.size != b->key.size)
        return a->key.size < b->key.size ? -1 : 1;
    if (a->side != b->side)
        return a->side - b->side;
    return (a->value.span > b->value.span) - (a->value.span < b->value.span);
}

static struct slice plain_key(struct json member, struct arena *arena)
{
    if (!(member.span->size & JSON_SPAN_ESCAPED))
        return json_key(member);
    struct buffer key = { 0 };
    json_unescape(json_key(member), &key);
    const char *text = arena_take(arena, &key);
    arena->failed |= !text;
    return slice_of(text ? text : "");
}

/* Sorting keeps a plugin's huge object cheap. Of repeated keys the last counts. */
static void diff_members(struct differ *differ, const struct data_place *place, struct arena *arena)
{
    size_t count = json_count(place->values[OLD]) + json_count(place->values[NEW]);
    struct keyed *members = arena_alloc(arena, count + 1, sizeof *members);
    if (!members)
        return;
    size_t at = 0;
    for (int side = 0; side < SIDES; side++)
        JSON_EACH (member, place->values[side])
            members[at++] = (struct keyed){ plain_key(member, arena), member, side };
    qsort(members, count, sizeof *members, by_key);
    for (at = 0; at < count;) {
        struct data_place inner = { .parent = place, .key = members[at].key };
        for (; at < count && slice_equal(members[at].key, inner.key); at++)
            inner.values[members[at].side] = members[at].value;
        for (int side = 0; side < SIDES; side++)
            inner.fields[side] = row_for(place->fields[side], place->values[side], inner.key);
        diff_place(differ, &inner);
    }
}

static void diff_element(struct differ *differ, const struct data_place *list, struct pairing pair)
{
    const struct field *element = list->fields[NEW] ? list->fields[NEW]->element : NULL;
    struct data_place inner = { .parent = list, .fields = { element, element } };
    for (int side = 0; side < SIDES; side++) {
        inner.values[side] = pair.values[side];
        inner.indexes[side] = pair.indexes[side];
    }
    diff_place(differ, &inner);
}

static bool is_vacant(struct json value)
{
    return !json_exists(value) || json_is(value, JSON_NULL) ||
           (json_is(value, JSON_STRING) && !json_truthy(value));
}

/* Where the index is an id, a null or an empty name stands for no entry. */
static void diff_by_index(struct differ *differ, const struct data_place *list, bool are_ids)
{
    struct json a = json_first(list->values[OLD]);
    struct json b = json_first(list->values[NEW]);
    for (int i = 0; json_exists(a) || json_exists(b); i++, a = json_next(a), b = json_next(b)) {
        struct pairing pair = { { a, b }, { i, i } };
        for (int side = 0; are_ids && side < SIDES; side++)
            if (is_vacant(pair.values[side]))
                pair.values[side] = (struct json){ 0 };
        diff_element(differ, list, pair);
    }
}

static size_t count_by_index(const struct json lists[SIDES])
{
    size_t count = 0;
    struct json a = json_first(lists[OLD]);
    struct json b = json_first(lists[NEW]);
    for (; json_exists(a) || json_exists(b); a = json_next(a), b = json_next(b))
        count += !json_equal(a, b);
    return count;
}

bool place_names_table(const struct data_place *place, rpg_table *table)
{
    if (!place->parent || place->parent->fields[NEW] != &system_field)
        return false;
    for (int i = TABLE_FILE_COUNT; i < TABLE_COUNT; i++) {
        *table = (rpg_table)i;
        if (slice_equal(place->key, slice_of(table_infos[i].system_key)))
            return true;
    }
    return false;
}

static void diff_numbers(struct differ *differ, const struct data_place *list)
{
    struct data_change change = { .kind = DATA_TILES, .place = list };
    if (list->parent && list->parent->fields[NEW] == &map_field &&
        diff_tiles(list->parent->values, &change.tiles)) {
        if (change.tiles.total > 0)
            tell(differ, change);
        return;
    }
    size_t count = count_by_index(list->values);
    if (count > MOST_LISTED)
        tell(differ, (struct data_change){ .kind = DATA_BULK, .place = list, .count = count });
    else
        diff_by_index(differ, list, false);
}

/* Lists of one length are read by position, unless lining them up tells it more briefly. */
static void diff_rows(struct differ *differ, const struct data_place *list, struct arena *arena)
{
    struct pairings pairs = align_lists(list->values, false, arena);
    if (json_count(list->values[OLD]) == json_count(list->values[NEW]) &&
        count_by_index(list->values) <= pairs.count) {
        diff_by_index(differ, list, false);
        return;
    }
    for (size_t i = 0; i < pairs.count; i++)
        diff_element(differ, list, pairs.items[i]);
}

static void diff_list(struct differ *differ, const struct data_place *list, struct arena *arena)
{
    const struct field *field = list->fields[NEW];
    enum field_type type = field ? field->type : FIELD_ANY;
    const struct field *element = field ? field->element : NULL;
    rpg_table table;
    if (type == FIELD_COMMANDS || type == FIELD_STEPS) {
        struct data_change change = { .kind = DATA_COMMANDS, .place = list };
        change.commands = align_lists(list->values, true, arena);
        if (change.commands.count > 0)
            tell(differ, change);
    } else if (place_names_table(list, &table)) {
        /* The engine ignores a switch or variable past the end, named or not. */
        if (json_count(list->values[OLD]) != json_count(list->values[NEW]))
            tell(differ, (struct data_change){ .kind = DATA_LENGTH, .place = list });
        diff_by_index(differ, list, true);
    } else if (element && element->flags & FIELD_RECORD) {
        diff_by_index(differ, list, true);
    } else if (type == FIELD_LIST && (!element || element->type == FIELD_NUMBER)) {
        diff_numbers(differ, list);
    } else if (type == FIELD_EQUIPS) {
        diff_by_index(differ, list, false);
    } else {
        diff_rows(differ, list, arena);
    }
}

static void diff_place(struct differ *differ, const struct data_place *place)
{
    const struct field *field = place->fields[place_side(place)];
    struct json a = place->values[OLD];
    struct json b = place->values[NEW];
    if ((field && field->flags & FIELD_NOISE) || slice_equal(json_source(a), json_source(b)))
        return;
    struct arena arena = { 0 };
    if (json_is(a, JSON_OBJECT) && json_is(b, JSON_OBJECT))
        diff_members(differ, place, &arena);
    else if (json_is(a, JSON_ARRAY) && json_is(b, JSON_ARRAY))
        diff_list(differ, place, &arena);
    else if (!json_equal(a, b))
        tell(differ, (struct data_change){ .kind = DATA_VALUE, .place = place });
    differ->failed |= arena.failed;
    arena_free(&arena);
}

rpg_status diff_data(const struct field *root, const struct json values[SIDES],
                     data_listener *listener, void *context, rpg_error *err)
{
    struct differ differ = { .listener = listener, .context = context };
    struct data_place place = { .fields = { root, root }, .values = { values[OLD], values[NEW] } };
    diff_place(&differ, &place);
    return differ.failed ? fail_memory(err) : RPG_OK;
}
