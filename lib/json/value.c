#include "json/value.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/utf8.h"

struct slice json_key(struct json member)
{
    if (!member.span || member.span->key == 0)
        return slice_of("");
    const char *end = member.text + member.span->start - 1;
    while (*end != '"')
        end--;
    return slice_between(member.text + member.span->key, end);
}

static uint32_t hex_unit(const char *escape)
{
    const char digits[] = { escape[2], escape[3], escape[4], escape[5], '\0' };
    return (uint32_t)strtoul(digits, NULL, 16);
}

uint32_t json_take_point(struct slice *spelling)
{
    static const char letters[] = "bfnrt";
    const char *at = spelling->data;
    if (*at != '\\')
        return utf8_take(spelling);
    size_t length = 2;
    uint32_t point = (unsigned char)at[1];
    /* Plugins' settings are JSON within JSON, and so full of these two. */
    const char *letter = at[1] == '"' || at[1] == '\\' ? NULL : strchr(letters, at[1]);
    if (letter) {
        point = (unsigned char)"\b\f\n\r\t"[letter - letters];
    } else if (at[1] == 'u') {
        length = 6;
        point = hex_unit(at);
        bool another = spelling->size >= 12 && at[6] == '\\' && at[7] == 'u';
        if (another && utf8_is_pair(point, hex_unit(at + 6))) {
            length = 12;
            point = utf8_join_pair(point, hex_unit(at + 6));
        }
    }
    spelling->data += length;
    spelling->size -= length;
    return point;
}

bool json_spells(struct slice spelling, struct slice text)
{
    if (!memchr(spelling.data, '\\', spelling.size))
        return slice_equal(spelling, text);
    while (spelling.size > 0 && text.size > 0)
        if (json_take_point(&spelling) != utf8_take(&text))
            return false;
    return spelling.size == 0 && text.size == 0;
}

void json_unescape(struct slice spelling, struct buffer *out)
{
    /* No escape is shorter than what it stands for. */
    char *text = buffer_reserve(out, spelling.size + UTF8_MOST_BYTES);
    if (!text)
        return;
    size_t size = 0;
    const char *end = spelling.data + spelling.size;
    for (const char *escape; (escape = memchr(spelling.data, '\\', spelling.size));) {
        memcpy(text + size, spelling.data, (size_t)(escape - spelling.data));
        size += (size_t)(escape - spelling.data);
        spelling = slice_between(escape, end);
        uint32_t point = json_take_point(&spelling);
        size += utf8_encode(point == 0 ? UTF8_REPLACEMENT : point, text + size);
    }
    buffer_commit(out, size);
    buffer_add(out, spelling);
}

const char *json_text(struct json value, struct arena *arena)
{
    if (!json_is(value, JSON_STRING))
        return NULL;
    struct slice spelling = json_spelling(value);
    if (!memchr(spelling.data, '\\', spelling.size))
        return arena_text(arena, spelling);
    struct buffer text = { 0 };
    json_unescape(spelling, &text);
    return arena_take(arena, &text);
}

static struct json find_last(struct json object, struct slice key)
{
    struct json found = { 0 };
    JSON_EACH (member, object)
        if (json_key_equals(member, key))
            found = member;
    return found;
}

struct json json_find(struct json object, struct slice key)
{
    if (!json_is(object, JSON_OBJECT) || !json_exists(json_first(object)))
        return (struct json){ 0 };
    if (!json_has_ruby_key(json_first(object)))
        return find_last(object, key);
    struct ruby_key ruby = ruby_key_of(key);
    struct json found =
        ruby.size > 0 ? find_last(object, ruby_key_slice(&ruby)) : (struct json){ 0 };
    return json_exists(found) ? found : find_last(object, key);
}

struct json json_at(struct json array, size_t index)
{
    if (!json_is(array, JSON_ARRAY))
        return (struct json){ 0 };
    struct json member = json_first(array);
    for (; json_exists(member) && index > 0; index--)
        member = json_next(member);
    return member;
}

