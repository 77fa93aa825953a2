#include "base/utf8.h"

#include <stdlib.h>
#include <utf8proc.h>

/* The length of the multi-byte sequence at the start of text, or 0 if there is none. */
static size_t decode_sequence(struct slice text, uint32_t *point)
{
    const unsigned char *bytes = (const unsigned char *)text.data;
    /* A surrogate, which utf8proc refuses. */
    if (bytes[0] == 0xED && text.size >= 3 && (bytes[1] & 0xE0) == 0xA0 &&
        (bytes[2] & 0xC0) == 0x80) {
        *point = 0xD000 | (bytes[1] & 0x3FU) << 6 | (bytes[2] & 0x3FU);
        return 3;
    }
    utf8proc_int32_t found;
    utf8proc_ssize_t length = utf8proc_iterate(bytes, (utf8proc_ssize_t)text.size, &found);
    *point = (uint32_t)found;
    return length > 0 ? (size_t)length : 0;
}

uint32_t utf8_take(struct slice *text)
{
    uint32_t point = (unsigned char)text->data[0];
    size_t length = point < 0x80 ? 1 : decode_sequence(*text, &point);
    if (length == 0) {
        point = UTF8_REPLACEMENT;
        length = 1;
    }
    text->data += length;
    text->size -= length;
    return point;
}

size_t utf8_encode(uint32_t point, char out[UTF8_MOST_BYTES])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)point, (utf8proc_uint8_t *)out);
}

void utf8_add(struct buffer *out, uint32_t point)
{
    char *end = buffer_reserve(out, UTF8_MOST_BYTES);
    if (end)
        buffer_commit(out, utf8_encode(point, end));
}

bool utf8_move_plain(struct buffer *out, struct slice *text, char stop, char other_stop)
{
    const char *at = text->data;
    const char *end = at + text->size;
    while (at < end && *at >= ' ' && *at <= '~' && *at != stop && *at != other_stop)
        at++;
    buffer_add(out, slice_between(text->data, at));
    *text = slice_between(at, end);
    return at < end;
}

size_t utf8_ascii_size(struct slice text)
{
    size_t size = 0;
    for (uint64_t word; size + sizeof word <= text.size; size += sizeof word) {
        memcpy(&word, text.data + size, sizeof word);
        if (word & UINT64_C(0x8080808080808080))
            break;
    }
    while (size < text.size && (unsigned char)text.data[size] < 0x80)
        size++;
    return size;
}

bool utf8_valid(struct slice text)
{
    for (size_t i = utf8_ascii_size(text); i < text.size;) {
        uint32_t point = (unsigned char)text.data[i];
        struct slice rest = { text.data + i, text.size - i };
        size_t length = point < 0x80 ? 1 : decode_sequence(rest, &point);
        if (length == 0 || utf8_is_surrogate(point))
            return false;
        i += length;
    }
    return true;
}

void utf8_add_valid(struct buffer *out, struct slice text)
{
    if (utf8_valid(text)) {
        buffer_add(out, text);
        return;
    }
    while (text.size > 0) {
        uint32_t point = utf8_take(&text);
        utf8_add(out, utf8_is_surrogate(point) ? UTF8_REPLACEMENT : point);
    }
}

struct slice utf8_skip_bom(struct slice text)
{
    if (slice_starts(text, "\xEF\xBB\xBF"))
        return (struct slice){ text.data + 3, text.size - 3 };
    return text;
}

void utf8_add_safe_json(struct buffer *out, struct slice json)
{
    const unsigned char *bytes = (const unsigned char *)json.data;
    size_t copied = 0;
    for (size_t i = 0; i < json.size; i++) {
        bool is_c1 = bytes[i] == 0xC2 && i + 1 < json.size && (bytes[i + 1] & 0xE0) == 0x80;
        if (!is_c1 && bytes[i] != 0x7F)
            continue;
        buffer_add(out, slice_between(json.data + copied, json.data + i));
        i += is_c1;
        buffer_printf(out, "\\u%04x", bytes[i]);
        copied = i + 1;
    }
    if (copied < json.size)
        buffer_add(out, (struct slice){ json.data + copied, json.size - copied });
}

char *utf8_safe_json(char *json)
{
    if (!json || (utf8_valid(slice_of(json)) && !strpbrk(json, "\x7F\xC2")))
        return json;
    struct buffer valid = { 0 };
    utf8_add_valid(&valid, slice_of(json));
    free(json);
    struct buffer safe = { .failed = valid.failed };
    utf8_add_safe_json(&safe, buffer_slice(&valid));
    buffer_free(&valid);
    return buffer_take(&safe);
}
