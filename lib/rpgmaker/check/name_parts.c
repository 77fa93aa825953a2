#include "rpgmaker/check/name_parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"

#define QUOTES "\"'`"
#define SPACES " \t\r\n"

enum { LONGEST_PART = 64 };

struct gathering {
    struct name_parts *parts;
    struct arena *arena;
    const char *start;
    unsigned folders;
};

static bool is_name_byte(char c)
{
    return isalnum((unsigned char)c) || c & 0x80 || char_is_in(c, "_-[]()$!");
}

static void add(const struct gathering *gathering, struct name_part part)
{
    struct name_parts *parts = gathering->parts;
    if (slice_trim(part.text).size == 0)
        return;
    part.text.data = arena_text(gathering->arena, part.text);
    if (part.text.data && ARENA_ROOM(gathering->arena, parts))
        parts->items[parts->count++] = part;
}

/* The word that ends here, with the space or slash that may end it. */
static void add_leader(const struct gathering *gathering, const char *end)
{
    const char *start = end;
    if (start > gathering->start && char_is_in(start[-1], " /"))
        start--;
    while (start > gathering->start && end - start < LONGEST_PART && is_name_byte(start[-1]))
        start--;
    add(gathering,
        (struct name_part){ .text = slice_between(start, end), .leads = gathering->folders });
}

static void add_follower(const struct gathering *gathering, const char *start)
{
    const char *end = start + (*start == ' ');
    while (end - start < LONGEST_PART && is_name_byte(*end) && !(*end == '$' && end[1] == '{'))
        end++;
    if (char_is_in(*end, QUOTES ".$%") || (*end == '#' && end[1] == '{'))
        add(gathering,
            (struct name_part){ .text = slice_between(start, end), .follows = gathering->folders });
}

static void add_operands(const struct gathering *gathering, const char *plus)
{
    const char *left = plus;
    while (left > gathering->start && char_is_in(left[-1], SPACES))
        left--;
    if (left > gathering->start && char_is_in(left[-1], QUOTES))
        add_leader(gathering, left - 1);
    const char *right = plus + 1 + (plus[1] == '=');
    right += strspn(right, SPACES);
    if (char_is_in(*right, QUOTES))
        add_follower(gathering, right + 1);
}

void name_parts_gather(struct name_parts *parts, struct arena *arena, struct slice text,
                       unsigned folders)
{
    const struct gathering gathering = { parts, arena, text.data, folders };
    for (const char *at = text.data; (at = strpbrk(at, "+$#}%\\")); at++) {
        if (*at == '+') {
            add_operands(&gathering, at);
        } else if (char_is_in(*at, "$#") && at[1] == '{') {
            add_leader(&gathering, at);
        } else if (*at == '}') {
            add_follower(&gathering, at + 1);
        } else if (*at == '%' && isdigit((unsigned char)at[1])) {
            add_leader(&gathering, at);
            add_follower(&gathering, at + 2);
        } else if (*at == '\\') {
            size_t backslashes = strspn(at, "\\");
            if (strncasecmp(at + backslashes, "v[", 2) == 0)
                add_leader(&gathering, at);
            at += backslashes - 1;
        }
    }
}

static int by_text(const void *first, const void *second)
{
    struct slice a = ((const struct name_part *)first)->text;
    struct slice b = ((const struct name_part *)second)->text;
    return a.size != b.size ? COMPARE(a.size, b.size) : strncasecmp(a.data, b.data, a.size);
}

void name_parts_sort(struct name_parts *parts)
{
    if (parts->count == 0)
        return;
    qsort(parts->items, parts->count, sizeof *parts->items, by_text);
    struct name_part *last = parts->items;
    for (size_t i = 1; i < parts->count; i++) {
        const struct name_part *part = &parts->items[i];
        if (by_text(last, part) != 0)
            *++last = *part;
        last->leads |= part->leads;
        last->follows |= part->follows;
    }
    parts->count = (size_t)(last - parts->items) + 1;
}

struct name_part name_parts_find(const struct name_parts *parts, struct slice text)
{
    const struct name_part key = { .text = text };
    const struct name_part *found =
        parts->count ? bsearch(&key, parts->items, parts->count, sizeof key, by_text) : NULL;
    return found ? *found : key;
}