size_t json_count(struct json container)
{
    size_t count = 0;
    JSON_EACH (member, container)
        count++;
    return count;
}

double json_number(struct json value, double otherwise)
{
    int plain;
    double number;
    if (!json_is(value, JSON_NUMBER))
        return otherwise;
    if (json_plain_int(value, &plain))
        return plain;
    return number_parse(json_source(value), &number) ? number : otherwise;
}

bool json_truthy(struct json value)
{
    switch (json_type(value)) {
    case JSON_BOOL:
        return json_source(value).data[0] == 't';
    case JSON_NUMBER:
        return json_number(value, 0) != 0;
    case JSON_STRING:
        return json_spelling(value).size > 0;
    case JSON_ARRAY:
    case JSON_OBJECT:
        return true;
    default:
        return false;
    }
}

/* Orders spellings by the text that they stand for. */
static int compare_spellings(struct slice a, struct slice b)
{
    while (a.size > 0 && b.size > 0) {
        uint32_t of_a = json_take_point(&a);
        uint32_t of_b = json_take_point(&b);
        if (of_a != of_b)
            return of_a < of_b ? -1 : 1;
    }
    return (a.size > 0) - (b.size > 0);
}

static bool same_spelling(struct slice a, struct slice b)
{
    if (slice_equal(a, b))
        return true;
    if (!memchr(a.data, '\\', a.size) && !memchr(b.data, '\\', b.size))
        return false;
    return compare_spellings(a, b) == 0;
}

static bool arrays_equal(struct json a, struct json b)
{
    struct json other = json_first(b);
    JSON_EACH (member, a) {
        if (!json_equal(member, other))
            return false;
        other = json_next(other);
    }
    return !json_exists(other);
}

/* By key; repeated keys stay in their order. */
static int compare_members(const void *first, const void *second)
{
    const struct json *a = first;
    const struct json *b = second;
    int order = compare_spellings(json_key(*a), json_key(*b));
    return order != 0 ? order : COMPARE(a->span, b->span);
}

static void sort_members(struct json member, struct json *sorted, size_t count)
{
    for (size_t i = 0; i < count; i++, member = json_next(member))
        sorted[i] = member;
    qsort(sorted, count, sizeof *sorted, compare_members);
}

/* Compares count members from a on with as many from b on, in any order. */
static bool shuffled_members_equal(struct json a, struct json b, size_t count)
{
    struct json *of_a = calloc(2 * count, sizeof *of_a);
    if (!of_a)
        return false;
    struct json *of_b = of_a + count;
    sort_members(a, of_a, count);
    sort_members(b, of_b, count);
    bool equal = true;
    for (size_t i = 0; equal && i < count; i++)
        equal = same_spelling(json_key(of_a[i]), json_key(of_b[i])) && json_equal(of_a[i], of_b[i]);
    free(of_a);
    return equal;
}

static bool objects_equal(struct json a, struct json b)
{
    size_t count = json_count(a);
    if (count != json_count(b))
        return false;
    a = json_first(a);
    b = json_first(b);
    for (; count > 0; count--, a = json_next(a), b = json_next(b)) {
        if (!same_spelling(json_key(a), json_key(b)))
            return shuffled_members_equal(a, b, count);
        if (!json_equal(a, b))
            return false;
    }
    return true;
}

bool json_equal(struct json a, struct json b)
{
    if (slice_equal(json_source(a), json_source(b)))
        return true;
    if (json_type(a) != json_type(b))
        return false;
    switch (json_type(a)) {
    case JSON_NUMBER:
        return json_number(a, 0) == json_number(b, 1);
    case JSON_STRING:
        return same_spelling(json_spelling(a), json_spelling(b));
    case JSON_ARRAY:
        return arrays_equal(a, b);
    case JSON_OBJECT:
        return objects_equal(a, b);
    default:
        return false;
    }
}
