#include "base/wildcard.h"

#include <ctype.h>

#include "base/utf8.h"

static bool take(struct slice *pattern, const char *prefix)
{
    if (!slice_starts(*pattern, prefix))
        return false;
    *pattern = slice_between(pattern->data + strlen(prefix), pattern->data + pattern->size);
    return true;
}

static uint32_t take_literal(struct slice *pattern)
{
    if (pattern->size > 1)
        take(pattern, "\\");
    return utf8_take(pattern);
}

/* Takes one character, range or class of a set. */
static bool member_matches(struct slice *set, uint32_t point)
{
    static const struct {
        const char *name;
        int (*has)(int);
    } classes[] = {
        { "[:alnum:]", isalnum }, { "[:alpha:]", isalpha }, { "[:blank:]", isblank },
        { "[:cntrl:]", iscntrl }, { "[:digit:]", isdigit }, { "[:graph:]", isgraph },
        { "[:lower:]", islower }, { "[:print:]", isprint }, { "[:punct:]", ispunct },
        { "[:space:]", isspace }, { "[:upper:]", isupper }, { "[:xdigit:]", isxdigit },
    };
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (take(set, classes[i].name))
            return point < 0x80 && classes[i].has((int)point);
    uint32_t low = take_literal(set);
    bool is_range = set->size > 1 && set->data[1] != ']' && take(set, "-");
    uint32_t high = is_range ? take_literal(set) : low;
    return point >= low && point <= high;
}

/* Takes what stands for one character. A bracket that is never closed stands for itself. */
static bool one_matches(struct slice *pattern, uint32_t point)
{
    if (take(pattern, "?"))
        return true;
    struct slice set = *pattern;
    if (take(&set, "[")) {
        bool is_negated = take(&set, "!") || take(&set, "^");
        for (bool found = false; set.size > 0;) {
            found |= member_matches(&set, point);
            if (take(&set, "]")) {
                *pattern = set;
                return found != is_negated;
            }
        }
    }
    return take_literal(pattern) == point;
}

bool wildcard_matches(const char *pattern, const char *text)
{
    struct slice wanted = slice_of(pattern);
    struct slice rest = slice_of(text);
    /* After a mismatch, the last star takes one more character. */
    struct slice after_star = { 0 };
    struct slice untaken = { 0 };
    for (;;) {
        if (take(&wanted, "*")) {
            after_star = wanted;
            untaken = rest;
        } else if (rest.size == 0) {
            return wanted.size == 0;
        } else if (wanted.size == 0 || !one_matches(&wanted, utf8_take(&rest))) {
            if (untaken.size == 0)
                return false;
            utf8_take(&untaken);
            wanted = after_star;
            rest = untaken;
        }
    }
}
