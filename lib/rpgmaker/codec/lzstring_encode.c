#include <stdlib.h>

#include "base/utf8.h"
#include "rpgmaker/codec/lzstring.h"

enum {
    UNITS = 1 << 16,
    FEWEST_SLOT_BITS = 8,
    MOST_GUESSED_SLOT_BITS = 20,
    BYTES_PER_SLOT = 4,       /* A guess that spares most saves from growing the table. */
    MOST_DIGITS_AT_ONCE = 16, /* A code and a unit, or the ending. */
};

/* A phrase of two units or more. */
struct entry {
    uint32_t prefix; /* The code of the phrase less its last unit; 0 if the code is a unit's. */
    uint32_t hash;
};

/* A phrase's slot comes from a hash of its text, not of its prefix's code, so the processor can
 * fetch the next slot before this one has arrived. A slot is 0, or holds a code in its low bits and
 * the rest of the hash above: most misses then need no look at an entry. */
struct encoder {
    uint32_t *slots;
    unsigned slot_bits;
    struct entry *entries; /* By code. */
    uint32_t *unit_codes;  /* By unit; 0 until it has been seen. */
    uint32_t next_code;

    uint32_t sent; /* The number of entries that the decoder will have; it sets the width. */
    uint64_t bits;
    unsigned held;
    char digit_of[LZ_DIGITS];
    struct buffer *out;
};

struct phrase {
    uint32_t code; /* 0 before the first unit. */
    uint32_t hash;
    bool is_new_unit;
    uint32_t first_unit;
};

/* Different units always give different results, so the hash and the prefix identify a phrase. */
static inline uint32_t extend_hash(uint32_t hash, uint32_t unit)
{
    return ((hash << 7 | hash >> 25) ^ (unit + UNITS)) * 0x9E3779B1U;
}

static inline uint32_t slot_for(const struct encoder *encoder, uint32_t hash, uint32_t code)
{
    return hash << encoder->slot_bits | code;
}

/* The code of a phrase. If it has none: 0, and the empty slot where it belongs. */
static inline uint32_t find(const struct encoder *encoder, struct entry wanted, uint32_t **vacant)
{
    uint32_t mask = (1U << encoder->slot_bits) - 1;
    for (uint32_t at = wanted.hash >> (32 - encoder->slot_bits);; at = (at + 1) & mask) {
        uint32_t slot = encoder->slots[at];
        if (slot == 0) {
            *vacant = &encoder->slots[at];
            return 0;
        }
        uint32_t code = slot ^ slot_for(encoder, wanted.hash, 0);
        if (code <= mask && encoder->entries[code].prefix == wanted.prefix &&
            encoder->entries[code].hash == wanted.hash)
            return code;
    }
}

/* The table is kept about half full at most. */
static uint32_t most_codes(unsigned slot_bits)
{
    return 1U << (slot_bits - 1);
}

static bool resize(struct encoder *encoder, unsigned slot_bits)
{
    /* One step can add two codes. */
    struct entry *entries =
        realloc(encoder->entries, (most_codes(slot_bits) + 2) * sizeof *entries);
    if (!entries)
        return false;
    encoder->entries = entries;
    free(encoder->slots);
    encoder->slots = calloc((size_t)1 << slot_bits, sizeof *encoder->slots);
    encoder->slot_bits = slot_bits;
    if (!encoder->slots)
        return false;
    for (uint32_t code = LZ_FIRST_ENTRY; code < encoder->next_code; code++) {
        uint32_t *vacant = NULL;
        if (entries[code].prefix != 0)
            find(encoder, entries[code], &vacant);
        if (vacant)
            *vacant = slot_for(encoder, entries[code].hash, code);
    }
    return true;
}

static inline bool make_room(struct buffer *out)
{
    return out->size + MOST_DIGITS_AT_ONCE < out->capacity ||
           buffer_reserve(out, MOST_DIGITS_AT_ONCE);
}

static inline void put(struct encoder *encoder, uint32_t value, unsigned width)
{
    uint64_t bits = encoder->bits | (uint64_t)value << encoder->held;
    unsigned held = encoder->held + width;
    char *start = encoder->out->data;
    char *end = start + encoder->out->size;
    for (; held >= LZ_DIGIT_BITS; held -= LZ_DIGIT_BITS, bits >>= LZ_DIGIT_BITS)
        *end++ = encoder->digit_of[bits % LZ_DIGITS];
    encoder->out->size = (size_t)(end - start);
    encoder->bits = bits;
    encoder->held = held;
}

static inline void put_code(struct encoder *encoder, uint32_t code)
{
    put(encoder, code, 32U - (unsigned)__builtin_clz(encoder->sent));
}

