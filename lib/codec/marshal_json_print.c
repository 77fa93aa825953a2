/* A graph to JSON. */
#include <math.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "codec/codec.h"
#include "codec/marshal_json.h"

struct printer {
    const struct marshal *graph;
    const struct marshal_dialect *dialect;
    struct buffer *out;
    bool *printed; /* By object. */
    struct printed_key {
        uint32_t start;
        uint32_t size;
    } * keys; /* By symbol: where it first stands in the text as a key, with its colon. */
    struct marshal_value root;
    struct buffer key;
    int depth;
    bool is_too_deep;
};

static void print_value(struct printer *printer, struct marshal_value value);

static void print_whole(struct buffer *out, double number)
{
    if (number >= 0 && number <= 9)
        buffer_add_char(out, (char)('0' + (int)number));
    else
        buffer_add_text(out, number_text(number).text);
}

/* With a point or an exponent, by which it is known for a float. */
static void print_float(struct buffer *out, double number)
{
    struct number_text text = number_text(number);
    if (number == 0 && signbit(number))
        buffer_add_char(out, '-');
    buffer_add_text(out, text.text);
    if (isfinite(number) && !strpbrk(text.text, ".e"))
        buffer_add_text(out, ".0");
}

static void print_hex(struct buffer *out, struct slice bytes)
{
    char *at = buffer_reserve(out, 2 * bytes.size + 2);
    if (at)
        buffer_commit(out, (size_t)(marshal_put_hex(at, bytes) - at));
}

static void print_comma(struct buffer *out)
{
    if (out->size > 0 && out->data[out->size - 1] != '{' && out->data[out->size - 1] != '[')
        buffer_add_char(out, ',');
}

static void print_marker(struct buffer *out, const char *key)
{
    print_comma(out);
    buffer_add_char(out, '"');
    buffer_add_text(out, key);
    buffer_add_text(out, "\":");
}

static void print_type(struct buffer *out, enum marshal_type type)
{
    for (const struct marshal_type_name *row = marshal_type_names; row->name; row++) {
        if (row->type == type) {
            print_marker(out, MARSHAL_KEY_TYPE);
            marshal_print_text(out, slice_of(row->name));
        }
    }
}

static void print_list(struct printer *printer, struct marshal_run run)
{
    buffer_add_char(printer->out, '[');
    for (size_t i = 0; i < run.count; i++) {
        print_comma(printer->out);
        print_value(printer, marshal_at(printer->graph, run, i));
    }
    buffer_add_char(printer->out, ']');
}

/* A key that could be taken for a marker gets a second @. */
static void print_key(struct buffer *out, struct slice key)
{
    if (ruby_key_is_reserved(key) || slice_starts(key, "@@")) {
        struct buffer escaped = { 0 };
        buffer_add_char(&escaped, '@');
        buffer_add(&escaped, key);
        marshal_print_text(out, buffer_slice(&escaped));
        out->failed |= escaped.failed;
        buffer_free(&escaped);
    } else {
        marshal_print_text(out, key);
    }
    buffer_add_char(out, ':');
}

/* A longer key is known by its position, so that links to it cannot multiply the text. */
enum { LONGEST_SPELT_KEY = 256, MOST_KEY_PARTS = 8 };

static bool spell_scalar(const struct marshal *graph, struct marshal_value key, struct buffer *out)
{
    struct slice text;
    if (key.type == MARSHAL_FIXNUM) {
        print_whole(out, key.number);
        return true;
    }
    if (key.type == MARSHAL_SYMBOL)
        text = marshal_name(graph, key.number);
    else if (key.type == MARSHAL_STRING || key.type == MARSHAL_CLASS)
        text = marshal_object(graph, key)->bytes;
    else
        return false;
    if (text.size <= LONGEST_SPELT_KEY)
        buffer_add(out, text);
    return text.size <= LONGEST_SPELT_KEY;
}

