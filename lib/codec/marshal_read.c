/* Bytes to a graph, as Ruby's r_object reads them. */
#include <stdlib.h>

#include "base/limits.h"
#include "codec/marshal.h"

/* What a link may name, in the order of its numbers. */
struct numbered {
    struct marshal_value *items;
    size_t count;
    size_t capacity;
};

/* After a fault there are no bytes left, so every loop ends and every value is nil. */
struct reader {
    struct marshal *graph;
    const unsigned char *at;
    const unsigned char *end;
    size_t owed; /* Values that the open containers still expect. Each takes a byte or more. */
    int depth;
    struct numbered symbols;
    struct numbered objects;
    rpg_status status;
    const char *fault;
};

static const struct marshal_value nil = { MARSHAL_NIL, 0 };
static const char cut_short[] = "it is cut short";

static struct marshal_value stop(struct reader *reader, rpg_status status, const char *fault)
{
    if (reader->status == RPG_OK) {
        reader->status = reader->graph->failed ? RPG_ERR_NOMEM : status;
        reader->fault = fault;
    }
    reader->at = reader->end;
    return nil;
}

static struct marshal_value damaged(struct reader *reader, const char *fault)
{
    return stop(reader, RPG_ERR_FORMAT, fault);
}

static struct marshal_value no_memory(struct reader *reader)
{
    return stop(reader, RPG_ERR_NOMEM, NULL);
}

static inline int read_byte(struct reader *reader)
{
    if (reader->at < reader->end)
        return *reader->at++;
    damaged(reader, cut_short);
    return 0;
}

static int32_t read_wide_long(struct reader *reader, int size)
{
    int64_t number = 0;
    for (int i = 0; i < abs(size); i++)
        number |= (int64_t)read_byte(reader) << 8 * i;
    if (size < 0)
        number -= INT64_C(1) << 8 * -size;
    if (number >= INT32_MIN && number <= INT32_MAX)
        return (int32_t)number;
    return damaged(reader, "a number is too large for its type").number;
}

static inline int32_t read_long(struct reader *reader)
{
    int first = read_byte(reader);
    if (first > INT8_MAX)
        first -= UINT8_MAX + 1;
    if (first > 4)
        return first - 5;
    if (first < -4)
        return first + 5;
    return first == 0 ? 0 : read_wide_long(reader, first);
}

/* A count of things that take unit bytes each, in bytes. A false one is refused before it can be
 * allocated. */
static size_t read_length(struct reader *reader, size_t unit)
{
    int32_t count = read_long(reader);
    if (count >= 0 && (uint64_t)count * unit + reader->owed <= (size_t)(reader->end - reader->at))
        return (size_t)count * unit;
    damaged(reader, count < 0 ? "a length is negative" : "it is cut short, or a length is false");
    return 0;
}

static struct slice read_bytes(struct reader *reader, size_t unit)
{
    size_t size = read_length(reader, unit);
    reader->at += size;
    return (struct slice){ (const char *)reader->at - size, size };
}

static void give_number(struct reader *reader, struct numbered *list, struct marshal_value value)
{
    if (list->count < list->capacity || ARRAY_ROOM(list))
        list->items[list->count++] = value;
    else
        no_memory(reader);
}

static inline struct marshal_value read_link(struct reader *reader, const struct numbered *list)
{
    int32_t number = read_long(reader);
    if (number < 0 || (size_t)number >= list->count)
        return damaged(reader, "a link leads nowhere");
    return list->items[number];
}

static struct marshal_value read_rest(struct reader *reader, int tag);

static inline struct marshal_value read_value(struct reader *reader)
{
    int tag = read_byte(reader);
    if (tag == ';')
        return read_link(reader, &reader->symbols);
    if (tag == MARSHAL_FIXNUM)
        return (struct marshal_value){ MARSHAL_FIXNUM, read_long(reader) };
    if (tag == MARSHAL_NIL || tag == MARSHAL_TRUE || tag == MARSHAL_FALSE)
        return (struct marshal_value){ (enum marshal_type)tag, 0 };
    if (reader->depth == LIMIT_DEPTH)
        return stop(reader, RPG_ERR_LIMIT, NULL);
    reader->depth++;
    struct marshal_value value = read_rest(reader, tag);
    reader->depth--;
    return value;
}

static const char no_symbol[] = "a name is not a symbol";

static struct marshal_value read_name(struct reader *reader)
{
    struct marshal_value name = read_value(reader);
    return name.type == MARSHAL_SYMBOL ? name : damaged(reader, no_symbol);
}

static struct marshal_run read_run(struct reader *reader, size_t count, bool is_named)
{
    struct marshal_run run = marshal_add_run(reader->graph, count);
    if (run.count != count)
        no_memory(reader);
    reader->owed += run.count;
    for (size_t i = 0; i < run.count; i++) {
        reader->owed--;
        struct marshal_value value = read_value(reader);
        if (is_named && i % 2 == 0 && value.type != MARSHAL_SYMBOL)
            damaged(reader, no_symbol);
        reader->graph->values.items[run.first + i] = value;
    }
    return run;
}

/* Reads the pairs of an I. The usual one, which marks UTF-8, is taken out of the graph again. */
static bool read_pairs(struct reader *reader, struct marshal_run *pairs)
{
    struct marshal *graph = reader->graph;
    *pairs = read_run(reader, read_length(reader, 2), true);
    if (reader->status != RPG_OK || pairs->count != 2 ||
        marshal_at(graph, *pairs, 1).type != MARSHAL_TRUE ||
        !slice_equal(marshal_name(graph, marshal_at(graph, *pairs, 0).number), slice_of("E")))
        return false;
    graph->values.count = pairs->first;
    *pairs = (struct marshal_run){ 0 };
    return true;
}

