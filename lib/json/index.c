#include "json/index.h"

#include <stdlib.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "json/locate.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

enum { USUAL_BYTES_PER_VALUE = 8, MOST_GUESSED_VALUES = 1 << 20 };

/* A value takes two bytes or more, with its comma or bracket. */
_Static_assert(LIMIT_TEXT / 2 < JSON_SPAN_SIZE, "a span's size must not reach its flags");

/* The scanners return the byte after what they read, or NULL after noting the fault here. The NUL
 * that ends the text is valid nowhere, so none of them needs a bounds check. */
struct fault {
    rpg_status code;
    const char *at;
    const char *what;
};

static const char *syntax_fault(struct fault *fault, const char *at, const char *what)
{
    *fault = (struct fault){ RPG_ERR_FORMAT, at, what };
    return NULL;
}

ALWAYS_INLINE bool is_digit(char byte)
{
    return (unsigned char)(byte - '0') < 10;
}

ALWAYS_INLINE const char *skip_space(const char *at)
{
    while (RARELY((unsigned char)*at <= ' ') &&
           (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
        at++;
    return at;
}

/* Passes over whole words that hold no quote, backslash or control character. */
static const char *skip_plain_words(const char *at, const char *end)
{
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    for (uint64_t word; (size_t)(end - at) >= sizeof word; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        uint64_t below =
            (word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones);
        if (below & ~word & ones * 0x80)
            break;
    }
    return at;
}

/* The next quote, backslash or control character. Most strings in a game are short keys, on which
 * a table is fastest. */
ALWAYS_INLINE const char *find_special(const char *at, const char *end)
{
    enum { SHORT_STRING = 16 };
    /* clang-format off */
    static const bool special[UINT8_MAX + 1] = {
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, /* The 32 control characters. */
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        ['"'] = 1, ['\\'] = 1,
    };
    /* clang-format on */
#pragma GCC unroll 16
    for (int i = 0; i < SHORT_STRING; i++)
        if (special[(unsigned char)at[i]])
            return at + i;
    at = skip_plain_words(at + SHORT_STRING, end);
    while (!special[(unsigned char)*at])
        at++;
    return at;
}

static const char *scan_escape(const char *at, struct fault *fault)
{
    if (*at != '\\')
        return syntax_fault(fault, at, "a string holds a raw line end or control character");
    if (at[1] == '"' || at[1] == '\\' || (at[1] != '\0' && strchr("/bfnrt", at[1])))
        return at + 2;
    if (at[1] != 'u')
        return syntax_fault(fault, at + 1, "a string holds an unknown escape");
    for (int i = 2; i < 6; i++)
        if (at[i] == '\0' || !strchr("0123456789abcdefABCDEF", at[i]))
            return syntax_fault(fault, at + i, "\\u needs four hexadecimal digits");
    return at + 6;
}

ALWAYS_INLINE const char *scan_string(const char *at, const char *end, uint32_t *flags,
                                      struct fault *fault)
{
    at = find_special(at + 1, end);
    while (RARELY(*at != '"')) {
        *flags = JSON_SPAN_ESCAPED;
        at = scan_escape(at, fault);
        if (!at)
            return NULL;
        at = find_special(at, end);
    }
    return at + 1;
}

ALWAYS_INLINE const char *scan_digits(const char *at, const char *what, struct fault *fault)
{
    if (RARELY(!is_digit(*at)))
        return syntax_fault(fault, at, what);
    while (is_digit(*++at))
        continue;
    return at;
}

static const char *scan_fraction_and_exponent(const char *at, struct fault *fault)
{
    if (*at == '.')
        at = scan_digits(at + 1, "a digit must follow the decimal point", fault);
    if (!at || (*at != 'e' && *at != 'E'))
        return at;
    at += 1 + (at[1] == '+' || at[1] == '-');
    return scan_digits(at, "an exponent needs digits", fault);
}

ALWAYS_INLINE const char *scan_number(const char *at, struct fault *fault)
{
    at += *at == '-';
    at = *at == '0' ? at + 1 : scan_digits(at, "expected a value", fault);
    if (RARELY(at && (*at == '.' || (*at | 0x20) == 'e')))
        return scan_fraction_and_exponent(at, fault);
    return at;
}

ALWAYS_INLINE const char *scan_word(const char *at, const char *end, const char *word,
                                    struct fault *fault)
{
    size_t size = strlen(word);
    if (RARELY((size_t)(end - at) < size || memcmp(at, word, size) != 0))
        return syntax_fault(fault, strncmp(at, word, (size_t)(end - at)) == 0 ? end : at,
                            "expected a value");
    return at + size;
}

ALWAYS_INLINE const char *scan_scalar(const char *at, const char *end, struct fault *fault)
{
    uint32_t ignored;
    if (*at <= '9')
        return *at == '"' ? scan_string(at, end, &ignored, fault) : scan_number(at, fault);
    if (*at == 'f')
        return scan_word(at, end, "false", fault);
    if (*at == 't')
        return scan_word(at, end, "true", fault);
    return scan_word(at, end, "null", fault);
}

/* Reads a key and its colon. */
ALWAYS_INLINE const char *scan_key(const char *at, const char *end, uint32_t *flags,
                                   struct fault *fault)
{
    if (RARELY(*at != '"'))
        return syntax_fault(fault, at, "expected a key in double quotes");
    at = scan_string(at, end, flags, fault);
    if (RARELY(!at))
        return NULL;
    at = skip_space(at);
    if (RARELY(*at != ':'))
        return syntax_fault(fault, at, "expected a colon");
    return at + 1;
}

/* Most of a game is event commands and lists of small numbers, so each has a shortcut. A shortcut
 * reports no fault: what it does not expect, it leaves to be read the long way. */

/* Digits and a comma, as one span. Returns the byte after the comma, or NULL. */
ALWAYS_INLINE const char *take_digits(const char *text, const char *at, uint32_t key,
                                      struct json_span *span)
{
    const char *start = at;
    if (!is_digit(*at))
        return NULL;
    if (*at++ != '0')
        while (is_digit(*at))
            at++;
    if (*at != ',')
        return NULL;
    *span = (struct json_span){ key, (uint32_t)(start - text), (uint32_t)(at - text), 1 };
    return at + 1;
}

/* A key with its quotes and colon, spelt just so. Returns the byte after it, or NULL. */
ALWAYS_INLINE const char *take_key(struct slice text, const char *at, const char *spelling,
                                   uint32_t *key)
{
    size_t size = strlen(spelling);
    if (!at || (size_t)(text.data + text.size - at) < size || memcmp(at, spelling, size) != 0)
        return NULL;
    *key = (uint32_t)(at + 1 - text.data);
    return at + size;
}

enum { COMMAND_HEAD_SPANS = 2 };

/* A command's code and indent, and the key of its parameters. Returns the byte after, or NULL. */
ALWAYS_INLINE const char *take_command_head(struct slice text, const char *at, uint32_t *key,
                                            struct json_span spans[COMMAND_HEAD_SPANS])
{
    if ((at = take_key(text, at, "\"code\":", key)))
        at = take_digits(text.data, at, *key, &spans[0]);
    if ((at = take_key(text, at, "\"indent\":", key)))
        at = take_digits(text.data, at, *key, &spans[1]);
    return take_key(text, at, "\"parameters\":", key);
}

/* The containers that are open. */
struct nesting {
    size_t depth;
    char closer; /* Of the innermost, or 0 outside all. */
    uint32_t opened[LIMIT_DEPTH];
    char outer_closer[LIMIT_DEPTH];
};

/* Each turn reads one value, or opens a container, and then closes what ends after it. */
static const char *scan_document(struct json_index *index, const char *at, struct fault *fault)
{
    const struct slice whole = index->text;
    const char *text = whole.data;
    const char *end = text + whole.size;
    struct json_span *next = index->spans;
    struct json_span *full = next; /* From here on, a turn may not have room. */
    struct nesting open;
    open.depth = 0;
    open.closer = 0;
    bool has_key = false;
    uint32_t key = 0;

    for (;;) {
        if (RARELY(next >= full)) {
            size_t count = (size_t)(next - index->spans);
            if (!array_reserve(&index->spans, &index->capacity, count + 1 + COMMAND_HEAD_SPANS,
                               sizeof *next)) {
                *fault = (struct fault){ RPG_ERR_NOMEM, at, NULL };
                return NULL;
            }
            next = index->spans + count;
            full = index->spans + index->capacity - COMMAND_HEAD_SPANS;
        }
        uint32_t flags = 0;
        if (open.closer != '}') {
            key = 0;
            const char *after = open.closer ? take_digits(text, at, 0, next) : NULL;
            if (after) {
                at = after;
                next++;
                continue;
            }
        } else if (!has_key) {
            at = skip_space(at);
            key = (uint32_t)(at + 1 - text);
            if (RARELY(!(at = scan_key(at, end, &flags, fault))))
                return NULL;
        }
        has_key = false;
        at = skip_space(at);
        struct json_span *span = next++;
        span->key = key;
        span->start = (uint32_t)(at - text);

        if ((*at | 0x20) == '{') {
            char closer = (char)(*at + 2); /* In ASCII, for both kinds of bracket. */
            if (RARELY(open.depth == LIMIT_DEPTH)) {
                *fault = (struct fault){ RPG_ERR_LIMIT, at, NULL };
                return NULL;
            }
            at = skip_space(at + 1);
            if (*at != closer) {
                const char *after = closer == '}' ? take_command_head(whole, at, &key, next) : NULL;
                if (after) {
                    at = after;
                    next += COMMAND_HEAD_SPANS;
                    flags |= JSON_SPAN_COMMAND;
                    has_key = true;
                }
                span->size = flags;
                open.opened[open.depth] = (uint32_t)(span - index->spans);
                open.outer_closer[open.depth++] = open.closer;
                open.closer = closer;
                continue;
            }
            at++;
        } else if (RARELY(!(at = scan_scalar(at, end, fault)))) {
            return NULL;
        }
        span->end = (uint32_t)(at - text);
        span->size = flags | 1;

        for (at = skip_space(at); *at != ',' || RARELY(open.depth == 0); at = skip_space(at)) {
            span->size |= JSON_SPAN_LAST;
            if (RARELY(open.depth == 0)) {
                index->count = at == end ? (size_t)(next - index->spans) : 0;
                return at == end ? at : syntax_fault(fault, at, "more follows the JSON value");
            }
            if (RARELY(*at != open.closer))
                return syntax_fault(fault, at, "expected a comma or a closing bracket");
            span = &index->spans[open.opened[--open.depth]];
            open.closer = open.outer_closer[open.depth];
            span->end = (uint32_t)(++at - text);
            span->size |= (uint32_t)(next - span);
        }
        at++;
    }
}

bool json_find_merge_marker(struct slice text, size_t *offset)
{
    const char *end = text.data + text.size;
    for (const char *line = utf8_skip_bom(text).data; line < end;) {
        struct slice rest = slice_between(line, end);
        if (slice_starts(rest, "<<<<<<<") || slice_starts(rest, "=======") ||
            slice_starts(rest, ">>>>>>>")) {
            *offset = (size_t)(line - text.data);
            return true;
        }
        const char *line_end = memchr(line, '\n', rest.size);
        line = line_end ? line_end + 1 : end;
    }
    return false;
}

static rpg_status explain(struct json_index *index, struct fault fault, rpg_error *err)
{
    struct slice text = index->text;
    index->error_offset = (size_t)(fault.at - text.data);
    if (fault.code == RPG_ERR_NOMEM)
        return fail_memory(err);
    if (fault.code == RPG_ERR_LIMIT) {
        struct json_position position = json_position_of(text, index->error_offset);
        return fail(err, RPG_ERR_LIMIT, "nested more than %d levels deep (line %d, column %d)",
                    LIMIT_DEPTH, position.line, position.column);
    }
    if (slice_trim(utf8_skip_bom(text)).size == 0)
        return fail(err, RPG_ERR_FORMAT, "not JSON: it is empty");
    if (slice_starts(text, "\xFF\xFE") || slice_starts(text, "\xFE\xFF"))
        return fail(err, RPG_ERR_FORMAT, "not JSON: it is UTF-16; save it as UTF-8");
    if (json_find_merge_marker(text, &index->error_offset))
        fault.what = "it holds merge conflict markers";
    else if (index->error_offset == text.size)
        fault.what = "it is cut short";
    struct json_position position = json_position_of(text, index->error_offset);
    return fail(err, RPG_ERR_FORMAT, "not JSON: %s (line %d, column %d)", fault.what, position.line,
                position.column);
}

rpg_status json_parse(struct json_index *index, struct slice text, rpg_error *err)
{
    index->text = text;
    index->count = 0;
    index->error_offset = 0;
    if (text.size > LIMIT_TEXT)
        return fail(err, RPG_ERR_LIMIT, "larger than the limit of %d MiB", LIMIT_TEXT_MIB);
    /* Room that goes unused is never touched, and costs less than growing by steps. */
    size_t guess = text.size / USUAL_BYTES_PER_VALUE;
    guess = guess < MOST_GUESSED_VALUES ? guess : MOST_GUESSED_VALUES;
    if (!array_reserve(&index->spans, &index->capacity, guess + 1, sizeof *index->spans))
        return fail_memory(err);
    struct fault fault = { 0 };
    if (scan_document(index, utf8_skip_bom(text).data, &fault))
        return RPG_OK;
    return explain(index, fault, err);
}

void json_index_free(struct json_index *index)
{
    free(index->spans);
    *index = (struct json_index){ 0 };
}