/* "7", "system" or "12,3,A"; for any other key, "#" and its position. */
static struct slice spell_key(struct printer *printer, struct marshal_value key, size_t position)
{
    const struct marshal *graph = printer->graph;
    struct buffer *out = &printer->key;
    buffer_truncate(out, 0);
    bool is_spelt = spell_scalar(graph, key, out);
    if (key.type == MARSHAL_ARRAY) {
        struct marshal_run parts = marshal_object(graph, key)->items;
        is_spelt = parts.count <= MOST_KEY_PARTS;
        for (size_t i = 0; is_spelt && i < parts.count; i++) {
            buffer_add_text(out, i > 0 ? "," : "");
            is_spelt = spell_scalar(graph, marshal_at(graph, parts, i), out);
        }
    }
    if (!is_spelt) {
        buffer_truncate(out, 0);
        buffer_printf(out, "#%zu", position);
    }
    return buffer_slice(out);
}

/* Whether building would give this key back from its spelling alone. */
static bool spelling_tells(const struct marshal *graph, struct marshal_value key)
{
    if (key.type == MARSHAL_FIXNUM)
        return key.number >= MARSHAL_FIXNUM_MIN && key.number <= MARSHAL_FIXNUM_MAX;
    if (key.type != MARSHAL_SYMBOL)
        return false;
    struct slice name = marshal_name(graph, key.number);
    struct slice rest;
    int32_t numbers[2];
    return name.size <= LONGEST_SPELT_KEY && utf8_is_ascii(name) &&
           !marshal_key_is_fixnum(name, numbers) && !marshal_key_is_triple(name, numbers, &rest);
}

/* Each key's spelling, and the key itself (at 0) or its value (at 1). */
static void print_entries(struct printer *printer, struct marshal_run items, size_t part)
{
    for (size_t i = 0; i + 1 < items.count; i += 2) {
        print_comma(printer->out);
        print_key(printer->out, spell_key(printer, marshal_at(printer->graph, items, i), i / 2));
        print_value(printer, marshal_at(printer->graph, items, i + part));
    }
}

static void print_hash(struct printer *printer, struct marshal_run items)
{
    print_entries(printer, items, 1);
    bool lists_keys = false;
    for (size_t i = 0; i + 1 < items.count; i += 2)
        lists_keys |= !spelling_tells(printer->graph, marshal_at(printer->graph, items, i));
    if (lists_keys) {
        print_marker(printer->out, MARSHAL_KEY_KEYS);
        buffer_add_char(printer->out, '{');
        print_entries(printer, items, 0);
        buffer_add_char(printer->out, '}');
    }
    if (items.count % 2 != 0) {
        print_marker(printer->out, MARSHAL_KEY_DEFAULT);
        print_value(printer, marshal_at(printer->graph, items, items.count - 1));
    }
}

static void print_field_name(struct printer *printer, int32_t symbol)
{
    struct buffer *out = printer->out;
    struct printed_key *key = &printer->keys[symbol];
    buffer_add_char(out, ',');
    if (key->size == 0) {
        key->start = (uint32_t)out->size;
        print_key(out, marshal_name(printer->graph, symbol));
        key->size = (uint32_t)out->size - key->start;
        return;
    }
    char *room = buffer_reserve(out, key->size);
    if (room) {
        memcpy(room, room - out->size + key->start, key->size);
        buffer_commit(out, key->size);
    }
}

static void print_fields(struct printer *printer, struct marshal_run items)
{
    const struct marshal *graph = printer->graph;
    for (size_t i = 0; i < items.count; i += 2) {
        print_field_name(printer, marshal_at(graph, items, i).number);
        print_value(printer, marshal_at(graph, items, i + 1));
    }
}

/* A Tone or a Color whose numbers JSON can hold. */
static bool read_channels(const struct marshal *graph, const struct marshal_object *dump,
                          double channels[COLOR_PARTS])
{
    bool is_plain = marshal_color_read(marshal_name(graph, dump->name), dump->bytes, channels);
    for (size_t i = 0; is_plain && i < COLOR_PARTS; i++)
        is_plain = isfinite(channels[i]);
    return is_plain;
}

