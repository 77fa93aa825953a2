#include "json/tree.h"

#include <cJSON.h>
#include <stdlib.h>

#include "json/documents.h"

struct edited {
    struct json_index index;
    struct tree tree;
    struct arena arena;
};

static struct tree *open_tree(struct edited *edited, const char *text)
{
    *edited = (struct edited){ 0 };
    parse_valid(&edited->index, text);
    tree_start(&edited->tree, &edited->index);
    return &edited->tree;
}

static const char *printed(struct edited *edited)
{
    struct buffer out = { 0 };
    tree_print(&edited->tree, &out);
    return arena_take(&edited->arena, &out);
}

static void close_tree(struct edited *edited)
{
    ck_assert_int_eq(tree_status(&edited->tree, NULL), RPG_OK);
    tree_free(&edited->tree);
    json_index_free(&edited->index);
    arena_free(&edited->arena);
}

static const struct {
    const char *before;
    size_t index;
    const char *key;
    const char *after;
} insertions[] = {
    { "[]", 0, NULL, "[9]" },
    { "[\n]", 0, NULL, "[\n9\n]" },
    { "[1,2]", 1, NULL, "[1,9,2]" },
    { "[1, 2]", 0, NULL, "[9, 1, 2]" },
    { "[1, 2]", 2, NULL, "[1, 2, 9]" },
    { "[\r\n\t1\r\n]", 1, NULL, "[\r\n\t1,\r\n\t9\r\n]" },
    { "{}", 0, "k\"", "{\"k\\\"\":9}" },
    { "{\"a\": 1, \"b\": 2}", 0, "k", "{\"k\": 9, \"a\": 1, \"b\": 2}" },
    { "{\n  \"a\" : 1\n}", 1, "k", "{\n  \"a\" : 1,\n  \"k\" : 9\n}" },
    { "{\n\"a\":1,\"b\":2,\n\"data\":[]\n}", 1, "k",
      "{\n\"a\":1,\"k\":9,\"b\":2,\n\"data\":[]\n}" },
    { "\xEF\xBB\xBF [1] \n", 1, NULL, "\xEF\xBB\xBF [1,9] \n" },
};

TEST_ROWS(json, new_members_are_laid_out_like_their_neighbours, COUNT_OF(insertions))
{
    struct edited edited;
    struct tree *tree = open_tree(&edited, insertions[_i].before);
    tree_insert(tree, tree->root, insertions[_i].index, insertions[_i].key, tree_number(tree, 9));
    ck_assert_pstr_eq(printed(&edited), insertions[_i].after);
    tree_remove(tree, tree->root, insertions[_i].index);
    ck_assert_pstr_eq(printed(&edited), insertions[_i].before);
    close_tree(&edited);
}

TEST(json, removing_the_first_member_leaves_no_gap)
{
    struct edited edited;
    struct tree *tree = open_tree(&edited, "[1, 2, 3]");
    tree_remove(tree, tree->root, 0);
    ck_assert_pstr_eq(printed(&edited), "[2, 3]");
    close_tree(&edited);
}

TEST(json, nodes_move_and_are_still_reached)
{
    struct edited edited;
    struct tree *tree = open_tree(&edited, "{\"a\":[1, {\"n\":2}],\"b\":0,\"\\u0062\":3}");
    struct json original = json_get(json_at(json_get(json_root(&edited.index), "a"), 1), "n");
    struct node *moved = tree_at(tree, tree_get(tree, tree->root, "a"), 1);
    tree_exchange(tree, moved, tree_get(tree, tree->root, "b"));
    ck_assert_ptr_eq(tree_reach(tree, original)->parent, moved);
    ck_assert(moved->parent == tree->root && node_within(moved, tree->root));
    tree_replace(tree, moved, 0, tree_string(tree, "x\n"));
    ck_assert_pstr_eq(printed(&edited), "{\"a\":[1, 3],\"b\":0,\"\\u0062\":{\"n\":\"x\\n\"}}");
    ck_assert(json_is(json_get(json_get(tree_snapshot(tree, tree->root), "b"), "n"), JSON_STRING));
    ck_assert(!node_within(tree_reach(tree, original), tree->root));
    close_tree(&edited);
}

