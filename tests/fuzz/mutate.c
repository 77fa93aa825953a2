#include "fuzz/mutate.h"

#include <stdio.h>

#include "random.h"
#include "json/value.h"

static const char *const odd_values[] = {
    "null",
    "true",
    "0",
    "-1",
    "0.5",
    "2147483647",
    "-2147483648",
    "4294967296",
    "1e999",
    "9007199254740993",
    "999999",
    "\"\"",
    "\"1\"",
    "\"\\ud800\"",
    "\"\\\\V[1]\\\\N[99]\\u0000\"",
    "[]",
    "[[]]",
    "[null,1,\"a\"]",
    "{}",
    "{\"@r\":1}",
    "{\"@r\":7}",
    "{\"@c\":2,\"@a\":[1]}",
    "{\"@\":\"Game_Actor\"}",
};

/* Tiles and curves are most of a file's values and the least of its interest, so this descends by
 * members instead of picking among all values. */
static struct json pick(struct json value, uint64_t *state)
{
    do {
        uint32_t skip = random_below(state, (uint32_t)json_count(value));
        for (value = json_first(value); skip > 0; skip--)
            value = json_next(value);
    } while (json_extent(value) > 1 && random_below(state, 8) > 0);
    return value;
}

/* A member from its key, if it has one, to the end of its value. */
static struct slice whole_member(struct json member)
{
    struct slice value = json_source(member);
    bool has_key = member.span && member.span->key > 0;
    return slice_between(has_key ? json_key(member).data - 1 : value.data, value.data + value.size);
}

/* Writes what replaces the part of the text that it returns. */
static struct slice choose_change(struct json root, uint64_t *state, struct buffer *replacement)
{
    struct json value = pick(root, state);
    struct slice member = whole_member(value);
    switch (random_below(state, 6)) {
    case 0:
        buffer_add(replacement, json_source(pick(root, state)));
        break;
    case 1:
        if (json_exists(json_next(value)))
            return slice_between(member.data, whole_member(json_next(value)).data);
        buffer_add_text(replacement, "null");
        break;
    case 2:
        buffer_add(replacement, member);
        buffer_add_char(replacement, ',');
        return (struct slice){ member.data, 0 };
    case 3:
        buffer_printf(replacement, "%u", random_below(state, random_below(state, 2) ? 16 : 700));
        break;
    default:
        buffer_add_text(replacement, odd_values[random_below(state, COUNT_OF(odd_values))]);
    }
    return json_source(value);
}

bool mutate_json(struct buffer *input, uint64_t *state)
{
    const char *start = buffer_text(input);
    const char *end = start + input->size;
    struct json_index index = { 0 };
    bool usable =
        json_parse(&index, slice_between(start + strcspn(start, "[{"), end), NULL) == RPG_OK &&
        index.count > 1;
    if (usable) {
        struct buffer replacement = { 0 };
        struct buffer changed = { 0 };
        struct slice old = choose_change(json_root(&index), state, &replacement);
        buffer_add(&changed, slice_between(start, old.data));
        buffer_add(&changed, buffer_slice(&replacement));
        buffer_add(&changed, slice_between(old.data + old.size, end));
        buffer_free(&replacement);
        buffer_free(input);
        *input = changed;
    }
    json_index_free(&index);
    return usable;
}
