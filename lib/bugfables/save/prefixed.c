#include "bugfables/save/prefixed.h"

enum { MOST_LENGTH_BYTES = 4, MORE = 0x80, DIGIT_BITS = 7 };

bool prefixed_take(struct slice *bytes, struct slice *out)
{
    size_t length = 0;
    for (size_t i = 0; i < bytes->size && i < MOST_LENGTH_BYTES; i++) {
        unsigned char byte = (unsigned char)bytes->data[i];
        length |= (size_t)(byte & (MORE - 1)) << (DIGIT_BITS * i);
        if (byte & MORE)
            continue;
        if (length > bytes->size - i - 1)
            return false;
        *out = (struct slice){ bytes->data + i + 1, length };
        *bytes = slice_between(out->data + length, bytes->data + bytes->size);
        return true;
    }
    return false;
}

void prefixed_add(struct buffer *out, struct slice text)
{
    size_t length = text.size;
    for (; length >= MORE; length >>= DIGIT_BITS)
        buffer_add_char(out, (char)((length & (MORE - 1)) | MORE));
    buffer_add_char(out, (char)length);
    buffer_add(out, text);
}

void pad_with_zeros(struct buffer *out, size_t size)
{
    size_t missing = size > out->size ? size - out->size : 0;
    char *room = buffer_reserve(out, missing);
    if (room) {
        memset(room, 0, missing);
        buffer_commit(out, missing);
    }
}
