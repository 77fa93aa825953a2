#include "base/text.h"

#include <stdint.h>
#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

#include "base/utf8.h"

enum { LONGEST_COMPARED = 64, IDEOGRAPHIC_SPACE = 0x3000 };

/* The length of the styling escape at the start of text, or 0. */
static size_t styling_length(const char *text)
{
    static const char *const with_number[] = { "c[", "i[", "fs[", "px[", "py[" };
    if (text[0] != '\\' || text[1] == '\0')
        return 0;
    if (strchr("{}.|!><^$", text[1]))
        return 2;
    for (size_t i = 0; i < COUNT_OF(with_number); i++) {
        size_t length = 1 + strlen(with_number[i]);
        if (strncasecmp(text + 1, with_number[i], length - 1) != 0)
            continue;
        length += strspn(text + length, "0123456789");
        return text[length] == ']' ? length + 1 : 0;
    }
    return 0;
}

/* Moves past styling escapes, and says whether any text is left. */
static bool skip_styling(struct slice *text)
{
    for (size_t length; (length = styling_length(text->data)) > 0;) {
        text->data += length;
        text->size -= length;
    }
    return text->size > 0;
}

static uint32_t printable_point(uint32_t point)
{
    if (point == '\n' || point == '\r' || point == '\t' || point == 0x2028 || point == 0x2029)
        return ' ';
    bool control = point < 0x20 || (point >= 0x7F && point < 0xA0);
    bool reorders = (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return control || reorders || utf8_is_surrogate(point) ? UTF8_REPLACEMENT : point;
}

char *rpg_text_printable(const char *text)
{
    struct buffer out = { 0 };
    for (struct slice rest = slice_of(text); utf8_move_plain(&out, &rest, 0, 0);)
        utf8_add(&out, printable_point(utf8_take(&rest)));
    return buffer_take(&out);
}

char *rpg_text_plain(const char *text)
{
    struct buffer out = { 0 };
    for (struct slice rest = slice_of(text); skip_styling(&rest);)
        utf8_add(&out, printable_point(utf8_take(&rest)));
    return buffer_take(&out);
}

static uint32_t fold_point(uint32_t point)
{
    if (point == 0x2018 || point == 0x2019 || point == 0x02BC || point == 0xB4 || point == '`')
        return '\'';
    if (point == IDEOGRAPHIC_SPACE || point == 0xA0 || point == '\t')
        return ' ';
    if (point < 0x80)
        return point >= 'A' && point <= 'Z' ? point + ('a' - 'A') : point;
    /* By way of upper case, so that a final sigma meets the ordinary one. */
    return (uint32_t)utf8proc_tolower(utf8proc_toupper((utf8proc_int32_t)point));
}

void text_normalize(const char *text, struct buffer *out)
{
    buffer_truncate(out, 0);
    size_t without_spaces = 0;
    for (struct slice rest = slice_of(text); skip_styling(&rest);) {
        uint32_t point = fold_point(utf8_take(&rest));
        if (point != ' ' || out->size > 0)
            utf8_add(out, point);
        if (point != ' ')
            without_spaces = out->size;
    }
    buffer_truncate(out, without_spaces);
}

/* One letter may fold to several, as the German sharp s does. */
static void add_folded(struct buffer *out, uint32_t point)
{
    utf8proc_int32_t parts[4];
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)fold_point(point), parts,
                                                     COUNT_OF(parts), UTF8PROC_CASEFOLD, NULL);
    for (utf8proc_ssize_t i = 0; i < count && (size_t)i < COUNT_OF(parts); i++)
        utf8_add(out, (uint32_t)parts[i]);
}

/* How many bytes at the start of a text are ASCII that begins no escape. */
static size_t plain_length(struct slice text, size_t limit)
{
    size_t length = 0;
    while (length < text.size && length < limit && (unsigned char)text.data[length] < 0x80 &&
           text.data[length] != '\\')
        length++;
    return length;
}

const char *text_fold(const char *text, bool skips_styling, size_t limit, struct buffer *out)
{
    buffer_truncate(out, 0);
    struct slice rest = slice_of(text);
    while (out->size < limit && (skips_styling ? skip_styling(&rest) : rest.size > 0)) {
        size_t length = plain_length(rest, limit - out->size);
        if (length == 0) {
            add_folded(out, utf8_take(&rest));
            continue;
        }
        size_t start = out->size;
        buffer_add(out, (struct slice){ rest.data, length });
        for (size_t i = start; i < out->size; i++)
            out->data[i] = (char)fold_point((unsigned char)out->data[i]);
        rest = (struct slice){ rest.data + length, rest.size - length };
    }
    return rest.data;
}

