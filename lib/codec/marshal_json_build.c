/* JSON to a graph. */
#include <math.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "codec/marshal_json.h"

/* An "@c" and its object, or an "@r" and where it stands among the graph's values. */
struct link {
    int id;
    struct marshal_value object;
    size_t place;
};

struct links {
    struct link *items;
    size_t count;
    size_t capacity;
};

struct builder {
    struct marshal *graph;
    const struct marshal_dialect *dialect;
    struct arena *arena;
    struct json root;
    struct links ids;
    struct links references;
    const char *fault;
};

/* The members of a JSON object that say how it is stored. */
struct markers {
    struct json name;
    struct json id;
    struct json reference;
    struct json wrapped;
    struct json type;
    struct json bytes;
    struct json fallback;
    struct json keys;
    struct json option;
    struct json pairs;
    struct json utf8;
    struct json wrappers;
    size_t other_count;
};

static const struct marshal_value nil = { MARSHAL_NIL, 0 };

static struct marshal_value object_to(struct builder *builder, const char *fault)
{
    if (!builder->fault)
        builder->fault = fault;
    return nil;
}

static struct markers find_markers(struct builder *builder, struct json object)
{
    struct markers found = { .other_count = 0 };
    const struct {
        const char *key;
        struct json *value;
    } rows[] = {
        { "@", &found.name },
        { "@c", &found.id },
        { "@r", &found.reference },
        { "@a", &found.wrapped },
        { MARSHAL_KEY_TYPE, &found.type },
        { MARSHAL_KEY_UTF8, &found.utf8 },
        { MARSHAL_KEY_BYTES, &found.bytes },
        { MARSHAL_KEY_DEFAULT, &found.fallback },
        { MARSHAL_KEY_KEYS, &found.keys },
        { MARSHAL_KEY_OPTION, &found.option },
        { MARSHAL_KEY_PAIRS, &found.pairs },
        { MARSHAL_KEY_WRAPPERS, &found.wrappers },
    };
    JSON_EACH (member, object) {
        struct slice key = json_key(member);
        if (!ruby_key_is_reserved(key)) {
            found.other_count++;
            continue;
        }
        size_t row = 0;
        while (row < COUNT_OF(rows) && !slice_equal(key, slice_of(rows[row].key)))
            row++;
        if (row < COUNT_OF(rows))
            *rows[row].value = member;
        else
            object_to(builder, "a key that starts with @ruby is unknown");
    }
    return found;
}

static void add_link(struct builder *builder, struct links *links, struct link link)
{
    if (ARRAY_ROOM(links))
        links->items[links->count++] = link;
    else
        builder->graph->failed = true;
}

static struct slice text_of(struct builder *builder, struct json string)
{
    if (!json_is(string, JSON_STRING))
        object_to(builder, "a name or a class's bytes are not text");
    return marshal_text_bytes(json_spelling(string), builder->arena);
}

static struct slice key_of(struct builder *builder, struct json member)
{
    struct slice key = json_key(member);
    if (member.span->size & JSON_SPAN_ESCAPED)
        key = marshal_text_bytes(key, builder->arena);
    return slice_starts(key, "@@") ? (struct slice){ key.data + 1, key.size - 1 } : key;
}

static struct marshal_value symbol_of(struct builder *builder, struct slice name)
{
    size_t known = builder->graph->symbols.count;
    struct marshal_value symbol = marshal_intern(builder->graph, name, false);
    if (builder->graph->symbols.count > known && !utf8_is_ascii(name))
        builder->graph->symbols.items[known].is_utf8 = builder->dialect->marks_text;
    return symbol;
}

static struct marshal_value string_of(struct builder *builder, struct slice bytes)
{
    struct marshal_object string = { .bytes = bytes, .is_utf8 = builder->dialect->marks_text };
    return marshal_add(builder->graph, MARSHAL_STRING, string);
}

static struct slice keep(struct builder *builder, const void *bytes, size_t size)
{
    const char *copy = arena_copy(builder->arena, bytes, size, 1);
    return copy ? (struct slice){ copy, size } : slice_of("");
}

