/* lz-string's base64 form, which compresses UTF-16 units, converted straight to and from UTF-8.
 *
 * The stream is a series of codes that widen as the dictionary grows. Each number is written lowest
 * bit first, and each base64 digit is filled from its highest bit. */
#pragma once

#include <stdint.h>

#include "codec/codec.h"

enum { LZ_DIGIT_BITS = 6, LZ_DIGITS = 1 << LZ_DIGIT_BITS };

enum {
    LZ_NEW_NARROW, /* A unit follows, in 8 bits. */
    LZ_NEW_WIDE,   /* A unit follows, in 16 bits. */
    LZ_END,
    LZ_FIRST_ENTRY,
};

/* Turns a digit's value into its bits in stream order, and back. */
static inline uint8_t lz_mirror(unsigned digit)
{
    unsigned mirrored = 0;
    for (int bit = 0; bit < LZ_DIGIT_BITS; bit++)
        mirrored = mirrored << 1 | (digit >> bit & 1);
    return (uint8_t)mirrored;
}

/* How many digits the engine's version, 1.3, spends on a stream of this many bits. It adds 1 to 16
 * zeros to fill a 16-bit word, and its decoder drops a word that is not whole. */
static inline uint64_t lz_engine_digits(uint64_t bits)
{
    return ((bits / 16 + 1) * 16 + LZ_DIGIT_BITS - 1) / LZ_DIGIT_BITS;
}

/* Accepts the ending of any version, and white space anywhere. Like the engine, it ignores lines
 * after the one on which the stream ends. */
rpg_status lz_decode(struct slice digits, struct buffer *text, rpg_error *err);

/* Writes the engine's ending. */
rpg_status lz_encode(struct slice text, struct buffer *digits, rpg_error *err);
