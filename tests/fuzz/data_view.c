#include "fuzz/data_view.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "random.h"
#include "rpgmaker/codec/data_view.h"
#include "rpgmaker/db/tables.h"
#include "json/tree.h"

static void require(bool holds, const char *promise)
{
    if (holds)
        return;
    fprintf(stderr, "a data file's view broke a promise: %s\n", promise);
    abort();
}

bool seed_data_view(size_t number, struct buffer *out)
{
    if (number > TABLE_FILE_COUNT + 1)
        return false;
    struct map_file map = schema_map_file(&vxace_schema, 1);
    const char *other = number == TABLE_FILE_COUNT ? vxace_schema.system_file : map.name;
    char path[64];
    snprintf(path, sizeof path, "ace/Data/%s",
             number < TABLE_FILE_COUNT ? vxace_schema.files[number] : other);
    add_sample(path, out);
    return true;
}

static void require_a_true_index(const struct json_index *made)
{
    struct json_index parsed = { 0 };
    require(json_parse(&parsed, made->text, NULL) == RPG_OK, "it is JSON");
    require(parsed.count == made->count, "it has a span for each value");
    for (size_t i = 0; i < parsed.count; i++) {
        parsed.spans[i].size &= ~(uint32_t)JSON_SPAN_COMMAND;
        require(memcmp(&parsed.spans[i], &made->spans[i], sizeof *made->spans) == 0,
                "its spans are the parser's");
    }
    json_index_free(&parsed);
}

static struct json any_value(const struct json_index *index, uint64_t *state)
{
    uint32_t place = random_below(state, (uint32_t)index->count);
    return (struct json){ index->text.data, &index->spans[place] };
}

/* Puts a copy of one value in another's place or before it, or removes one. */
static void edit_anywhere(struct tree *tree, const struct json_index *index, uint64_t *state)
{
    struct node *target = tree_reach(tree, any_value(index, state));
    if (!target || !target->parent)
        return;
    struct node *copy = tree_parse(tree, json_source(any_value(index, state)));
    uint32_t choice = random_below(state, 3);
    if (choice == 0)
        tree_remove(tree, target->parent, tree_place(target));
    else if (choice == 1 && node_is(target->parent, JSON_ARRAY))
        tree_insert(tree, target->parent, tree_place(target), NULL, copy);
    else
        tree_replace(tree, target->parent, tree_place(target), copy);
}

/* As json_equal, but a hash of ids does not keep the nulls at its end, and an object may become an
 * array: a Tone does, and so does a hash once only ids are left. */
static bool shows_the_same(struct json a, struct json b)
{
    if (json_equal(a, b) || (json_is(a, JSON_OBJECT) && json_is(b, JSON_ARRAY)))
        return true;
    if (json_type(a) != json_type(b) || !(json_is(a, JSON_ARRAY) || json_is(a, JSON_OBJECT)))
        return false;
    struct json other = json_first(b);
    JSON_EACH (member, a) {
        bool is_lost_null =
            !json_exists(other) && json_is(a, JSON_ARRAY) && json_is(member, JSON_NULL);
        if (!is_lost_null &&
            !(slice_equal(json_key(member), json_key(other)) && shows_the_same(member, other)))
            return false;
        other = json_next(other);
    }
    return !json_exists(other);
}

static void require_an_edit_to_be_kept(struct slice input, const struct json_index *index,
                                       uint64_t *state)
{
    struct tree tree;
    struct buffer edited = { 0 };
    struct buffer bytes = { 0 };
    struct buffer text = { 0 };
    struct json_index wanted = { 0 };
    struct json_index got = { 0 };
    tree_start(&tree, index);
    edit_anywhere(&tree, index, state);
    tree_print(&tree, &edited);
    if (json_parse(&wanted, buffer_slice(&edited), NULL) == RPG_OK &&
        data_view_encode_marked(json_root(&wanted), &input, 1, &bytes, NULL) == RPG_OK) {
        rpg_status status = data_view_decode(buffer_slice(&bytes), &text, &got, NULL);
        require(status != RPG_ERR_FORMAT, "what is written can be read");
        require(status != RPG_OK || shows_the_same(json_root(&wanted), json_root(&got)),
                "what is written is what was asked for");
    }
    json_index_free(&wanted);
    json_index_free(&got);
    buffer_free(&edited);
    buffer_free(&bytes);
    buffer_free(&text);
    tree_free(&tree);
}

void fuzz_data_view(struct slice input, const char *folder)
{
    enum { EDITS = 4 };
    (void)folder;
    struct buffer text = { 0 };
    struct json_index index = { 0 };
    uint64_t state = hash_bytes(input.data, input.size);
    if (data_view_decode(input, &text, &index, NULL) == RPG_OK) {
        require_a_true_index(&index);
        for (int i = 0; i < EDITS; i++)
            require_an_edit_to_be_kept(input, &index, &state);
    }
    json_index_free(&index);
    buffer_free(&text);
}