static struct marshal_value read_symbol(struct reader *reader, bool has_pairs)
{
    struct marshal_value symbol = marshal_intern(reader->graph, read_bytes(reader, 1), has_pairs);
    if (symbol.type != MARSHAL_SYMBOL)
        return no_memory(reader);
    give_number(reader, &reader->symbols, symbol);
    struct marshal_run pairs;
    if (has_pairs && !read_pairs(reader, &pairs))
        return damaged(reader, "a symbol is in an encoding other than UTF-8");
    return symbol;
}

/* The modules that extend an object, and its subclass of a built-in class. Returns the next tag. */
static int read_wrappers(struct reader *reader, int tag, struct marshal_run *out)
{
    enum { MOST_WRAPPERS = 32 };
    struct marshal_value found[2 * MOST_WRAPPERS];
    size_t count = 0;
    for (; (tag == 'e' || tag == 'C') && count < COUNT_OF(found); tag = read_byte(reader)) {
        found[count++] = (struct marshal_value){ MARSHAL_FIXNUM, tag };
        found[count++] = read_name(reader);
    }
    *out = marshal_add_run(reader->graph, count);
    for (size_t i = 0; i < out->count; i++)
        reader->graph->values.items[out->first + i] = found[i];
    return tag;
}

static void read_contents(struct reader *reader, int tag, struct marshal_object *object)
{
    switch (tag) {
    case MARSHAL_BIGNUM:
        object->option = (char)read_byte(reader);
        if (object->option != '+' && object->option != '-')
            damaged(reader, "a bignum has no sign");
        object->bytes = read_bytes(reader, 2);
        break;
    case MARSHAL_REGEXP:
        object->bytes = read_bytes(reader, 1);
        object->option = (char)read_byte(reader);
        break;
    case MARSHAL_STRING:
    case MARSHAL_FLOAT:
    case MARSHAL_CLASS:
    case MARSHAL_MODULE:
    case MARSHAL_OLD_MODULE:
    case MARSHAL_DUMP:
        object->bytes = read_bytes(reader, 1);
        break;
    case MARSHAL_ARRAY:
        object->items = read_run(reader, read_length(reader, 1), false);
        break;
    case MARSHAL_HASH:
    case '}':
        object->items = read_run(reader, read_length(reader, 2) + (tag == '}'), false);
        break;
    case MARSHAL_OBJECT:
    case MARSHAL_STRUCT:
        object->items = read_run(reader, read_length(reader, 2), true);
        break;
    case MARSHAL_USER:
    case MARSHAL_DATA:
        object->items = read_run(reader, 1, false);
        break;
    default:
        damaged(reader, "a value is of no known type");
    }
}

static struct marshal_value read_object(struct reader *reader, int tag, bool has_pairs)
{
    struct marshal_object object = { .bytes = slice_of("") };
    if (tag == 'e' || tag == 'C')
        tag = read_wrappers(reader, tag, &object.wrappers);
    enum marshal_type type = tag == '}' ? MARSHAL_HASH : (enum marshal_type)tag;
    if (marshal_has_name(type))
        object.name = read_name(reader).number;
    struct marshal_value value = marshal_add(reader->graph, type, object);
    if (reader->graph->failed)
        return no_memory(reader);
    if (type != MARSHAL_DUMP)
        give_number(reader, &reader->objects, value);
    read_contents(reader, tag, &object);
    if (has_pairs)
        object.is_utf8 = read_pairs(reader, &object.pairs);
    /* Ruby makes it from its bytes and pairs, so it has no number until then. */
    if (type == MARSHAL_DUMP)
        give_number(reader, &reader->objects, value);
    object.is_linked = marshal_object(reader->graph, value)->is_linked;
    *marshal_object(reader->graph, value) = object;
    return reader->status == RPG_OK ? value : nil;
}

static struct marshal_value read_rest(struct reader *reader, int tag)
{
    if (reader->status != RPG_OK)
        return nil;
    if (tag == '@') {
        struct marshal_value target = read_link(reader, &reader->objects);
        if (reader->status == RPG_OK)
            marshal_object(reader->graph, target)->is_linked = true;
        return target;
    }
    bool has_pairs = tag == 'I';
    if (has_pairs)
        tag = read_byte(reader);
    if (tag == MARSHAL_SYMBOL)
        return read_symbol(reader, has_pairs);
    return read_object(reader, tag, has_pairs);
}

rpg_status marshal_read(struct marshal *graph, struct slice *bytes, struct marshal_value *root,
                        rpg_error *err)
{
    *root = nil;
    if (bytes->size > LIMIT_TEXT)
        return fail(err, RPG_ERR_LIMIT, "larger than the limit of %d MiB", LIMIT_TEXT_MIB);
    if (!marshal_starts(*bytes))
        return fail(err, RPG_ERR_FORMAT, "%s",
                    bytes->size < 2 ? cut_short : "it does not start as Marshal 4.8 does");
    const unsigned char *start = (const unsigned char *)bytes->data;
    struct reader reader = { .graph = graph, .at = start + 2, .end = start + bytes->size };
    *root = read_value(&reader);
    free(reader.symbols.items);
    free(reader.objects.items);
    *bytes = slice_between((const char *)reader.at, (const char *)reader.end);
    if (reader.status == RPG_ERR_NOMEM || graph->failed)
        return fail_memory(err);
    if (reader.status == RPG_ERR_LIMIT)
        return fail(err, RPG_ERR_LIMIT, "nested more than %d levels deep", LIMIT_DEPTH);
    return reader.status == RPG_OK ? RPG_OK : fail(err, RPG_ERR_FORMAT, "%s", reader.fault);
}
