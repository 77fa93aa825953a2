#include <stdlib.h>

#include "base/utf8.h"
#include "rpgmaker/codec/lzstring.h"

/* What a byte means, besides a digit's bits. */
enum { SYMBOL_SPACE = LZ_DIGITS, SYMBOL_PAD, SYMBOL_FOREIGN };

enum {
    COPY_STEP = 16,  /* Phrases are copied in whole steps, so the output keeps this much spare. */
    USUAL_RATIO = 5, /* Bytes of text for each digit. */
    MOST_GUESSED = 8 << 20,
    /* Until they are joined, a pair of surrogates takes six bytes rather than four. */
    MOST_UNJOINED = LIMIT_TEXT / 2 * 3,
};

struct reader {
    const unsigned char *at;
    const unsigned char *end;
    const uint8_t *meaning; /* Of each byte. */
    uint64_t bits;
    unsigned held;
    uint64_t digits;
};

/* Every dictionary entry has already been written out once, so it is a span of the output. */
struct phrase {
    uint32_t start;
    uint32_t size;
};

struct dictionary {
    struct phrase *items;
    size_t count;
    size_t capacity;
};

static void fill_meanings(uint8_t meaning[UINT8_MAX + 1])
{
    memset(meaning, SYMBOL_FOREIGN, UINT8_MAX + 1);
    for (unsigned digit = 0; digit < LZ_DIGITS; digit++)
        meaning[(unsigned char)BASE64_DIGITS[digit]] = lz_mirror(digit);
    meaning[' '] = meaning['\t'] = meaning['\r'] = meaning['\n'] = SYMBOL_SPACE;
    meaning['='] = SYMBOL_PAD;
}

/* False if the digits run out first. */
static inline bool take(struct reader *reader, unsigned width, uint32_t *value)
{
    while (reader->held < width) {
        if (reader->at == reader->end)
            return false;
        uint64_t symbol = reader->meaning[*reader->at];
        if (symbol < LZ_DIGITS) {
            reader->bits |= symbol << reader->held;
            reader->held += LZ_DIGIT_BITS;
            reader->digits++;
        } else if (symbol != SYMBOL_SPACE) {
            return false;
        }
        reader->at++;
    }
    *value = (uint32_t)(reader->bits & ((UINT64_C(1) << width) - 1));
    reader->bits >>= width;
    reader->held -= width;
    return true;
}

static rpg_status fail_stopped(struct reader reader, rpg_error *err)
{
    if (reader.at == reader.end || reader.meaning[*reader.at] == SYMBOL_PAD)
        return fail_cut_short(err, "MV");
    return fail_damaged(err, "MV", "it holds a character that is not base64");
}

/* Reads up to a given number of one symbol, and returns how many there were. */
static uint64_t take_run(struct reader *reader, uint8_t symbol, uint64_t most)
{
    uint64_t count = 0;
    for (const unsigned char *at = reader->at; at < reader->end && count < most; at++) {
        if (reader->meaning[*at] == symbol) {
            reader->at = at + 1;
            count++;
        } else if (reader->meaning[*at] != SYMBOL_SPACE) {
            break;
        }
    }
    return count;
}

/* A file that has lost only final zeros still holds its text, but the game may not load it. It
 * does not need the = signs. */
static rpg_status check_ending(struct reader reader, rpg_error *err)
{
    uint64_t bits = reader.digits * LZ_DIGIT_BITS - reader.held;
    uint64_t engine_digits = lz_engine_digits(bits);
    uint64_t later_digits = bits / LZ_DIGIT_BITS + 1; /* Version 1.4 and on fill only a digit. */
    uint64_t most = engine_digits > later_digits ? engine_digits : later_digits;
    uint64_t digits = reader.digits + take_run(&reader, 0, most - reader.digits);
    take_run(&reader, SYMBOL_PAD, UINT64_MAX);
    if (reader.bits != 0 || (reader.at < reader.end && reader.meaning[*reader.at] != SYMBOL_SPACE))
        return fail_damaged(err, "MV", "more follows the end of its data");
    if (digits != engine_digits && digits != later_digits)
        return fail_cut_short(err, "MV");
    return RPG_OK;
}

static inline uint32_t unit_size(char lead)
{
    return 1U + ((unsigned char)lead >= 0xC0) + ((unsigned char)lead >= 0xE0);
}

