#include "host/prefilter.h"

#include <stddef.h>
#include <string.h>

enum { MAX_DEPTH = 16, MAX_LITERAL = 32 };

struct scan {
    const char *pattern; /* the part not read yet */
    int depth;           /* of groups */
    uint64_t needed;     /* the characters that every match has, so far */
    bool unsure;         /* it has syntax that we do not follow */
};

/* Characters that a match must have next to each other, in lower case. */
struct literal {
    char bytes[MAX_LITERAL];
    size_t length;
};

static char lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static bool is_alphanumeric(char c)
{
    return (lower(c) >= 'a' && lower(c) <= 'z') || (c >= '0' && c <= '9');
}

/* Letters, digits and the usual punctuation each get a bit of their own. */
static uint64_t bit_of(char c)
{
    return UINT64_C(1) << ((lower(c) >= 'a' ? lower(c) - 'a' : c) & 63);
}

/* Empties the literal and gives the end of its first occurrence. A null text stays null. */
static const char *find(const char *text, struct literal *literal)
{
    size_t length = literal->length;

    literal->length = 0;
    if (!text || length == 0)
        return text;
    const char first = literal->bytes[0];
    const char firsts[] = { first, (char)(first >= 'a' && first <= 'z' ? first - 'a' + 'A' : 0),
                            0 };
    for (; (text = strpbrk(text, firsts)); text++) {
        size_t same = 1;
        while (same < length && lower(text[same]) == literal->bytes[same])
            same++;
        if (same == length)
            return text + length;
    }
    return NULL;
}

static void give_up(struct scan *scan)
{
    scan->unsure = true;
    scan->pattern = "";
}

/* Skips the quantifier after an atom, and says whether there was one. */
static bool skip_quantifier(struct scan *scan)
{
    switch (*scan->pattern) {
    case '{':
        scan->pattern += 1 + strspn(scan->pattern + 1, "0123456789,");
        scan->pattern += *scan->pattern == '}';
        return true;
    case '*':
    case '+':
    case '?':
        scan->pattern++;
        return true;
    default:
        return false;
    }
}

static void skip_class(struct scan *scan)
{
    for (const char *at = scan->pattern; *at && *at != '['; at++) {
        if (*at == ']') {
            scan->pattern = at + 1;
            return;
        }
        if (*at == '\\' && at[1])
            at++;
    }
    give_up(scan); /* whether classes nest depends on the flags */
}

/* Reads what follows a backslash. Returns 1 if that is one character standing for itself. */
static size_t read_escape(struct scan *scan)
{
    char c = *scan->pattern;

    if (c > 0 && c < 0x7f && !is_alphanumeric(c)) {
        scan->pattern++;
        return 1;
    }
    if (c == 'x' && is_alphanumeric(scan->pattern[1]) && is_alphanumeric(scan->pattern[2])) {
        scan->pattern += 3;
    } else if (c && strchr("bBdDsSwWfnrtv", c)) {
        scan->pattern++;
    } else {
        give_up(scan);
    }
    return 0;
}

/* Reads an atom that is not a group. If it is a literal character, returns its size in bytes. */
static size_t read_atom(struct scan *scan)
{
    unsigned char c = (unsigned char)*scan->pattern++;

    switch (c) {
    case '\\':
        return read_escape(scan);
    case '[':
        skip_class(scan);
        return 0;
    case '.':
    case '^':
    case '$':
    case '*': /* these three can follow a quantifier or a brace */
    case '+':
    case '?':
        return 0;
    case '{':
        scan->pattern--; /* left for skip_quantifier */
        return 0;
    default:
        break;
    }
    /* Kana and Han characters (U+3000 to U+9FFF) have no letter case. */
    if (c >= 0xe3 && c <= 0xe9) {
        scan->pattern += 2;
        return 3;
    }
    return c < 0x80 ? 1 : 0;
}

static const char *scan_disjunction(struct scan *scan, const char *text);

static const char *scan_group(struct scan *scan, const char *text)
{
    const uint64_t needed_before = scan->needed;
    bool required = true;

    if (++scan->depth > MAX_DEPTH) {
        give_up(scan);
        return text;
    }
    if (*scan->pattern == '?') {
        required = scan->pattern[1] == ':'; /* the other kinds need not consume their text */
        scan->pattern += 2;
    }
    const char *end = scan_disjunction(scan, text);
    if (*scan->pattern == ')')
        scan->pattern++;
    scan->depth--;
    if (!skip_quantifier(scan) && required)
        return end;
    scan->needed = needed_before;
    return text;
}

/* Reads up to the next "|" or ")". Returns the earliest place where a match of that part of the
 * pattern could end, or null if there can be none. */
static const char *scan_alternative(struct scan *scan, const char *text)
{
    struct literal literal = { .length = 0 };

    while (*scan->pattern && *scan->pattern != '|' && *scan->pattern != ')') {
        if (*scan->pattern == '(') {
            scan->pattern++;
            text = scan_group(scan, find(text, &literal));
            continue;
        }
        size_t size = read_atom(scan);
        if (skip_quantifier(scan) || size == 0 || literal.length + size > MAX_LITERAL) {
            text = find(text, &literal);
            continue;
        }
        for (const char *at = scan->pattern - size; at < scan->pattern; at++)
            literal.bytes[literal.length++] = lower(*at);
        scan->needed |= bit_of(scan->pattern[-1]);
    }
    return find(text, &literal);
}

static const char *scan_disjunction(struct scan *scan, const char *text)
{
    const uint64_t needed_before = scan->needed;
    const char *earliest = scan_alternative(scan, text);

    while (*scan->pattern == '|') {
        scan->pattern++;
        const uint64_t needed_by_others = scan->needed;
        scan->needed = needed_before;
        const char *end = scan_alternative(scan, text);
        scan->needed &= needed_by_others;
        if (!earliest || (end && end < earliest))
            earliest = end;
    }
    return earliest;
}

struct prefilter_pattern prefilter_pattern(const char *source, size_t size)
{
    struct scan scan = { .pattern = source };
    scan_disjunction(&scan, NULL);
    if (scan.unsure || strlen(source) != size)
        return (struct prefilter_pattern){ .source = "" };
    return (struct prefilter_pattern){ .source = source, .characters = scan.needed };
}

struct prefilter_text prefilter_text(const char *bytes, size_t size)
{
    struct prefilter_text text = { .bytes = bytes };
    for (size_t i = 0; i < size; i++)
        text.characters |= bit_of(bytes[i]);
    /* Under the flags "iu", the long s matches "s" and the Kelvin sign matches "k". */
    if (strlen(bytes) != size || strstr(bytes, "\xc5\xbf") || strstr(bytes, "\xe2\x84\xaa"))
        text.bytes = NULL;
    return text;
}

bool prefilter_may_match(struct prefilter_pattern pattern, struct prefilter_text text)
{
    if (!text.bytes)
        return true;
    if (pattern.characters & ~text.characters)
        return false;
    return scan_disjunction(&(struct scan){ .pattern = pattern.source }, text.bytes) != NULL;
}
