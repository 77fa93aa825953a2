#include "json/documents.h"

#define ONE_OF(list, seed) ((list)[random_below(seed, COUNT_OF(list))])

static void add_space(struct buffer *out, uint64_t *seed)
{
    static const char *const spaces[] = { "", "", "", "", " ", "\n  ", "\r\n\t" };
    buffer_add_text(out, ONE_OF(spaces, seed));
}

static void add_characters(struct buffer *out, uint64_t *seed)
{
    static const char *const pieces[] = {
        "a",
        "a longer run of letters",
        "\\\"",
        "\\\\",
        "\\/",
        "\\n",
        "\\b",
        "\\u00e9",
        "\\uD83D\\ude00",
        "日",
        "😀",
        ",",
        ":",
        "]",
        "}",
        "~",
        "/",
    };
    for (uint32_t count = random_below(seed, 4); count > 0; count--)
        buffer_add_text(out, ONE_OF(pieces, seed));
}

static void add_value(struct buffer *out, uint64_t *seed, int depth)
{
    static const char *const words[] = { "null",   "true",  "false",        "0", "-0.5", "1E3",
                                         "2.5e-7", "1e+21", "1700000000000" };
    uint32_t kind = random_below(seed, depth > 0 ? 5 : 3);
    if (kind == 0) {
        buffer_add_text(out, ONE_OF(words, seed));
    } else if (kind == 1) {
        buffer_printf(out, "%d", (int)random_below(seed, 2000) - 1000);
    } else if (kind == 2) {
        buffer_add_char(out, '"');
        add_characters(out, seed);
        buffer_add_char(out, '"');
    } else if (kind == 3 && random_below(seed, 2)) {
        buffer_printf(out, "{\"code\":%u,\"indent\":%u,\"parameters\":", random_below(seed, 700),
                      random_below(seed, 3));
        add_random_document(out, seed, depth - 1);
        buffer_add_char(out, '}');
    } else {
        add_random_document(out, seed, depth - 1);
    }
}

void add_random_document(struct buffer *out, uint64_t *seed, int depth)
{
    bool is_object = random_below(seed, 2);
    uint32_t count = random_below(seed, 6);
    buffer_add_char(out, is_object ? '{' : '[');
    add_space(out, seed);
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0) {
            buffer_add_char(out, ',');
            add_space(out, seed);
        }
        if (is_object) {
            buffer_printf(out, "\"%u", i);
            add_characters(out, seed);
            buffer_add_char(out, '"');
            add_space(out, seed);
            buffer_add_char(out, ':');
            add_space(out, seed);
        }
        add_value(out, seed, depth);
        add_space(out, seed);
    }
    buffer_add_char(out, is_object ? '}' : ']');
}

struct json parse_valid(struct json_index *index, const char *text)
{
    rpg_error err;
    ck_assert_msg(json_parse(index, slice_of(text), &err) == RPG_OK, "%s: %.300s", err.message,
                  text);
    return json_root(index);
}