static void print_named(struct printer *printer, enum marshal_type type,
                        const struct marshal_object *object)
{
    struct buffer *out = printer->out;
    double channels[COLOR_PARTS];
    bool has_channels = type == MARSHAL_DUMP && read_channels(printer->graph, object, channels);
    if (has_channels) {
        print_marker(out, "@a");
        buffer_add_char(out, '[');
        for (size_t i = 0; i < COLOR_PARTS; i++) {
            print_comma(out);
            print_float(out, channels[i]);
        }
        buffer_add_char(out, ']');
    }
    print_marker(out, "@");
    marshal_print_text(out, marshal_name(printer->graph, object->name));
    if (type == MARSHAL_OBJECT || type == MARSHAL_STRUCT) {
        print_fields(printer, object->items);
    } else if (!has_channels) {
        print_marker(out, MARSHAL_KEY_DUMP);
        if (type == MARSHAL_DUMP)
            print_hex(out, object->bytes);
        else
            print_value(printer, marshal_at(printer->graph, object->items, 0));
    }
}

/* Whether JSON's own type, and a number's digits, say all that there is to say. */
static bool has_usual_form(enum marshal_type type, const struct marshal_object *object)
{
    struct slice bytes = object->bytes;
    if (type == MARSHAL_FLOAT) {
        double number = marshal_float_value(bytes);
        struct marshal_float usual = marshal_float_of(number);
        return isfinite(number) && slice_equal(bytes, (struct slice){ usual.bytes, usual.size });
    }
    if (type == MARSHAL_BIGNUM) {
        double number = marshal_bignum_value(object);
        return (number < MARSHAL_FIXNUM_MIN || number > MARSHAL_FIXNUM_MAX) &&
               fabs(number) <= NUMBER_MAX_EXACT &&
               (bytes.data[bytes.size - 1] || bytes.data[bytes.size - 2]);
    }
    return type == MARSHAL_STRING || type == MARSHAL_ARRAY || type == MARSHAL_HASH ||
           type == MARSHAL_OBJECT;
}

static void print_bare(struct printer *printer, enum marshal_type type,
                       const struct marshal_object *object)
{
    if (type == MARSHAL_ARRAY)
        print_list(printer, object->items);
    else if (type == MARSHAL_FLOAT)
        print_float(printer->out, marshal_float_value(object->bytes));
    else if (type == MARSHAL_BIGNUM)
        print_whole(printer->out, marshal_bignum_value(object));
    else
        marshal_print_text(printer->out, object->bytes);
}

static void print_unusual_form(struct buffer *out, enum marshal_type type,
                               const struct marshal_object *object)
{
    print_type(out, type);
    if (type == MARSHAL_FLOAT || type == MARSHAL_BIGNUM) {
        print_marker(out, MARSHAL_KEY_BYTES);
        print_hex(out, object->bytes);
    }
    if (object->option != 0) {
        print_marker(out, MARSHAL_KEY_OPTION);
        print_whole(out, (unsigned char)object->option);
    }
}

static void print_attachments(struct printer *printer, const struct marshal_object *object)
{
    if (object->pairs.count > 0) {
        print_marker(printer->out, MARSHAL_KEY_PAIRS);
        print_list(printer, object->pairs);
    }
    if (object->wrappers.count == 0)
        return;
    print_marker(printer->out, MARSHAL_KEY_WRAPPERS);
    buffer_add_char(printer->out, '[');
    for (size_t i = 0; i < object->wrappers.count; i += 2) {
        print_comma(printer->out);
        buffer_printf(printer->out, "\"%c\",",
                      marshal_at(printer->graph, object->wrappers, i).number);
        print_value(printer, marshal_at(printer->graph, object->wrappers, i + 1));
    }
    buffer_add_char(printer->out, ']');
}