static bool is_accent(utf8proc_int32_t point)
{
    return point >= 0x300 && point <= 0x36F; /* Combining Diacritical Marks */
}

static uint32_t base_letter(uint32_t point)
{
    utf8proc_int32_t parts[4];
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)point, parts,
                                                     COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
    bool is_accented = count > 1 && (size_t)count <= COUNT_OF(parts) && is_accent(parts[1]) &&
                       utf8proc_islower(parts[0]);
    return is_accented ? (uint32_t)parts[0] : point;
}

void text_drop_accents(struct buffer *text)
{
    struct slice rest = buffer_slice(text);
    if (plain_length(rest, SIZE_MAX) == rest.size)
        return;
    struct buffer bare = { .failed = text->failed };
    while (rest.size > 0) {
        uint32_t point = utf8_take(&rest);
        if (!is_accent((utf8proc_int32_t)point))
            utf8_add(&bare, point < 0x80 ? point : base_letter(point));
    }
    buffer_free(text);
    *text = bare;
}

static bool contains(const char *text, const char *part, bool drops_accents, bool *failed)
{
    struct buffer whole = { 0 };
    struct buffer wanted = { 0 };
    text_normalize(text, &whole);
    text_normalize(part, &wanted);
    if (drops_accents) {
        text_drop_accents(&whole);
        text_drop_accents(&wanted);
    }
    bool found = !wanted.failed && strstr(buffer_text(&whole), buffer_text(&wanted));
    *failed |= whole.failed || wanted.failed;
    buffer_free(&whole);
    buffer_free(&wanted);
    return found;
}

bool text_matches(const char *text, const char *part, bool *failed)
{
    return contains(text, part, false, failed);
}

bool rpg_text_matches(const char *text, const char *part)
{
    bool failed = false;
    return contains(text, part, true, &failed) && !failed;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

size_t text_distance(struct slice a, struct slice b)
{
    size_t row[LONGEST_COMPARED + 1];
    a.size = smaller(a.size, LONGEST_COMPARED);
    b.size = smaller(b.size, LONGEST_COMPARED);
    for (size_t j = 0; j <= b.size; j++)
        row[j] = j;
    for (size_t i = 1; i <= a.size; i++) {
        size_t diagonal = row[0];
        row[0] = i;
        for (size_t j = 1; j <= b.size; j++) {
            size_t replaced = diagonal + (a.data[i - 1] != b.data[j - 1]);
            diagonal = row[j];
            row[j] = smaller(replaced, smaller(row[j], row[j - 1]) + 1);
        }
    }
    return row[b.size];
}

static unsigned char lower_ascii(char letter)
{
    return (unsigned char)(letter >= 'A' && letter <= 'Z' ? letter | 0x20 : letter);
}

static bool starts_with_word(const char *text, struct slice word)
{
    for (size_t i = 0; i < word.size; i++)
        if (lower_ascii(text[i]) != lower_ascii(word.data[i]))
            return false;
    return true;
}

enum { LANES = 16, BLOCK = 4 * LANES };
typedef signed char lanes __attribute__((vector_size(LANES)));

static inline lanes differences(const char *text, char letter)
{
    lanes bytes;
    memcpy(&bytes, text, sizeof bytes);
    return bytes ^ (signed char)letter;
}

/* Whether the word's first, middle and last letters may fit at any of BLOCK places. */
static inline bool may_start_in_block(const char *text, struct slice word)
{
    size_t middle = word.size / 2;
    size_t last = word.size - 1;
    lanes fits = { 0 };
#pragma GCC unroll 4
    for (size_t i = 0; i < BLOCK; i += LANES) {
        lanes wrong = differences(text + i, word.data[0]) |
                      differences(text + i + middle, word.data[middle]) |
                      differences(text + i + last, word.data[last]);
        fits |= (wrong & ~0x20) == 0;
    }
    uint64_t halves[2];
    memcpy(halves, &fits, sizeof halves);
    return halves[0] | halves[1];
}

const char *text_find(struct slice text, struct slice word)
{
    if (word.size == 0 || word.size > text.size)
        return word.size == 0 ? text.data : NULL;
    size_t places = text.size - word.size + 1;
    int first = word.data[0] | 0x20;
    for (size_t block = 0; block < places; block += BLOCK) {
        size_t end = places - block < BLOCK ? places : block + BLOCK;
        if (end - block == BLOCK && !may_start_in_block(text.data + block, word))
            continue;
        for (size_t i = block; i < end; i++)
            if ((text.data[i] | 0x20) == first && starts_with_word(text.data + i, word))
                return text.data + i;
    }
    return NULL;
}