static inline void put_phrase(struct encoder *encoder, struct phrase phrase)
{
    bool is_first = encoder->sent == LZ_FIRST_ENTRY;
    if (phrase.is_new_unit) {
        bool wide = phrase.first_unit > UINT8_MAX;
        put_code(encoder, wide ? LZ_NEW_WIDE : LZ_NEW_NARROW);
        put(encoder, phrase.first_unit, wide ? 16 : 8);
        encoder->sent++;
    } else {
        put_code(encoder, phrase.code);
    }
    encoder->sent += !is_first;
}

/* Sends a phrase that the unit does not continue, and starts the next with that unit. */
static inline bool restart(struct encoder *encoder, struct phrase *phrase, uint32_t unit,
                           uint32_t *vacant)
{
    if (!make_room(encoder->out))
        return false;
    bool is_new = encoder->unit_codes[unit] == 0;
    if (is_new) {
        encoder->entries[encoder->next_code] = (struct entry){ 0 };
        encoder->unit_codes[unit] = encoder->next_code++;
    }
    if (phrase->code != 0) {
        put_phrase(encoder, *phrase);
        uint32_t hash = extend_hash(phrase->hash, unit);
        encoder->entries[encoder->next_code] = (struct entry){ phrase->code, hash };
        *vacant = slot_for(encoder, hash, encoder->next_code++);
    }
    *phrase = (struct phrase){ encoder->unit_codes[unit], extend_hash(0, unit), is_new, unit };
    return encoder->next_code < most_codes(encoder->slot_bits) ||
           resize(encoder, encoder->slot_bits + 1);
}

static bool finish(struct encoder *encoder, struct phrase phrase)
{
    struct buffer *out = encoder->out;
    if (!buffer_reserve(out, 2 * MOST_DIGITS_AT_ONCE))
        return false;
    if (phrase.code != 0)
        put_phrase(encoder, phrase);
    put_code(encoder, LZ_END);
    uint64_t digits = lz_engine_digits((uint64_t)out->size * LZ_DIGIT_BITS + encoder->held);
    while (out->size < digits)
        put(encoder, 0, 1);
    while (out->size % 4 != 0)
        out->data[out->size++] = '=';
    buffer_commit(out, 0);
    return true;
}

struct units {
    struct slice rest;
    uint32_t pending; /* The second of a pair of surrogates, or 0. */
};

/* Leaves the text where it is until a pair's second unit is taken. False if it is not UTF-8. */
static bool take_wide_unit(struct units *units, uint32_t *unit)
{
    struct slice after = units->rest;
    uint32_t point = utf8_take(&after);
    if (after.data == units->rest.data + 1)
        return false;
    if (point < UNITS || units->pending != 0) {
        *unit = point < UNITS ? point : units->pending;
        *units = (struct units){ after, 0 };
    } else {
        *unit = 0xD800 + ((point - UNITS) >> 10);
        units->pending = 0xDC00 + (point & 0x3FF);
    }
    return true;
}

static rpg_status compress(struct encoder *encoder, struct slice text, rpg_error *err)
{
    const char *end = text.data + text.size;
    struct phrase phrase = { 0 };
    struct units wide = { 0 };
    for (const char *at = text.data; at < end;) {
        uint32_t unit = (unsigned char)*at;
        if (unit < 0x80) {
            at++;
        } else {
            uint32_t taken;
            wide.rest = slice_between(at, end);
            if (!take_wide_unit(&wide, &taken))
                return fail(err, RPG_ERR_FORMAT, "an MV save cannot hold text that is not UTF-8");
            at = wide.rest.data;
            unit = taken;
        }
        uint32_t hash = extend_hash(phrase.hash, unit);
        uint32_t *vacant = NULL;
        uint32_t code = find(encoder, (struct entry){ phrase.code, hash }, &vacant);
        if (!vacant) {
            phrase.code = code;
            phrase.hash = hash;
        } else if (!restart(encoder, &phrase, unit, vacant)) {
            return fail_memory(err);
        }
    }
    return finish(encoder, phrase) ? RPG_OK : fail_memory(err);
}

rpg_status lz_encode(struct slice text, struct buffer *digits, rpg_error *err)
{
    if (text.size > LIMIT_TEXT)
        return fail_too_large(err);
    struct encoder encoder = { .next_code = LZ_FIRST_ENTRY, .sent = LZ_FIRST_ENTRY, .out = digits };
    for (unsigned digit = 0; digit < LZ_DIGITS; digit++)
        encoder.digit_of[lz_mirror(digit)] = BASE64_DIGITS[digit];
    unsigned slot_bits = FEWEST_SLOT_BITS;
    while (slot_bits < MOST_GUESSED_SLOT_BITS && text.size / BYTES_PER_SLOT >> slot_bits > 0)
        slot_bits++;

    encoder.unit_codes = calloc(UNITS, sizeof *encoder.unit_codes);
    rpg_status status = encoder.unit_codes && resize(&encoder, slot_bits)
                            ? compress(&encoder, text, err)
                            : fail_memory(err);
    free(encoder.unit_codes);
    free(encoder.entries);
    free(encoder.slots);
    return status;
}
