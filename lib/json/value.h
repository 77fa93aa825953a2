/* Reading values through the source index. Every function accepts an absent value, so look-ups can
 * be chained. */
#pragma once

#include "base/arena.h"
#include "base/number.h"
#include "json/index.h"
#include "json/ruby_keys.h"

enum json_type {
    JSON_ABSENT,
    JSON_NULL,
    JSON_BOOL,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
};

/* Lasts as long as its index and text. Zeroed, it is absent. */
struct json {
    const char *text;
    const struct json_span *span;
};

static inline struct json json_root(const struct json_index *index)
{
    return (struct json){ index->text.data, index->count > 0 ? index->spans : NULL };
}

static inline bool json_exists(struct json value)
{
    return value.span != NULL;
}

static inline enum json_type json_type(struct json value)
{
    if (!value.span)
        return JSON_ABSENT;
    switch (value.text[value.span->start]) {
    case 'n':
        return JSON_NULL;
    case 't':
    case 'f':
        return JSON_BOOL;
    case '"':
        return JSON_STRING;
    case '[':
        return JSON_ARRAY;
    case '{':
        return JSON_OBJECT;
    default:
        return JSON_NUMBER;
    }
}

static inline bool json_is(struct json value, enum json_type type)
{
    return json_type(value) == type;
}

static inline bool json_is_container(struct json value)
{
    return json_is(value, JSON_OBJECT) || json_is(value, JSON_ARRAY);
}

/* How many spans the value takes, itself included. */
static inline size_t json_extent(struct json value)
{
    return value.span ? value.span->size & JSON_SPAN_SIZE : 0;
}

static inline struct json json_first(struct json container)
{
    return (struct json){ container.text, json_extent(container) > 1 ? container.span + 1 : NULL };
}

static inline struct json json_next(struct json member)
{
    bool more = member.span && !(member.span->size & JSON_SPAN_LAST);
    return (struct json){ member.text, more ? member.span + json_extent(member) : NULL };
}

#define JSON_EACH(member, container)                                                               \
    for (struct json(member) = json_first(container); (member).span; (member) = json_next(member))

/* The value as it is spelt in the text. */
static inline struct slice json_source(struct json value)
{
    if (!value.span)
        return slice_of("");
    return slice_between(value.text + value.span->start, value.text + value.span->end);
}

/* A string as it is spelt, without its quotes; empty for any other value. */
static inline struct slice json_spelling(struct json value)
{
    if (!json_is(value, JSON_STRING))
        return slice_of("");
    return slice_between(value.text + value.span->start + 1, value.text + value.span->end - 1);
}

/* A member's key as it is spelt, without its quotes; empty outside an object. */
struct slice json_key(struct json member);

/* Whether a string's spelling, escapes and all, stands for this text. */
bool json_spells(struct slice spelling, struct slice text);

static inline bool json_key_equals(struct json member, struct slice key)
{
    if (member.span->size & JSON_SPAN_ESCAPED)
        return json_spells(json_key(member), key);
    const char *spelt = member.text + member.span->key;
    /* The key, its closing quote and a colon must fit before the value. */
    return member.span->key > 0 && member.span->key + key.size + 2 <= member.span->start &&
           spelt[key.size] == '"' && (key.size == 0 || spelt[0] == key.data[0]) &&
           memcmp(spelt, key.data, key.size) == 0;
}

static inline bool json_has_ruby_key(struct json member)
{
    return member.span->key > 0 && member.text[member.span->key] == '@';
}

/* By that name, or by Ruby's for it. */
static inline bool json_key_is(struct json member, const char *key)
{
    return json_key_equals(member, slice_of(key)) ||
           (json_has_ruby_key(member) && key[0] != '@' &&
            ruby_key_is(member.text + member.span->key, slice_of(key)));
}

/* Of repeated keys the last counts, as in JSON.parse. In one of Ruby's objects, a key that is
 * absent is looked for under Ruby's name. */
struct json json_find(struct json object, struct slice key);

static inline struct json json_get(struct json object, const char *key)
{
    return json_find(object, slice_of(key));
}

/* Both take time in proportion to the number of members. */
struct json json_at(struct json array, size_t index);
size_t json_count(struct json container);

/* Nearly every number in a game is a few digits and nothing else. False for any other value. */
static inline bool json_plain_int(struct json value, int *out)
{
    enum { MOST_DIGITS = 9 };
    if (!value.span)
        return false;
    const char *at = value.text + value.span->start;
    const char *end = value.text + value.span->end;
    bool negative = *at == '-';
    at += negative;
    if (end - at > MOST_DIGITS)
        return false;
    int number = 0;
    do {
        if (*at < '0' || *at > '9')
            return false;
        number = number * 10 + (*at - '0');
    } while (++at < end);
    *out = negative ? -number : number;
    return true;
}

/* These give otherwise for a value of another type. */
double json_number(struct json value, double otherwise);

static inline int json_int(struct json value, int otherwise)
{
    int plain;
    if (json_plain_int(value, &plain))
        return plain;
    return json_is(value, JSON_NUMBER) ? number_to_int(json_number(value, otherwise)) : otherwise;
}

/* Whether JavaScript would take it for true. */
bool json_truthy(struct json value);

/* Takes the first code point off a spelling that is not empty. */
uint32_t json_take_point(struct slice *spelling);

/* Adds the text that a spelling stands for. U+0000, which would end a C string, becomes U+FFFD. */
void json_unescape(struct slice spelling, struct buffer *out);

/* A string's text; NULL for another type, or when out of memory. */
const char *json_text(struct json value, struct arena *arena);

/* Whether two values mean the same, whatever their layout, key order and spelling. A repeated
 * key must be repeated alike in both. May be false when out of memory. */
bool json_equal(struct json a, struct json b);
