#include <rpgkit/merge.h>

#include "support.h"
#include "json/tree.h"

/* Whether a value merges by itself, whatever happens to those around it. */
static bool is_independent(struct json value, struct json holder)
{
    static const char *const keys[] = { "note", "price", "moveSpeed", "gold", "mpCost", "volume" };
    static const char *const lists[] = { "data", "params", "switches", "variables" };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_key_is(value, keys[i]))
            return true;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (json_key_is(holder, lists[i]) && !json_is(value, JSON_ARRAY))
            return true;
    return false;
}

/* The trees are ours, theirs, and one that gets every edit. */
static void edit_at_random(struct tree trees[3], struct json holder, uint64_t *seed)
{
    size_t index = 0;
    JSON_EACH (value, holder) {
        uint32_t side = random_below(seed, 4);
        if (side < 2 && is_independent(value, holder)) {
            double fresh = 10000 + random_below(seed, 1000);
            struct tree *edited[] = { &trees[side], &trees[2] };
            for (size_t i = 0; i < 2; i++)
                tree_replace(edited[i], tree_reach(edited[i], holder), index,
                             tree_number(edited[i], fresh));
        } else if (!json_key_is(value, "bgm") && !json_key_is(value, "bgs")) {
            edit_at_random(trees, value, seed);
        }
        index++;
    }
}

TEST_ROWS(merge, disjoint_edits_merge_to_both, 70)
{
    static const char *const files[] = { "data/Weapons.json", "data/Enemies.json",
                                         "data/Classes.json", "data/Skills.json",
                                         "data/Map001.json",  "data/Map002.json",
                                         "data/System.json" };
    uint64_t seed = (uint64_t)_i + 1;
    rpg_error err;
    const char *base = scratch_sample(files[(size_t)_i % COUNT_OF(files)]);
    struct json_index index = { 0 };
    assert_ok(json_parse(&index, read_whole_file(base), &err));
    struct tree trees[3];
    for (size_t i = 0; i < 3; i++)
        tree_start(&trees[i], &index);
    edit_at_random(trees, json_root(&index), &seed);
    ck_assert(trees[2].revision > 0);
    const char *paths[] = { scratch_path("ours"), scratch_path("theirs"), scratch_path("both") };
    for (size_t i = 0; i < 3; i++) {
        struct buffer text = { 0 };
        tree_print(&trees[i], &text);
        write_whole_file(paths[i], buffer_slice(&text));
        buffer_free(&text);
        tree_free(&trees[i]);
    }
    rpg_doc *report;
    assert_ok(rpg_merge_files(base, paths[0], paths[1], NULL, &report, &err));
    ck_assert_str_eq(rpg_doc_text(report, "conflicts/0/text"), "");
    ck_assert(slice_equal(read_whole_file(paths[0]), read_whole_file(paths[2])));
    rpg_doc_free(report);
    json_index_free(&index);
}
