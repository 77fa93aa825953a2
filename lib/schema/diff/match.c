#include "schema/diff/match.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "codec/marshal.h"
#include "json/locate.h"
#include "json/print.h"

static bool row_has_key(const struct field *row, struct slice key)
{
    if (!slice_starts(key, "@"))
        return slice_equal(slice_of(row->name), key);
    struct ruby_key ruby = ruby_key_of(slice_of(row->name));
    return slice_equal(ruby_key_slice(&ruby), key);
}

const struct field *field_for_key(const struct field *object, struct slice key)
{
    const struct shape *shape = object ? object->shape : NULL;
    for (size_t i = 0; shape && i < shape->count; i++)
        if (shape->fields[i].name && row_has_key(&shape->fields[i], key))
            return &shape->fields[i];
    return NULL;
}

static int take_letter(struct slice *key)
{
    while (key->size > 0) {
        unsigned char letter = (unsigned char)*key->data++;
        key->size--;
        if (letter != '@' && letter != '_')
            return tolower(letter);
    }
    return 0;
}

bool key_is_typed_as(struct slice key, struct slice typed)
{
    for (int letter; (letter = take_letter(&key)) == take_letter(&typed);)
        if (letter == 0)
            return true;
    return false;
}

const struct field *field_for_typed(const struct field *object, struct slice typed,
                                    unsigned edition)
{
    const struct shape *shape = object ? object->shape : NULL;
    for (size_t i = 0; shape && i < shape->count; i++) {
        const struct field *row = &shape->fields[i];
        struct ruby_key ruby = ruby_key_of(slice_of(row->name));
        if (field_is_in(row, edition) && (key_is_typed_as(slice_of(row->name), typed) ||
                                          key_is_typed_as(ruby_key_slice(&ruby), typed)))
            return row;
    }
    return NULL;
}

const char *place_name(const struct data_place *place)
{
    const struct data_place *holder = place->parent;
    const struct field *row =
        field_for_key(holder->field ? holder->field : holder->old_field, slice_of(place->key));
    return row ? row->name : place->key;
}

const struct field *field_selector(const struct field *object, const struct field *row)
{
    if (!row || row->type != FIELD_VARIANT)
        return NULL;
    while (row > object->shape->fields && row->type != FIELD_CODE)
        row--;
    return row->type == FIELD_CODE ? row : NULL;
}

void place_pointer(const struct data_place *place, const struct data_place *from, int side,
                   struct buffer *out)
{
    if (place == from || !place->parent)
        return;
    place_pointer(place->parent, from, side, out);
    if (place->key)
        json_pointer_add(out, slice_of(place->key));
    else
        buffer_printf(out, "/%zu", place_index(place, side));
}

struct data_place place_first(const struct data_place *list)
{
    const struct field *field = list->field ? list->field->element : NULL;
    struct data_place element = { .parent = list, .field = field, .old_field = field };
    for (int version = 0; version < VERSION_COUNT; version++)
        element.in[version] = json_first(list->in[version]);
    return element;
}

void place_advance(struct data_place *element)
{
    for (int version = 0; version < VERSION_COUNT; version++)
        element->in[version] = json_next(element->in[version]);
    element->old_index = ++element->index;
}

/* A member of one version. */
struct keyed {
    const char *key;
    struct json value;
    int version;
    size_t index;
};

static int by_key(const void *first, const void *second)
{
    const struct keyed *a = first;
    const struct keyed *b = second;
    int order = strcmp(a->key, b->key);
    return order ? order : COMPARE(a->index, b->index);
}

/* Sorting keeps a plugin's huge object cheap. */
struct data_places match_members(const struct data_place *object, struct arena *arena)
{
    size_t total = json_count(object->in[BASE]) + json_count(object->in[OURS]) +
                   json_count(object->in[THEIRS]);
    struct keyed *all = arena_alloc(arena, total + 1, sizeof *all);
    struct data_places members = { .items = arena_alloc(arena, total + 1, sizeof *members.items) };
    size_t count = 0;
    for (int version = 0; all && version < VERSION_COUNT; version++) {
        size_t index = 0;
        JSON_EACH (value, object->in[version]) {
            struct buffer key = { 0 };
            json_unescape(json_key(value), &key);
            all[count++] = (struct keyed){ arena_take(arena, &key), value, version, index++ };
        }
    }
    if (!all || !members.items || arena->failed)
        return members;
    qsort(all, count, sizeof *all, by_key);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || strcmp(all[i].key, all[i - 1].key) != 0)
            members.items[members.count++] =
                (struct data_place){ object, all[i].key,
                                     .field = field_for_key(object->field, slice_of(all[i].key)) };
        struct data_place *member = &members.items[members.count - 1];
        member->in[all[i].version] = all[i].value;
        if (all[i].version == OURS)
            member->index = all[i].index;
    }
    return members;
}

rpg_status data_file_unpack(struct data_file *file, struct json string)
{
    json_unescape(json_spelling(string), &file->text);
    return data_file_parse(file, buffer_status(&file->text, &file->err));
}

static rpg_status tail_of(const struct data_file *file, struct slice *tail, rpg_error *err)
{
    *tail = slice_of("");
    if (!file->is_view || file->status != RPG_OK)
        return RPG_OK;
    struct marshal graph = { 0 };
    struct marshal_value root;
    *tail = data_file_bytes(file);
    rpg_status status = marshal_read(&graph, tail, &root, err);
    marshal_free(&graph);
    return status;
}

rpg_status tails_differ(const struct data_file *a, const struct data_file *b, bool *out,
                        rpg_error *err)
{
    struct slice tails[2];
    TRY(tail_of(a, &tails[0], err));
    TRY(tail_of(b, &tails[1], err));
    *out = !slice_equal(tails[0], tails[1]);
    return RPG_OK;
}

rpg_status data_text_encode(const struct schema *schema, struct buffer *text,
                            const struct slice *originals, size_t count, rpg_error *err)
{
    TRY(buffer_status(text, err));
    if (!schema->encode)
        return RPG_OK;
    struct json_index index = { 0 };
    struct buffer bytes = { 0 };
    rpg_status status = json_parse(&index, buffer_slice(text), err);
    if (status == RPG_OK)
        status = schema->encode(json_root(&index), originals, count, &bytes, err);
    json_index_free(&index);
    buffer_free(text);
    *text = bytes;
    return status;
}

void print_briefly(struct buffer *out, struct json value, size_t most)
{
    size_t start = out->size;
    json_print_compact(out, value);
    if (out->size - start > most) {
        buffer_truncate(out, utf8_start(out->data, start + most));
        buffer_add_text(out, "...");
    }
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
