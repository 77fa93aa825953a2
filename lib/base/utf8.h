/* Code points in and out of UTF-8. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"

enum { UTF8_REPLACEMENT = 0xFFFD, UTF8_MOST_BYTES = 4 };

/* Takes the first code point off a text that is not empty. A byte that starts no valid sequence
 * gives UTF8_REPLACEMENT. A surrogate spelt in three bytes is returned as it is: JavaScript's
 * strings can hold one alone, and it must survive a round trip. */
uint32_t utf8_take(struct slice *text);

/* Writes a code point, or a lone surrogate, and returns how many bytes that took. */
size_t utf8_encode(uint32_t point, char out[UTF8_MOST_BYTES]);
void utf8_add(struct buffer *out, uint32_t point);

/* Moves printable ASCII from the start of a text to out, up to either of two characters, and says
 * whether any text is left. Most text is such, and need not be decoded. */
bool utf8_move_plain(struct buffer *out, struct slice *text, char stop, char other_stop);

static inline bool utf8_is_surrogate(uint32_t point)
{
    return point >= 0xD800 && point <= 0xDFFF;
}

static inline bool utf8_is_pair(uint32_t high, uint32_t low)
{
    return (high & ~0x3FFU) == 0xD800 && (low & ~0x3FFU) == 0xDC00;
}

static inline uint32_t utf8_join_pair(uint32_t high, uint32_t low)
{
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

/* The offset at which the character that holds text[at] starts. */
static inline size_t utf8_start(const char *text, size_t at)
{
    while (at > 0 && ((unsigned char)text[at] & 0xC0) == 0x80)
        at--;
    return at;
}

/* How many bytes at the start of a text are ASCII. */
size_t utf8_ascii_size(struct slice text);

static inline bool utf8_is_ascii(struct slice text)
{
    return utf8_ascii_size(text) == text.size;
}

/* Surrogates count as invalid here. */
bool utf8_valid(struct slice text);
/* Adds text, with UTF8_REPLACEMENT for whatever is invalid. */
void utf8_add_valid(struct buffer *out, struct slice text);
/* Adds JSON with DEL and the C1 controls escaped: JSON lets them stand, and terminals obey them. */
void utf8_add_safe_json(struct buffer *out, struct slice json);
/* Takes malloc'd JSON, and gives it back valid and so escaped. NULL for NULL, or out of memory. */
char *utf8_safe_json(char *json);

struct slice utf8_skip_bom(struct slice text);
