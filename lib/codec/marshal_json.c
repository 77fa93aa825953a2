/* The spellings that printing and building must agree on. */
#include "codec/marshal_json.h"

#include <math.h>

#include "base/utf8.h"

enum { STRAY_BYTE = 0xDC00 };

const struct marshal_type_name marshal_type_names[] = {
    { MARSHAL_SYMBOL, "symbol" },   { MARSHAL_CLASS, "class" },
    { MARSHAL_MODULE, "module" },   { MARSHAL_OLD_MODULE, "class or module" },
    { MARSHAL_REGEXP, "regexp" },   { MARSHAL_FLOAT, "float" },
    { MARSHAL_BIGNUM, "bignum" },   { MARSHAL_STRUCT, "struct" },
    { MARSHAL_DUMP, "_dump" },      { MARSHAL_USER, "marshal_dump" },
    { MARSHAL_DATA, "_dump_data" }, { MARSHAL_NIL, NULL },
};

bool marshal_key_is_fixnum(struct slice key, int32_t *number)
{
    bool is_negative = slice_starts(key, "-");
    struct slice digits = slice_between(key.data + is_negative, key.data + key.size);
    int magnitude;
    if (!number_parse_id(digits, &magnitude) || (digits.data[0] == '0' && key.size > 1))
        return false;
    *number = is_negative ? -magnitude : magnitude;
    return *number >= MARSHAL_FIXNUM_MIN && *number <= MARSHAL_FIXNUM_MAX;
}

bool marshal_key_is_triple(struct slice key, int32_t numbers[2], struct slice *text)
{
    for (size_t i = 0; i < 2; i++) {
        const char *comma = memchr(key.data, ',', key.size);
        if (!comma || !marshal_key_is_fixnum(slice_between(key.data, comma), &numbers[i]))
            return false;
        key = slice_between(comma + 1, key.data + key.size);
    }
    *text = key;
    return true;
}

double marshal_bignum_value(const struct marshal_object *bignum)
{
    double value = 0;
    for (size_t i = bignum->bytes.size; i-- > 0;)
        value = value * (UINT8_MAX + 1) + (unsigned char)bignum->bytes.data[i];
    return bignum->option == '-' ? -value : value;
}

static struct slice keep(struct arena *arena, const char *bytes, size_t size)
{
    const char *copy = arena_copy(arena, bytes, size, 1);
    return copy ? (struct slice){ copy, size } : slice_of("");
}

struct marshal_value marshal_add_float(struct marshal *graph, struct arena *arena, double number)
{
    struct marshal_float spelt = marshal_float_of(number);
    struct marshal_object object = { .bytes = keep(arena, spelt.bytes, spelt.size) };
    return marshal_add(graph, MARSHAL_FLOAT, object);
}

struct marshal_value marshal_add_bignum(struct marshal *graph, struct arena *arena, double number)
{
    char bytes[sizeof(uint64_t)];
    size_t size = 0;
    /* Marshal counts a bignum in pairs of bytes. */
    for (uint64_t rest = (uint64_t)fabs(number); rest > 0 || size % 2 != 0; rest >>= 8)
        bytes[size++] = (char)(rest & 0xFF);
    struct marshal_object object = { .bytes = keep(arena, bytes, size),
                                     .option = number < 0 ? '-' : '+' };
    return marshal_add(graph, MARSHAL_BIGNUM, object);
}

uint64_t marshal_little_endian(const char *bytes, size_t size)
{
    uint64_t number = 0;
    while (size-- > 0)
        number = number << 8 | (unsigned char)bytes[size];
    return number;
}

bool marshal_is_color(struct slice class_name)
{
    return slice_equal(class_name, slice_of("Color")) || slice_equal(class_name, slice_of("Tone"));
}

bool marshal_color_read(struct slice class_name, struct slice bytes, double parts[COLOR_PARTS])
{
    if (bytes.size != COLOR_PARTS * sizeof *parts || !marshal_is_color(class_name))
        return false;
    for (size_t i = 0; i < COLOR_PARTS; i++) {
        uint64_t bits = marshal_little_endian(bytes.data + i * sizeof bits, sizeof bits);
        memcpy(&parts[i], &bits, sizeof bits);
    }
    return true;
}

char *marshal_put_hex(char *at, struct slice bytes)
{
    static const char digits[] = "0123456789abcdef";
    *at++ = '"';
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        *at++ = digits[byte >> 4];
        *at++ = digits[byte & 0xF];
    }
    *at++ = '"';
    return at;
}

/* Takes one character that may need an escape off the bytes, and adds it. */
static void print_special(struct buffer *out, struct slice *bytes)
{
    static const char specials[] = "\"\\\b\f\n\r\t";
    const char *start = bytes->data;
    const char *end = start + bytes->size;
    unsigned char byte = (unsigned char)*start;
    uint32_t point = utf8_take(bytes);
    const char *special = byte != '\0' ? strchr(specials, byte) : NULL;
    if (special) {
        buffer_add_char(out, '\\');
        buffer_add_char(out, "\"\\bfnrt"[special - specials]);
    } else if (byte < ' ') {
        buffer_printf(out, "\\u%04x", byte);
    } else if ((byte >= 0x80 && bytes->data == start + 1) || utf8_is_surrogate(point)) {
        buffer_printf(out, "\\u%04x", STRAY_BYTE + byte);
        *bytes = slice_between(start + 1, end);
    } else {
        buffer_add(out, slice_between(start, bytes->data));
    }
}

void marshal_print_text(struct buffer *out, struct slice bytes)
{
    buffer_add_char(out, '"');
    while (utf8_move_plain(out, &bytes, '"', '\\'))
        print_special(out, &bytes);
    buffer_add_char(out, '"');
}

struct slice marshal_text_bytes(struct slice spelling, struct arena *arena)
{
    if (!memchr(spelling.data, '\\', spelling.size))
        return spelling;
    /* No escape is shorter than what it stands for. */
    char *bytes = arena_alloc(arena, spelling.size + UTF8_MOST_BYTES, 1);
    if (!bytes)
        return slice_of("");
    size_t size = 0;
    while (spelling.size > 0) {
        if (spelling.data[0] != '\\') {
            bytes[size++] = *spelling.data++;
            spelling.size--;
            continue;
        }
        uint32_t point = json_take_point(&spelling);
        if (point >= STRAY_BYTE + 0x80 && point <= STRAY_BYTE + UINT8_MAX)
            bytes[size++] = (char)(point - STRAY_BYTE);
        else
            size += utf8_encode(point, bytes + size);
    }
    return (struct slice){ bytes, size };
}