static void print_object(struct printer *printer, struct marshal_value value)
{
    struct buffer *out = printer->out;
    const struct marshal_object *object = marshal_object(printer->graph, value);
    bool is_keyed = value.type == MARSHAL_HASH || marshal_has_name(value.type);
    bool is_usual = has_usual_form(value.type, object);
    bool usual_utf8 = value.type == MARSHAL_STRING && printer->dialect->marks_text;
    /* jq and JavaScript would write 100.0 as 100, which divides differently in Ruby. */
    bool looks_whole =
        value.type == MARSHAL_FLOAT && is_usual && fmod(marshal_float_value(object->bytes), 1) == 0;
    if (!is_keyed && is_usual && !looks_whole && !object->is_linked &&
        object->is_utf8 == usual_utf8 && object->pairs.count == 0 && object->wrappers.count == 0) {
        print_bare(printer, value.type, object);
        return;
    }
    buffer_add_char(out, '{');
    if (value.number == printer->root.number) {
        print_marker(out, MARSHAL_KEY_TYPE);
        marshal_print_text(out, slice_of(printer->dialect->name));
    }
    if (value.type == MARSHAL_HASH) {
        print_hash(printer, object->items);
    } else if (is_keyed) {
        print_named(printer, value.type, object);
    } else {
        print_marker(out, "@a");
        print_bare(printer, value.type, object);
    }
    if (!is_usual)
        print_unusual_form(out, value.type, object);
    else if (looks_whole)
        print_type(out, value.type);
    if (object->is_utf8 != usual_utf8) {
        print_marker(out, MARSHAL_KEY_UTF8);
        buffer_add_text(out, object->is_utf8 ? "true" : "false");
    }
    print_attachments(printer, object);
    if (object->is_linked) {
        print_marker(out, "@c");
        print_whole(out, value.number + 1);
    }
    buffer_add_char(out, '}');
}

static void print_symbol(struct printer *printer, int32_t symbol)
{
    buffer_add_text(printer->out, "{\"@a\":");
    marshal_print_text(printer->out, marshal_name(printer->graph, symbol));
    print_type(printer->out, MARSHAL_SYMBOL);
    buffer_add_char(printer->out, '}');
}

static void print_value(struct printer *printer, struct marshal_value value)
{
    struct buffer *out = printer->out;
    /* A long name that is used often can make a small file into a huge text. */
    out->failed |= out->size > LIMIT_TEXT;
    if (out->failed || printer->is_too_deep)
        return;
    if (value.type == MARSHAL_FIXNUM) {
        print_whole(out, value.number);
    } else if (value.type == MARSHAL_NIL) {
        buffer_add_text(out, "null");
    } else if (value.type == MARSHAL_TRUE || value.type == MARSHAL_FALSE) {
        buffer_add_text(out, value.type == MARSHAL_TRUE ? "true" : "false");
    } else if (value.type == MARSHAL_SYMBOL) {
        print_symbol(printer, value.number);
    } else if (printer->printed[value.number]) {
        buffer_add_text(out, "{\"@r\":");
        print_whole(out, value.number + 1);
        buffer_add_char(out, '}');
    } else {
        printer->printed[value.number] = true;
        printer->is_too_deep = ++printer->depth > LIMIT_DEPTH;
        print_object(printer, value);
        printer->depth--;
    }
}

rpg_status marshal_json_print(const struct marshal *graph, struct marshal_value root,
                              const struct marshal_dialect *dialect, struct buffer *out,
                              rpg_error *err)
{
    struct printer printer = { .graph = graph, .dialect = dialect, .out = out, .root = root };
    printer.printed = calloc(graph->objects.count, sizeof *printer.printed);
    printer.keys = calloc(graph->symbols.count + 1, sizeof *printer.keys);
    out->failed |= !printer.printed || !printer.keys;
    print_value(&printer, root);
    free(printer.keys);
    out->failed |= printer.key.failed;
    buffer_free(&printer.key);
    free(printer.printed);
    if (printer.is_too_deep)
        return fail(err, RPG_ERR_LIMIT, "nested more than %d levels deep", LIMIT_DEPTH);
    return out->size > LIMIT_TEXT ? fail_too_large(err) : buffer_status(out, err);
}
