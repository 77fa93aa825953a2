/* A graph to bytes, as Ruby's w_object writes them. */
#include <stdlib.h>

#include "base/limits.h"
#include "codec/marshal.h"

/* The link number of each symbol or object that has been written, counted from 1. */
struct numbering {
    int32_t *numbers;
    int32_t count;
};

struct writer {
    const struct marshal *graph;
    struct buffer *out;
    struct numbering symbols;
    struct numbering objects;
    int32_t encoding_symbol; /* :E, which the graph need not have. */
    int depth;
    bool is_too_deep;
};

/* A tag, unless it is 0, and a long in its shortest form. */
static void write_long(struct writer *writer, char tag, int32_t number)
{
    char bytes[6] = { tag };
    char *first = bytes + (tag != 0);
    char *end = first + 1;
    if (number > -124 && number < 123) {
        *first = (char)(number + 5 * COMPARE(number, 0));
    } else {
        uint32_t sign = number < 0 ? UINT32_MAX : 0;
        for (uint32_t rest = (uint32_t)number ^ sign; rest != 0; rest >>= 8)
            *end++ = (char)(rest ^ sign);
        int size = (int)(end - first - 1);
        *first = (char)(number < 0 ? -size : size);
    }
    buffer_add(writer->out, slice_between(bytes, end));
}

static void write_bytes(struct writer *writer, char tag, struct slice bytes, size_t unit)
{
    write_long(writer, tag, (int32_t)(bytes.size / unit));
    buffer_add(writer->out, bytes);
}

static void write_symbol(struct writer *writer, int32_t index);

static void write_utf8_mark(struct writer *writer)
{
    write_long(writer, 0, 1);
    write_symbol(writer, writer->encoding_symbol);
    buffer_add_char(writer->out, MARSHAL_TRUE);
}

static void write_symbol(struct writer *writer, int32_t index)
{
    int32_t *number = &writer->symbols.numbers[index];
    if (*number > 0) {
        write_long(writer, ';', *number - 1);
        return;
    }
    *number = ++writer->symbols.count;
    struct marshal_symbol symbol = { slice_of("E"), false };
    if (index != writer->encoding_symbol)
        symbol = writer->graph->symbols.items[index];
    if (symbol.is_utf8)
        buffer_add_char(writer->out, 'I');
    write_bytes(writer, MARSHAL_SYMBOL, symbol.name, 1);
    if (symbol.is_utf8)
        write_utf8_mark(writer);
}

static void write_value(struct writer *writer, struct marshal_value value);

static void write_run(struct writer *writer, struct marshal_run run)
{
    for (size_t i = 0; i < run.count; i++)
        write_value(writer, marshal_at(writer->graph, run, i));
}

static void write_contents(struct writer *writer, enum marshal_type type,
                           const struct marshal_object *object)
{
    int32_t count = (int32_t)object->items.count;
    switch (type) {
    case MARSHAL_BIGNUM:
        write_bytes(writer, object->option == '-' ? '-' : '+', object->bytes, 2);
        break;
    case MARSHAL_REGEXP:
        write_bytes(writer, 0, object->bytes, 1);
        buffer_add_char(writer->out, object->option);
        break;
    case MARSHAL_ARRAY:
        write_long(writer, 0, count);
        break;
    case MARSHAL_HASH:
    case MARSHAL_OBJECT:
    case MARSHAL_STRUCT:
        write_long(writer, 0, count / 2);
        break;
    case MARSHAL_USER:
    case MARSHAL_DATA:
        break;
    default:
        write_bytes(writer, 0, object->bytes, 1);
    }
    write_run(writer, object->items);
}

static void write_object(struct writer *writer, struct marshal_value value)
{
    const struct marshal *graph = writer->graph;
    const struct marshal_object *object = marshal_object(graph, value);
    int32_t *number = &writer->objects.numbers[value.number];
    if (value.type != MARSHAL_DUMP)
        *number = ++writer->objects.count;
    if (object->is_utf8 || object->pairs.count > 0)
        buffer_add_char(writer->out, 'I');
    for (size_t i = 0; i < object->wrappers.count; i += 2) {
        buffer_add_char(writer->out, (char)marshal_at(graph, object->wrappers, i).number);
        write_symbol(writer, marshal_at(graph, object->wrappers, i + 1).number);
    }
    bool has_default = value.type == MARSHAL_HASH && object->items.count % 2 != 0;
    buffer_add_char(writer->out, (char)(has_default ? '}' : value.type));
    if (marshal_has_name(value.type))
        write_symbol(writer, object->name);
    write_contents(writer, value.type, object);
    if (object->is_utf8) {
        write_utf8_mark(writer);
    } else if (object->pairs.count > 0) {
        write_long(writer, 0, (int32_t)(object->pairs.count / 2));
        write_run(writer, object->pairs);
    }
    if (value.type == MARSHAL_DUMP)
        *number = ++writer->objects.count;
}

static void write_value(struct writer *writer, struct marshal_value value)
{
    if (value.type == MARSHAL_SYMBOL) {
        write_symbol(writer, value.number);
    } else if (value.type == MARSHAL_FIXNUM) {
        write_long(writer, MARSHAL_FIXNUM, value.number);
    } else if (!marshal_is_object(value)) {
        buffer_add_char(writer->out, (char)value.type);
    } else if (writer->objects.numbers[value.number] > 0) {
        write_long(writer, '@', writer->objects.numbers[value.number] - 1);
    } else if (writer->depth == LIMIT_DEPTH || writer->is_too_deep) {
        writer->is_too_deep = true;
    } else {
        writer->depth++;
        write_object(writer, value);
        writer->depth--;
    }
}

rpg_status marshal_write(const struct marshal *graph, struct marshal_value root,
                         struct buffer *bytes, rpg_error *err)
{
    size_t symbol_count = graph->symbols.count + 1;
    int32_t *numbers = calloc(symbol_count + graph->objects.count, sizeof *numbers);
    if (!numbers || graph->failed) {
        free(numbers);
        return fail_memory(err);
    }
    struct writer writer = {
        .graph = graph,
        .out = bytes,
        .symbols.numbers = numbers,
        .objects.numbers = numbers + symbol_count,
    };
    while ((size_t)writer.encoding_symbol < graph->symbols.count &&
           !slice_equal(marshal_name(graph, writer.encoding_symbol), slice_of("E")))
        writer.encoding_symbol++;
    buffer_add_text(bytes, "\4\10");
    write_value(&writer, root);
    free(numbers);
    if (writer.is_too_deep)
        return fail(err, RPG_ERR_LIMIT, "nested more than %d levels deep", LIMIT_DEPTH);
    return buffer_status(bytes, err);
}
