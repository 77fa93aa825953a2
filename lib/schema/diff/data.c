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
    struct data_places members = match_members(place, arena);
    for (size_t i = 0; i < members.count; i++) {
        struct data_place *member = &members.items[i];
        if (slice_equal(json_source(member->in[OLD]), json_source(member->in[NEW])))
            continue;
        member->old_field = row_for(place->old_field, place->in[OLD], member->key);
        member->field = row_for(place->field, place->in[NEW], member->key);
        diff_place(differ, member);
    }
}

static bool is_vacant(struct json value)
{
    return json_is_nothing(value) || (json_is(value, JSON_STRING) && !json_truthy(value));
}

/* Where the index is an id, a null or an empty name stands for no entry. */
static void diff_by_index(struct differ *differ, const struct data_place *list, bool are_ids)
{
    for (struct data_place next = place_first(list);
         json_exists(next.in[OLD]) || json_exists(next.in[NEW]); place_advance(&next)) {
        struct data_place element = next;
        for (int side = 0; are_ids && side < SIDES; side++)
            if (is_vacant(element.in[side]))
                element.in[side] = (struct json){ 0 };
        diff_place(differ, &element);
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
    if (field_has(list->field, FIELD_TILES) && diff_tiles(differ->format, list, &change.tiles)) {
        if (change.tiles.total > 0)
            tell(differ, change);
        return;
    }
    size_t count = count_by_index(list->in);
    if (count > MOST_LISTED)
        tell(differ, (struct data_change){ .kind = DATA_BULK, .place = list, .count = count });
    else
        diff_by_index(differ, list, false);
}

/* Lists of one length are read by position, unless lining them up tells it more briefly. */
static void diff_rows(struct differ *differ, const struct data_place *list, struct arena *arena)
{
    struct data_places pairs = align_lists(list, differ->format->kind_key, arena);
    if (json_count(list->in[OLD]) == json_count(list->in[NEW]) &&
        count_by_index(list->in) <= pairs.count) {
        diff_by_index(differ, list, false);
        return;
    }
    for (size_t i = 0; i < pairs.count; i++)
        diff_place(differ, &pairs.items[i]);
}

static void diff_list(struct differ *differ, const struct data_place *list, struct arena *arena)
{
    const struct field *field = list->field;
    enum field_type type = field ? field->type : FIELD_ANY;
    const struct field *element = field ? field->element : NULL;
    if (type == FIELD_COMMANDS || type == FIELD_STEPS) {
        struct data_change change = { .kind = DATA_COMMANDS, .place = list };
        change.commands = align_lists(list, differ->format->kind_key, arena);
        if (change.commands.count > 0)
            tell(differ, change);
    } else if (field_has(field, FIELD_NAMES)) {
        /* The engine ignores a switch or variable past the end, named or not. */
        if (json_count(list->in[OLD]) != json_count(list->in[NEW]))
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
    struct json a = place->in[OLD];
    struct json b = place->in[NEW];
    if (field_has(place_field(place), FIELD_NOISE) || slice_equal(json_source(a), json_source(b)))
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
    struct data_place place = { .field = root,
                                .old_field = root,
                                .in = { values[OLD], values[NEW] } };
    diff_place(&differ, &place);
    return differ.failed ? fail_memory(err) : RPG_OK;
}
