#include "json/patch.h"

#include "base/limits.h"
#include "json/documents.h"

#define NUMBERED "{\"a\": {\"n\": 1.0, \"@c\": 2}, \"b\": {\"@r\": 2}, \"@c\": 1}"

struct patched {
    struct json_index index;
    struct json_index patch;
    struct jsonex ex;
    struct buffer text;
    rpg_error err;
};

static rpg_status patch_text(struct patched *patched, const char *text, const char *patch)
{
    *patched = (struct patched){ 0 };
    parse_valid(&patched->index, text);
    ex_start(&patched->ex, &patched->index);
    rpg_status status =
        patch_apply(&patched->ex, parse_valid(&patched->patch, patch), &patched->err);
    tree_print(&patched->ex.tree, &patched->text);
    return status;
}

static void close_patched(struct patched *patched)
{
    ex_free(&patched->ex);
    json_index_free(&patched->index);
    json_index_free(&patched->patch);
    buffer_free(&patched->text);
}

static const struct {
    const char *patch;
    const char *result;
} sound[] = {
    { "[[\"put\",[\"b\",\"n\"],1]]", NUMBERED },
    { "[[\"link\",[\"a\"],[\"b\"]]]", NUMBERED },
    { "[[\"put\",[\"b\",\"n\"],2]]",
      "{\"a\": {\"n\": 2, \"@c\": 2}, \"b\": {\"@r\": 2}, \"@c\": 1}" },
    { "[[\"remove\",[\"a\"]]]", "{\"b\": {\"n\": 1.0, \"@c\": 2}, \"@c\": 1}" },
    { "[[\"put\",[\"a\"],{}],[\"link\",[\"b\"],[\"a\"]]]",
      "{\"a\": {\"@c\":3}, \"b\": {\"@r\":3}, \"@c\": 1}" },
    { "[[\"put\",[\"a\"],{}],[\"link\",[\"b\"],[\"a\"]],[\"put\",[\"a\"],0]]",
      "{\"a\": 0, \"b\": {\"@c\":3}, \"@c\": 1}" },
    { "[[\"put\",[\"a\"],[]],[\"link\",[\"b\"],[\"a\"]],[\"put\",[\"b\",\"0\"],5]]",
      "{\"a\": {\"@a\":[5],\"@c\":3}, \"b\": {\"@r\":3}, \"@c\": 1}" },
};

TEST_ROWS(patch, keeps_references_alive_and_other_bytes_alone, COUNT_OF(sound))
{
    struct patched patched;
    ck_assert_int_eq(patch_text(&patched, NUMBERED, sound[_i].patch), RPG_OK);
    ck_assert_str_eq(patched.text.data, sound[_i].result);

    struct jsonex copy;
    ex_imitate(&copy, &patched.ex);
    ck_assert_ptr_nonnull(ex_find(&copy, "/b"));
    ex_remove(&copy, ex_root(&copy), "a");
    ck_assert_ptr_nonnull(ex_find(&copy, "/b"));
    ex_free(&copy);
    close_patched(&patched);
}

static const struct {
    const char *step;
    const char *reason;
} unsound[] = {
    { "7", "no known kind" },
    { "[\"put\",[\"a\"]]", "no known kind" },
    { "[\"put\",[],1]", "no path" },
    { "[\"put\",[0],1]", "does not have" },
    { "[\"put\",[\"c\",\"d\"],1]", "does not have" },
    { "[\"put\",[\"a\",\"n\",\"d\"],1]", "does not have" },
    { "[\"put\",[\"list\",\"2000000000\"],1]", "does not have" },
    { "[\"put\",[\"list\",\"length\"],1]", "does not have" },
    { "[\"remove\",[\"a\",\"\\u0040c\"]]", "does not have" },
    { "[\"put\",[\"a\"],[{\"@r\":9}]]", "own keys" },
    { "[\"link\",[\"a\"],[\"a\",\"n\"]]", "cannot be saved" },
    { "[\"link\",[\"list\"],[\"list\",\"0\"]]", "cannot be saved" },
};

TEST_ROWS(patch, a_bad_step_takes_back_those_before_it, COUNT_OF(unsound))
{
    struct patched patched;
    char patch[128];
    snprintf(patch, sizeof patch, "[[\"put\",[\"list\"],[{}]],%s]", unsound[_i].step);
    ck_assert_int_eq(patch_text(&patched, NUMBERED, patch), RPG_ERR_FORMAT);
    assert_contains(patched.err.message, unsound[_i].reason);
    ck_assert_str_eq(patched.text.data, NUMBERED);
    close_patched(&patched);
}

TEST(patch, a_save_without_ids_gets_no_reference)
{
    struct patched patched;
    ck_assert_int_eq(patch_text(&patched, "{\"a\":{}}", "[[\"link\",[\"b\"],[\"a\"]]]"),
                     RPG_ERR_FORMAT);
    ck_assert_str_eq(patched.text.data, "{\"a\":{}}");
    close_patched(&patched);
}

static void add_times(struct buffer *out, const char *text, int count)
{
    for (int i = 0; i < count; i++)
        buffer_add_text(out, text);
}

TEST(patch, depth_and_size_are_limited)
{
    struct buffer patches[3] = { 0 };
    buffer_add_text(&patches[0], "[[\"put\",[\"a\",\"b\",\"c\",\"d\"],");
    add_times(&patches[0], "[", LIMIT_DEPTH - 3);
    add_times(&patches[0], "]", LIMIT_DEPTH - 1);
    buffer_add_char(&patches[1], '[');
    add_times(&patches[1], "0,", PATCH_MOST_STEPS);
    buffer_add_text(&patches[1], "0]");
    buffer_add_char(&patches[2], '[');
    add_times(&patches[2], "[\"link\",[\"b\"],[\"a\"]],", PATCH_MOST_LINKS + 1);
    buffer_add_text(&patches[2], "0]");
    for (size_t i = 0; i < COUNT_OF(patches); i++) {
        struct patched patched;
        const char *text = "{\"a\":{\"b\":{\"c\":{}}},\"@c\":1}";
        ck_assert_int_eq(patch_text(&patched, text, patches[i].data), RPG_ERR_LIMIT);
        ck_assert_str_eq(patched.text.data, text);
        close_patched(&patched);
        buffer_free(&patches[i]);
    }
}