/* The source ends at or before the target starts. Both may be overrun by a step. */
static inline void copy_phrase(char *to, const char *from, size_t size)
{
    for (size_t done = 0; done < size; done += COPY_STEP)
        memmove(to + done, from + done, COPY_STEP);
}

/* Leaves each surrogate in three bytes, and notes whether there were any. */
static rpg_status expand(struct reader reader, struct dictionary *known, struct buffer *text,
                         bool *surrogates, rpg_error *err)
{
    struct phrase previous = { 0 };
    size_t limit = LIMIT_TEXT;
    for (;;) {
        uint32_t code;
        unsigned width = 32U - (unsigned)__builtin_clz((unsigned)known->count);
        if (!take(&reader, width, &code))
            return fail_stopped(reader, err);
        if (code == LZ_END)
            return check_ending(reader, err);
        if (known->count + 2 > known->capacity &&
            !array_reserve(&known->items, &known->capacity, known->count + 2, sizeof *known->items))
            return fail_memory(err);

        struct phrase source = { 0 };
        if (code == known->count && previous.size > 0)
            source = previous;
        else if (code >= known->count)
            return fail_damaged(err, "MV", "its compressed data is not valid");
        else if (code >= LZ_FIRST_ENTRY)
            source = known->items[code];
        size_t room = (size_t)source.size + 2 * COPY_STEP;
        if (text->size + source.size > limit)
            return fail_too_large(err);
        if (text->size + room >= text->capacity && !buffer_reserve(text, room))
            return fail_memory(err);

        char *out = text->data + text->size;
        struct phrase current = { (uint32_t)text->size, source.size };
        if (code >= LZ_FIRST_ENTRY) {
            copy_phrase(out, text->data + source.start, source.size);
            if (code == known->count) { /* The entry that this very phrase completes. */
                memmove(out + source.size, out, UTF8_MOST_BYTES);
                current.size += unit_size(*out);
            }
        } else {
            uint32_t unit;
            if (!take(&reader, code == LZ_NEW_WIDE ? 16 : 8, &unit))
                return fail_stopped(reader, err);
            if (utf8_is_surrogate(unit)) {
                *surrogates = true;
                limit = MOST_UNJOINED;
            }
            current.size = (uint32_t)utf8_encode(unit, out);
            known->items[known->count++] = current;
        }
        if (previous.size > 0)
            known->items[known->count++] =
                (struct phrase){ previous.start, previous.size + unit_size(*out) };
        text->size += current.size;
        previous = current;
    }
}

/* In place: a pair is never longer than its two halves. */
static void join_surrogates(struct buffer *text)
{
    char *out = text->data;
    for (struct slice rest = buffer_slice(text); rest.size > 0;) {
        struct slice after = rest;
        uint32_t high = *rest.data == '\xED' ? utf8_take(&after) : 0;
        uint32_t low = high != 0 && after.size > 0 ? utf8_take(&after) : 0;
        if (utf8_is_pair(high, low)) {
            out += utf8_encode(utf8_join_pair(high, low), out);
            rest = after;
        } else {
            *out++ = *rest.data++;
            rest.size--;
        }
    }
    text->size = (size_t)(out - text->data);
}

rpg_status lz_decode(struct slice digits, struct buffer *text, rpg_error *err)
{
    size_t guess = digits.size < MOST_GUESSED ? digits.size : MOST_GUESSED;
    if (!buffer_reserve(text, guess * USUAL_RATIO))
        return fail_memory(err);
    uint8_t meaning[UINT8_MAX + 1];
    fill_meanings(meaning);
    const unsigned char *start = (const unsigned char *)digits.data;
    struct reader reader = { .at = start, .end = start + digits.size, .meaning = meaning };
    struct dictionary known = { .count = LZ_FIRST_ENTRY };
    if (!array_reserve(&known.items, &known.capacity, guess / 2, sizeof *known.items))
        return fail_memory(err);

    bool surrogates = false;
    rpg_status status = expand(reader, &known, text, &surrogates, err);
    free(known.items);
    if (status == RPG_OK && surrogates)
        join_surrogates(text);
    buffer_commit(text, 0);
    return status == RPG_OK && text->size > LIMIT_TEXT ? fail_too_large(err) : status;
}
