/* Reading, locating and printing values. */
#include <limits.h>

#include "json/documents.h"
#include "json/locate.h"
#include "json/print.h"

TEST(json, values_are_read_as_javascript_reads_them)
{
    struct json_index index = { 0 };
    struct arena arena = { 0 };
    struct json root =
        parse_valid(&index, "{\"a\":1,\"ab\":-2.9,\"\\u0061\":3,\"\":1e99,"
                            "\"s\":\"x\\u0000\\ud83d\",\"no\":[0,-0.0,\"\",null,false]}");
    ck_assert_int_eq(json_int(json_get(root, "a"), 0), 3);
    ck_assert_int_eq(json_int(json_get(root, "ab"), 0), -2);
    ck_assert_int_eq(json_int(json_get(root, ""), 0), INT_MAX);
    ck_assert_int_eq(json_int(json_get(root, "s"), 7), 7);
    ck_assert_str_eq(json_text(json_get(root, "s"), &arena), "x�\xED\xA0\xBD");
    JSON_EACH (member, root)
        ck_assert(json_truthy(member));
    JSON_EACH (member, json_get(root, "no"))
        ck_assert(!json_truthy(member));
    ck_assert(!json_exists(json_at(json_get(root, "no"), 5)));
    ck_assert_ptr_null(json_text(json_at(json_get(json_get(root, "b"), "c"), 0), &arena));
    arena_free(&arena);
    json_index_free(&index);
}

static const struct {
    const char *a;
    const char *b;
    bool equal;
} comparisons[] = {
    { "[1.0,\"\\u00e9\"]", "[ 1, \"é\" ]", true },
    { "{\"a\":1,\"b\":[],\"c\":{}}", "{\"a\":1,\"\\u0063\":{ },\"b\":[ ]}", true },
    { "{\"a\":1,\"b\":2}", "{\"b\":1,\"a\":2}", false },
    { "{\"a\":1}", "{\"a\":1,\"b\":2}", false },
    { "{\"a\":1,\"a\":1}", "{\"a\":1,\"b\":2}", false },
    { "{\"a\":1,\"b\":0,\"a\":2}", "{\"b\":0,\"a\":2,\"a\":1}", false },
    { "[1,2]", "[1]", false },
    { "true", "false", false },
    { "1", "\"1\"", false },
};

TEST_ROWS(json, equality_ignores_layout_order_and_spelling, COUNT_OF(comparisons))
{
    struct json_index first = { 0 };
    struct json_index second = { 0 };
    struct json a = parse_valid(&first, comparisons[_i].a);
    struct json b = parse_valid(&second, comparisons[_i].b);
    ck_assert_int_eq(json_equal(a, b), comparisons[_i].equal);
    ck_assert_int_eq(json_equal(b, a), comparisons[_i].equal);
    json_index_free(&first);
    json_index_free(&second);
}

TEST(json, locates_a_value)
{
    struct json_index index = { 0 };
    struct json root = parse_valid(&index, "\xEF\xBB\xBF{\"x\":0,\r\n\"é/~\":[1,[2]]}");
    struct json_locator locator;
    json_locator_start(&locator, root);
    struct json_position at = json_locate(&locator, json_first(json_at(json_get(root, "é/~"), 1)));
    ck_assert(at.line == 2 && at.column == 11);
    struct buffer pointer = { 0 };
    json_locator_pointer(&locator, &pointer);
    ck_assert_str_eq(pointer.data, "/é~1~0/1/0");
    at = json_locate(&locator, (struct json){ 0 });
    ck_assert(at.line == 1 && at.column == 1 && locator.depth == 0);

    json_locator_start(&locator, (struct json){ 0 });
    ck_assert_int_eq(json_locate(&locator, (struct json){ 0 }).line, 1);
    buffer_free(&pointer);
    json_index_free(&index);
}

static struct json follow(struct json value, const char *pointer)
{
    struct buffer key = { 0 };
    while (json_pointer_next(&pointer, &key))
        value = json_is(value, JSON_ARRAY) ? json_at(value, (size_t)(key.data[0] - '0'))
                                           : json_find(value, buffer_slice(&key));
    buffer_free(&key);
    return value;
}

TEST(json, locates_values_in_any_order)
{
    uint64_t seed = 4;
    struct json_index index = { 0 };
    for (int round = 0; round < 100; round++) {
        struct buffer text = { 0 };
        add_random_document(&text, &seed, 4);
        struct json root = parse_valid(&index, text.data);
        struct json_locator locator;
        json_locator_start(&locator, root);
        for (int turn = 0; turn < 30; turn++) {
            struct json value = { root.text,
                                  root.span + random_below(&seed, (uint32_t)index.count) };
            struct json_position got = json_locate(&locator, value);
            struct json_position wanted = json_position_of(index.text, value.span->start);
            ck_assert(got.line == wanted.line && got.column == wanted.column);
            struct buffer pointer = { 0 };
            json_locator_pointer(&locator, &pointer);
            ck_assert_ptr_eq(follow(root, buffer_text(&pointer)).span, value.span);
            buffer_free(&pointer);
        }
        buffer_free(&text);
    }
    json_index_free(&index);
}

TEST(json, prints_as_stringify_does)
{
    struct buffer out = { 0 };
    json_print_string(&out, slice_of("\"\\/\b\f\n\r\t\x1B\x7F😀\xED\xA0\xBD"));
    ck_assert_str_eq(out.data, "\"\\\"\\\\/\\b\\f\\n\\r\\t\\u001b\x7F😀\\ud83d\"");

    struct json_index index = { 0 };
    struct json root = parse_valid(&index, " { \"a b\" : [ 1.0 , { } ] , \"\\u0063\" : [ ] } ");
    buffer_truncate(&out, 0);
    json_print_compact(&out, root);
    ck_assert_str_eq(out.data, "{\"a b\":[1.0,{}],\"\\u0063\":[]}");
    buffer_truncate(&out, 0);
    json_print_indented(&out, root);
    ck_assert_str_eq(out.data, "{\n  \"a b\": [\n    1.0,\n    {}\n  ],\n  \"\\u0063\": []\n}");
    buffer_free(&out);
    json_index_free(&index);
}

TEST(json, a_file_that_could_not_be_read_is_located_at_its_start)
{
    struct json_locator locator;
    json_locator_start(&locator, (struct json){ 0 });
    struct json_position position = json_locate(&locator, (struct json){ 0 });
    ck_assert_int_eq(position.line, 1);
    ck_assert_int_eq(position.column, 1);
}