static struct slice bytes_of_hex(struct builder *builder, struct json string)
{
    /* Each digit's value, counted from 1. */
    static const unsigned char values[UINT8_MAX + 1] = {
        ['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, ['a'] = 11, 12, 13, 14, 15, 16,
    };
    struct slice hex = text_of(builder, string);
    char *bytes = arena_alloc(builder->arena, hex.size / 2, 1);
    bool is_valid = hex.size % 2 == 0;
    for (size_t i = 0; bytes && i < hex.size / 2; i++) {
        int high = values[(unsigned char)hex.data[2 * i]];
        int low = values[(unsigned char)hex.data[2 * i + 1]];
        is_valid &= high > 0 && low > 0;
        bytes[i] = (char)((high - 1) * 16 + low - 1);
    }
    if (!is_valid)
        object_to(builder, "a class's bytes are not in hexadecimal");
    return bytes ? (struct slice){ bytes, hex.size / 2 } : slice_of("");
}

/* With the sign of -0 kept. NaN for any other value. */
static double signed_number(struct json json)
{
    double number = json_number(json, NAN);
    return number == 0 && slice_starts(json_source(json), "-") ? -0.0 : number;
}

static struct slice bytes_of_channels(struct builder *builder, struct json list)
{
    unsigned char bytes[COLOR_PARTS * sizeof(double)];
    for (size_t i = 0; i < COLOR_PARTS; i++) {
        double channel = signed_number(json_at(list, i));
        if (isnan(channel) || json_count(list) != COLOR_PARTS)
            object_to(builder, "a Tone or Color is not four numbers");
        uint64_t bits;
        memcpy(&bits, &channel, sizeof bits);
        for (size_t byte = 0; byte < sizeof bits; byte++)
            bytes[i * sizeof bits + byte] = (unsigned char)(bits >> 8 * byte);
    }
    return keep(builder, bytes, sizeof bytes);
}

static struct marshal_value build_float(struct builder *builder, struct json json)
{
    return marshal_add_float(builder->graph, builder->arena, signed_number(json));
}

static struct marshal_value build_number(struct builder *builder, struct json json)
{
    int plain;
    if (json_plain_int(json, &plain))
        return (struct marshal_value){ MARSHAL_FIXNUM, plain };
    struct slice digits = json_source(json);
    double number = json_number(json, NAN);
    if (strspn(digits.data, "-0123456789") < digits.size)
        return build_float(builder, json);
    if (number >= MARSHAL_FIXNUM_MIN && number <= MARSHAL_FIXNUM_MAX)
        return (struct marshal_value){ MARSHAL_FIXNUM, (int32_t)number };
    if (!(fabs(number) <= NUMBER_MAX_EXACT))
        return object_to(builder, "a whole number is too large to be stored exactly");
    return marshal_add_bignum(builder->graph, builder->arena, number);
}

/* The stored bytes count only while they agree with the number beside them. */
static struct marshal_value build_spelt_number(struct builder *builder, enum marshal_type type,
                                               const struct markers *markers)
{
    bool is_spelt = json_exists(markers->bytes);
    struct marshal_object object = { .bytes = is_spelt ? bytes_of_hex(builder, markers->bytes)
                                                       : slice_of("") };
    double shown = json_number(markers->wrapped, NAN);
    object.option = (char)json_int(markers->option, 0);
    double stored =
        type == MARSHAL_FLOAT ? marshal_float_value(object.bytes) : marshal_bignum_value(&object);
    bool is_whole = type == MARSHAL_FLOAT || object.bytes.size % 2 == 0;
    if (is_spelt && is_whole && (stored == shown || (!isfinite(stored) && isnan(shown))))
        return marshal_add(builder->graph, type, object);
    if (isnan(shown))
        return object_to(builder, "a float or bignum is not a number");
    return type == MARSHAL_FLOAT ? build_float(builder, markers->wrapped)
                                 : build_number(builder, markers->wrapped);
}

static void build_into(struct builder *builder, size_t place, struct json json);

static void put(struct builder *builder, size_t place, struct marshal_value value)
{
    builder->graph->values.items[place] = value;
}

static struct marshal_run build_list(struct builder *builder, struct json list)
{
    struct marshal_run run = marshal_add_run(builder->graph, json_count(list));
    struct json member = json_first(list);
    for (size_t i = 0; i < run.count; i++, member = json_next(member))
        build_into(builder, run.first + i, member);
    return run;
}

static struct marshal_value key_by_spelling(struct builder *builder, struct slice key,
                                            bool among_strings)
{
    int32_t numbers[2];
    struct slice text;
    if (among_strings)
        return string_of(builder, key);
    if (marshal_key_is_fixnum(key, numbers))
        return (struct marshal_value){ MARSHAL_FIXNUM, numbers[0] };
    if (!marshal_key_is_triple(key, numbers, &text))
        return symbol_of(builder, key);
    struct marshal_object triple = { .items = marshal_add_run(builder->graph, 3) };
    for (size_t i = 0; i < triple.items.count; i++)
        put(builder, triple.items.first + i,
            i < 2 ? (struct marshal_value){ MARSHAL_FIXNUM, numbers[i] }
                  : string_of(builder, text));
    return marshal_add(builder->graph, MARSHAL_ARRAY, triple);
}

/* The listed keys are in the order of the members, but some of those may have come or gone. */
static size_t find_listed(struct json *listed, size_t *position, struct json member)
{
    size_t at = *position;
    for (struct json key = *listed; json_exists(key); key = json_next(key), at++) {
        if (slice_equal(json_key(key), json_key(member))) {
            *listed = json_next(key);
            *position = at + 1;
            return at;
        }
    }
    return SIZE_MAX;
}

/* Makes one place the same as another, even if that is a reference that is still to be resolved. */
static void copy_later(struct builder *builder, size_t place, size_t from)
{
    struct link copy = { .object = { MARSHAL_FIXNUM, (int32_t)from }, .place = place };
    put(builder, place, nil);
    add_link(builder, &builder->references, copy);
}

static struct marshal_run build_hash(struct builder *builder, struct json json,
                                     const struct markers *markers)
{
    /* All are built, since one whose member has gone may hold what others link to. */
    struct marshal_run keys = build_list(builder, markers->keys);
    bool among_strings =
        keys.count > 0 && marshal_at(builder->graph, keys, 0).type == MARSHAL_STRING;
    bool has_default = json_exists(markers->fallback);
    struct marshal_run run =
        marshal_add_run(builder->graph, 2 * markers->other_count + has_default);
    if (builder->graph->failed)
        return run;
    struct json listed = json_first(markers->keys);
    size_t position = 0;
    size_t place = run.first;
    JSON_EACH (member, json) {
        if (ruby_key_is_reserved(json_key(member)))
            continue;
        size_t at = find_listed(&listed, &position, member);
        if (at != SIZE_MAX)
            copy_later(builder, place++, keys.first + at);
        else
            put(builder, place++, key_by_spelling(builder, key_of(builder, member), among_strings));
        build_into(builder, place++, member);
    }
    if (has_default)
        build_into(builder, place, markers->fallback);
    return run;
}

static struct marshal_run build_fields(struct builder *builder, struct json json, size_t count)
{
    struct marshal_run run = marshal_add_run(builder->graph, 2 * count);
    size_t place = run.first;
    JSON_EACH (member, json) {
        if (run.count == 0 || ruby_key_is_reserved(json_key(member)))
            continue;
        put(builder, place++, symbol_of(builder, key_of(builder, member)));
        build_into(builder, place++, member);
    }
    return run;
}

static enum marshal_type type_of(struct builder *builder, struct json json,
                                 const struct markers *markers)
{
    if (json.span == builder->root.span)
        return MARSHAL_HASH;
    if (!json_exists(markers->type))
        return json_exists(markers->name) ? MARSHAL_OBJECT : MARSHAL_HASH;
    for (const struct marshal_type_name *row = marshal_type_names; row->name; row++)
        if (slice_equal(json_spelling(markers->type), slice_of(row->name)))
            return row->type;
    return object_to(builder, "a type under @ruby is unknown").type;
}

static struct marshal_value build_value(struct builder *builder, struct json json);

static struct marshal_value build_contents(struct builder *builder, struct json json,
                                           const struct markers *markers)
{
    enum marshal_type type = type_of(builder, json, markers);
    struct marshal_object object = { .bytes = slice_of("") };
    if (marshal_has_name(type))
        object.name = symbol_of(builder, text_of(builder, markers->name)).number;
    switch (type) {
    case MARSHAL_HASH:
        if (json_exists(markers->wrapped) && json.span != builder->root.span)
            return build_value(builder, markers->wrapped);
        object.items = build_hash(builder, json, markers);
        break;
    case MARSHAL_OBJECT:
    case MARSHAL_STRUCT:
        object.items = build_fields(builder, json, markers->other_count);
        break;
    case MARSHAL_USER:
    case MARSHAL_DATA:
        object.items = marshal_add_run(builder->graph, 1);
        if (object.items.count > 0)
            build_into(builder, object.items.first, json_get(json, MARSHAL_KEY_DUMP));
        break;
    case MARSHAL_DUMP:
        object.bytes = json_exists(markers->wrapped)
                           ? bytes_of_channels(builder, markers->wrapped)
                           : bytes_of_hex(builder, json_get(json, MARSHAL_KEY_DUMP));
        break;
    case MARSHAL_FLOAT:
    case MARSHAL_BIGNUM:
        return build_spelt_number(builder, type, markers);
    case MARSHAL_SYMBOL:
        return symbol_of(builder, text_of(builder, markers->wrapped));
    case MARSHAL_NIL:
        return nil;
    default:
        object.bytes = text_of(builder, markers->wrapped);
        object.option = (char)json_int(markers->option, 0);
    }
    return marshal_add(builder->graph, type, object);
}

/* A list of pairs, in each of which one side must be a symbol. */
static struct marshal_run build_pairs(struct builder *builder, struct json list, size_t named_side)
{
    struct marshal_run run = build_list(builder, list);
    bool is_valid = run.count % 2 == 0;
    for (size_t i = named_side; i < run.count; i += 2)
        is_valid &= marshal_at(builder->graph, run, i).type == MARSHAL_SYMBOL;
    if (!is_valid)
        object_to(builder, "a list of names and values is out of step");
    return run;
}

static void attach(struct builder *builder, struct marshal_value value,
                   const struct markers *markers)
{
    struct marshal_run pairs = build_pairs(builder, markers->pairs, 0);
    struct marshal_run wrappers = build_pairs(builder, markers->wrappers, 1);
    for (size_t i = 0; i < wrappers.count; i += 2) {
        bool is_subclass = slice_starts(json_spelling(json_at(markers->wrappers, i)), "C");
        put(builder, wrappers.first + i,
            (struct marshal_value){ MARSHAL_FIXNUM, is_subclass ? 'C' : 'e' });
    }
    struct marshal_object *object = marshal_object(builder->graph, value);
    object->pairs = pairs;
    object->wrappers = wrappers;
    if (json_exists(markers->utf8))
        object->is_utf8 = json_truthy(markers->utf8);
}

static struct marshal_value build_marked(struct builder *builder, struct json json)
{
    struct markers markers = find_markers(builder, json);
    if (json_exists(markers.reference))
        return object_to(builder, "an @r has other keys beside it");
    struct marshal_value value = build_contents(builder, json, &markers);
    if (marshal_is_object(value))
        attach(builder, value, &markers);
    if (json_exists(markers.id))
        add_link(builder, &builder->ids, (struct link){ json_int(markers.id, 0), value, 0 });
    return value;
}

static struct marshal_value build_value(struct builder *builder, struct json json)
{
    switch (json_type(json)) {
    case JSON_NUMBER:
        return build_number(builder, json);
    case JSON_BOOL:
        return (struct marshal_value){ json_truthy(json) ? MARSHAL_TRUE : MARSHAL_FALSE, 0 };
    case JSON_STRING:
        return string_of(builder, text_of(builder, json));
    case JSON_ARRAY:
        return marshal_add(builder->graph, MARSHAL_ARRAY,
                           (struct marshal_object){ .items = build_list(builder, json) });
    case JSON_OBJECT:
        return build_marked(builder, json);
    default:
        return nil;
    }
}

static void build_into(struct builder *builder, size_t place, struct json json)
{
    bool is_reference = json_extent(json) == 2 && json_key_is(json_first(json), "@r");
    put(builder, place, is_reference ? nil : build_value(builder, json));
    if (is_reference)
        add_link(builder, &builder->references,
                 (struct link){ json_int(json_first(json), 0), nil, place });
}

static int by_id(const void *first, const void *second)
{
    return COMPARE(((const struct link *)first)->id, ((const struct link *)second)->id);
}

static void resolve_references(struct builder *builder)
{
    struct links *ids = &builder->ids;
    if (ids->count > 0)
        qsort(ids->items, ids->count, sizeof *ids->items, by_id);
    for (size_t i = 1; i < ids->count; i++)
        if (ids->items[i].id == ids->items[i - 1].id)
            object_to(builder, "an @c is used twice");
    for (size_t i = 0; i < builder->references.count; i++) {
        const struct link *reference = &builder->references.items[i];
        if (reference->object.type == MARSHAL_FIXNUM) {
            put(builder, reference->place, builder->graph->values.items[reference->object.number]);
            continue;
        }
        const struct link *id =
            ids->count > 0 ? bsearch(reference, ids->items, ids->count, sizeof *id, by_id) : NULL;
        put(builder, reference->place, id ? id->object : object_to(builder, "an @r names no @c"));
    }
}

rpg_status marshal_json_build(struct marshal *graph, struct json json,
                              const struct marshal_dialect *dialect, struct arena *arena,
                              struct marshal_value *root, rpg_error *err)
{
    struct builder builder = { .graph = graph, .dialect = dialect, .arena = arena, .root = json };
    *root = build_marked(&builder, json);
    if (!graph->failed)
        resolve_references(&builder);
    free(builder.ids.items);
    free(builder.references.items);
    if (graph->failed || arena->failed)
        return fail_memory(err);
    if (builder.fault)
        return fail(err, RPG_ERR_FORMAT, "Ruby cannot store this: %s", builder.fault);
    return RPG_OK;
}