TEST(json, edits_that_make_no_sense_do_nothing)
{
    struct edited edited;
    struct tree *tree = open_tree(&edited, "[1]");
    tree_replace(tree, tree->root, 0, tree_parse(tree, slice_of("{")));
    tree_replace(tree, tree->root, 1, tree_number(tree, 2));
    tree_insert(tree, tree->root, 2, NULL, tree_number(tree, 2));
    tree_insert(tree, tree->root, 0, "key", tree_number(tree, 2));
    tree_remove(tree, tree_at(tree, tree->root, 0), 0);
    tree_remove(tree, NULL, 0);
    ck_assert_uint_eq(tree->applied, 0);
    ck_assert_pstr_eq(printed(&edited), "[1]");
    close_tree(&edited);
}

TEST(json, a_replacement_changes_only_its_own_bytes)
{
    uint64_t seed = 5;
    for (int round = 0; round < 300; round++) {
        struct buffer text = { 0 };
        add_random_document(&text, &seed, 4);
        struct edited edited;
        struct tree *tree = open_tree(&edited, text.data);
        const struct json_span *span =
            edited.index.spans + random_below(&seed, (uint32_t)edited.index.count);
        struct node *node = tree_reach(tree, (struct json){ text.data, span });
        for (size_t i = 0; i < tree_count(tree, node->parent); i++) {
            if (tree_at(tree, node->parent, i) != node)
                continue;
            tree_replace(tree, node->parent, i, tree_number(tree, 42));
            ck_assert_pstr_eq(printed(&edited),
                              arena_printf(&edited.arena, "%.*s42%s", (int)span->start, text.data,
                                           text.data + span->end));
        }
        ck_assert_uint_eq(tree->applied, node != tree->root);
        close_tree(&edited);
        buffer_free(&text);
    }
}

/* cJSON's own insertion differs between versions, so the tail is moved behind the new member. */
static void model_insert(cJSON *model, int index, const char *key, cJSON *value)
{
    int tail = cJSON_GetArraySize(model) - index;
    ck_assert(key ? cJSON_AddItemToObject(model, key, value) : cJSON_AddItemToArray(model, value));
    for (; tail > 0; tail--)
        cJSON_AddItemToArray(model, cJSON_DetachItemFromArray(model, index));
}

/* Makes one random edit to both the tree and its model. */
static void edit_both(struct edited *edited, cJSON *model, uint64_t *seed)
{
    struct tree *tree = &edited->tree;
    struct node *node = tree->root;
    uint32_t count;
    uint32_t index;
    for (;;) {
        count = (uint32_t)tree_count(tree, node);
        index = random_below(seed, count + 1);
        struct node *member = tree_at(tree, node, index);
        if (!(node_is(member, JSON_ARRAY) || node_is(member, JSON_OBJECT)) ||
            random_below(seed, 5) == 0)
            break;
        node = member;
        model = cJSON_GetArrayItem(model, (int)index);
    }
    enum { INSERT, REPLACE, REMOVE } kind = index < count ? random_below(seed, 3) : INSERT;
    cJSON *old = kind == INSERT ? NULL : cJSON_DetachItemFromArray(model, (int)index);
    const char *key = old ? old->string : NULL;
    if (kind == INSERT && node_is(node, JSON_OBJECT))
        key = arena_printf(&edited->arena, "new \"%zu\"", tree->revision);

    struct buffer value = { 0 };
    add_random_document(&value, seed, 1);
    if (kind == INSERT)
        tree_insert(tree, node, index, key, tree_parse(tree, buffer_slice(&value)));
    else if (kind == REPLACE)
        tree_replace(tree, node, index, tree_parse(tree, buffer_slice(&value)));
    else
        tree_remove(tree, node, index);
    if (kind != REMOVE)
        model_insert(model, (int)index, key, cJSON_Parse(value.data));
    cJSON_Delete(old);
    buffer_free(&value);
}

