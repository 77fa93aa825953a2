/* Walking two versions of a data file side by side. */
#include "schema/diff/diff.h"

/* Up to this many of a list's numbers are reported one by one. */
enum { MOST_LISTED = 8 };

struct differ {
    const struct data_format *format;
    data_listener *listener;
    void *context;
    bool failed;
};

static void diff_place(struct differ *differ, const struct data_place *place);

static void tell(struct differ *differ, struct data_change change)
{
    differ->listener(differ->context, &change);
}

/* The row for a key. A variant becomes what its code picks. */
static const struct field *row_for(const struct field *object, struct json holder, const char *key)
{
    const struct field *row = field_for_key(object, slice_of(key));
    const struct field *code = field_selector(object, row);
    const struct variant *variant =
        code ? variant_find(code->variants, json_int(json_get(holder, code->name), -1)) : NULL;
    return variant ? &variant->as : row;
}

static void diff_members(struct differ *differ, const struct data_place *place, struct arena *arena)
{
    struct matched_member *members;
    size_t count = match_members(place->values, SIDES, arena, &members);
    for (size_t i = 0; i < count; i++) {
        struct data_place inner = { .parent = place, .key = members[i].key };
        for (int side = 0; side < SIDES; side++) {
            inner.values[side] = members[i].values[side];
            inner.fields[side] = row_for(place->fields[side], place->values[side], inner.key);
        }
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
    return json_is_nothing(value) || (json_is(value, JSON_STRING) && !json_truthy(value));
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

static void diff_numbers(struct differ *differ, const struct data_place *list)
{
    struct data_change change = { .kind = DATA_TILES, .place = list };
    if (field_has(list->fields[NEW], FIELD_TILES) &&
        diff_tiles(differ->format, list, &change.tiles)) {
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
    struct pairings pairs = align_lists(list->values, NULL, differ->format->kind_key, arena);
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
    if (type == FIELD_COMMANDS || type == FIELD_STEPS) {
        struct data_change change = { .kind = DATA_COMMANDS, .place = list };
        change.commands = align_lists(list->values, field, differ->format->kind_key, arena);
        if (change.commands.count > 0)
            tell(differ, change);
    } else if (field_has(field, FIELD_NAMES)) {
        /* The engine ignores a switch or variable past the end, named or not. */
        if (json_count(list->values[OLD]) != json_count(list->values[NEW]))
            tell(differ, (struct data_change){ .kind = DATA_LENGTH, .place = list });
        diff_by_index(differ, list, true);
    } else if (field_has(element, FIELD_RECORD)) {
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
    if (field_has(field, FIELD_NOISE) || slice_equal(json_source(a), json_source(b)))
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

rpg_status diff_data(const struct data_format *format, const struct field *root,
                     const struct json values[SIDES], data_listener *listener, void *context,
                     rpg_error *err)
{
    struct differ differ = { .format = format, .listener = listener, .context = context };
    struct data_place place = { .fields = { root, root }, .values = { values[OLD], values[NEW] } };
    diff_place(&differ, &place);
    return differ.failed ? fail_memory(err) : RPG_OK;
}
