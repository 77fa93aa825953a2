#include "save/fixture.h"
#include "json/jsonex.h"

struct document {
    struct json_index index;
    struct jsonex ex;
};

static struct jsonex *start(struct document *document, const char *json)
{
    rpg_error err;
    *document = (struct document){ 0 };
    assert_ok(json_parse(&document->index, slice_of(json), &err));
    ex_start(&document->ex, &document->index);
    return &document->ex;
}

static const char *seen(struct jsonex *ex, const char *pointer)
{
    rpg_error err;
    struct buffer json = { 0 };
    assert_ok(ex_print(ex, ex_find(ex, pointer), &json, &err));
    return keep_text(buffer_take(&json));
}

static const char *finish(struct document *document)
{
    struct buffer text = { 0 };
    tree_print(&document->ex.tree, &text);
    ex_free(&document->ex);
    json_index_free(&document->index);
    return keep_text(buffer_take(&text));
}

#define SHARED                                                                                     \
    "{\"a\":{\"list\":{\"@c\":3,\"@a\":[{\"n\":1,\"@c\":4}]},\"@c\":2},"                           \
    "\"b\":{\"@r\":4},\"c\":{\"@r\":3},\"@c\":1}"

TEST(jsonex, references_are_followed_at_every_step)
{
    struct document document;
    struct jsonex *ex = start(&document, SHARED);
    ck_assert_str_eq(seen(ex, "/c/0/n"), "1");
    ck_assert_str_eq(seen(ex, ""),
                     "{\"a\":{\"list\":[{\"n\":1}]},\"b\":{\"n\":1},\"c\":[{\"n\":1}]}");
    ex_put_number(ex, ex_find(ex, "/b"), "n", 5);
    ck_assert_str_eq(seen(ex, "/a/list/0/n"), "5");
    finish(&document);
}

TEST(jsonex, a_reference_is_replaced_and_not_its_target)
{
    struct document document;
    struct jsonex *ex = start(&document, SHARED);
    ex_put_number(ex, ex_root(ex), "b", 7);
    ck_assert_str_eq(seen(ex, ""), "{\"a\":{\"list\":[{\"n\":1}]},\"b\":7,\"c\":[{\"n\":1}]}");
    finish(&document);
}

TEST(jsonex, what_others_refer_to_outlives_its_holder)
{
    struct document document;
    struct jsonex *ex = start(&document, SHARED);
    ex_remove(ex, ex_root(ex), "a");
    ck_assert_ptr_eq(ex_find(ex, "/b"), ex_find(ex, "/c/0"));
    ck_assert_str_eq(finish(&document),
                     "{\"b\":{\"n\":1,\"@c\":4},\"c\":{\"@c\":3,\"@a\":[{\"@r\":4}]},\"@c\":1}");
}

TEST(jsonex, a_cycle_stays_a_reference_and_a_dangling_one_is_null)
{
    struct document document;
    struct jsonex *ex = start(&document, "{\"me\":{\"@r\":1},\"lost\":{\"@r\":9},\"@c\":1}");
    ck_assert_str_eq(seen(ex, ""), "{\"me\":{\"@r\":1},\"lost\":null}");
    finish(&document);
}

TEST(jsonex, markers_mean_nothing_in_the_plain_dialect)
{
    struct document document;
    struct jsonex *ex = start(&document, "{\"x\":{\"@r\":1},\"y\":{\"@a\":[]}}");
    ck_assert_str_eq(seen(ex, ""), "{\"x\":{\"@r\":1},\"y\":{\"@a\":[]}}");
    finish(&document);
}

TEST(jsonex, new_keys_go_where_javascript_lists_them)
{
    struct document document;
    struct jsonex *ex = start(&document, "{\"2\":0,\"10\":0,\"k\":[1],\"@c\":1,\"@\":\"X\"}");
    ex_put_number(ex, ex_root(ex), "9", 1);
    ex_put_number(ex, ex_root(ex), "1", 1);
    ex_put_number(ex, ex_root(ex), "a", 1);
    ex_put_number(ex, ex_find(ex, "/k"), "3", 4);
    ck_assert_str_eq(finish(&document), "{\"1\":1,\"2\":0,\"9\":1,\"10\":0,\"k\":[1,null,null,4],"
                                        "\"a\":1,\"@c\":1,\"@\":\"X\"}");
}

TEST(jsonex, an_equal_value_keeps_its_spelling)
{
    struct document document;
    struct jsonex *ex = start(&document, "{\"n\":1.0e1,\"s\":\"\\u0041\"}");
    ex_put_number(ex, ex_root(ex), "n", 10);
    ex_put_text(ex, ex_root(ex), "s", "A");
    ck_assert_str_eq(finish(&document), "{\"n\":1.0e1,\"s\":\"\\u0041\"}");
}