static void assert_models(const char *text, const cJSON *model)
{
    struct json_index index = { 0 };
    parse_valid(&index, text);
    json_index_free(&index);
    cJSON *parsed = cJSON_Parse(text);
    char *got = cJSON_PrintUnformatted(parsed);
    char *wanted = cJSON_PrintUnformatted(model);
    ck_assert_str_eq(got, wanted);
    free(got);
    free(wanted);
    cJSON_Delete(parsed);
}

TEST(json, random_edits_match_a_model_and_seek_restores_every_byte)
{
    enum { TURNS = 40 };
    uint64_t seed = 6;
    for (int round = 0; round < 60; round++) {
        struct buffer text = { 0 };
        add_random_document(&text, &seed, 3);
        struct edited edited;
        struct tree *tree = open_tree(&edited, text.data);
        const char *history[TURNS + 1] = { text.data };
        for (int turn = 0; turn < TURNS; turn++) {
            size_t marks = tree->journal.count + 1;
            if (random_below(&seed, 6) == 0) {
                tree_seek(tree, random_below(&seed, (uint32_t)marks));
                ck_assert_pstr_eq(printed(&edited), history[tree->applied]);
                continue;
            }
            cJSON *model = cJSON_Parse(history[tree->applied]);
            edit_both(&edited, model, &seed);
            history[tree->applied] = printed(&edited);
            assert_models(history[tree->applied], model);
            cJSON_Delete(model);
        }
        tree_seek(tree, 0);
        ck_assert_pstr_eq(printed(&edited), text.data);
        tree_seek(tree, SIZE_MAX);
        ck_assert_pstr_eq(printed(&edited), history[tree->journal.count]);
        close_tree(&edited);
        buffer_free(&text);
    }
}

/* Large enough to have an index, with a key that is repeated and one that is escaped. */
TEST(json, a_large_object_finds_its_keys_through_edits_and_seeks)
{
    enum { KEYS = 400, TURNS = 3000 };
    uint64_t seed = 3;
    struct buffer text = { 0 };
    buffer_add_text(&text, "{\"7\":0,\"\\u0038\":0");
    for (int i = 0; i < KEYS; i++)
        buffer_printf(&text, ",\"%d\":1", i == 8 ? KEYS : i);
    buffer_add_char(&text, '}');
    struct edited edited;
    struct tree *tree = open_tree(&edited, text.data);
    for (int turn = 0; turn < TURNS; turn++) {
        struct number_text key = number_text(turn < KEYS ? turn : random_below(&seed, 2 * KEYS));
        uint32_t count = (uint32_t)tree_count(tree, tree->root);
        size_t last = SIZE_MAX;
        for (size_t i = 0; i < count; i++)
            last = json_spells(tree_key(tree, tree->root, i), slice_of(key.text)) ? i : last;
        ck_assert_uint_eq(tree_find(tree, tree->root, slice_of(key.text)), last);
        if (random_below(&seed, 50) == 0)
            tree_seek(tree, random_below(&seed, (uint32_t)tree->journal.count + 1));
        else if (last == SIZE_MAX)
            tree_insert(tree, tree->root, random_below(&seed, count), key.text,
                        tree_number(tree, 2));
        else if (turn % 2 == 0)
            tree_remove(tree, tree->root, last);
        else
            tree_replace(tree, tree->root, last, tree_number(tree, 3));
    }
    tree_seek(tree, 0);
    ck_assert_pstr_eq(printed(&edited), text.data);
    close_tree(&edited);
    buffer_free(&text);
}
