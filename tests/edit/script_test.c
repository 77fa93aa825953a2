#include <rpgkit/draft.h>

#include "save/fixture.h"

static const char *const misfits[][3] = {
    { "save1.json", "equip Ada", "write it as: equip ACTOR ITEM [SLOT]" },
    { "save1.json", "take", "write it as: take ITEM [N|all]" },
    { "save1.json", "order", "write it as: order ACTOR..." },
    { "save1.json", "event go", "write it as: event stop" },
    { "save1.json", "item Iron Acorn 1", "NAME|all AMOUNT (a name with spaces" },
    { "bugfables/save0.dat", "unequip Vi", "MEMBER|party MEDAL [COST], or unequip all" },
};

TEST_ROWS(edit, words_that_do_not_fit_get_the_usage, COUNT_OF(misfits))
{
    assert_refused(open_sample(misfits[_i][0]), misfits[_i][1], misfits[_i][2]);
}

TEST(edit, a_space_that_only_looks_like_one_is_named)
{
    rpg_save *save = open_sample("save1.json");
    assert_refused(save, "gold\u00A05", "no-break or full-width space");
    assert_refused(save, "gold\u30005", "no-break or full-width space");
}

static const struct {
    char *(*join)(const char *const *words, size_t count);
    const char *words[10];
    const char *script;
} commands[] = {
    { rpg_edit_join, { "rename", "1", "gold 5", "gold 6" }, "rename 1 gold 5\ngold 6" },
    { rpg_edit_join, { "use", "1", "heal bot" }, "use 1 \"heal bot\"" },
    { rpg_edit_join, { "revive", "gold 5" }, "revive\ngold 5" },
    { rpg_draft_join, { "party", "1", "2", "start 1 2 3" }, "party 1 2\nstart 1 2 3" },
    { rpg_draft_join, { "clone", "item", "1", "party hat" }, "clone item 1 \"party hat\"" },
    { rpg_draft_join, { "clone", "item", "1", "clear item 2" }, "clone item 1\nclear item 2" },
    { rpg_draft_join, { "set", "item", "1", "note", "a\nb" }, "set item 1 note json:\"a\\nb\"" },
    { rpg_draft_join,
      { "set", "item", "all", "where", "price", ">", "1", "name", "party hat" },
      "set item all where price > 1 name \"party hat\"" },
};

TEST_ROWS(edit, a_command_line_is_joined_by_the_verbs_arguments, COUNT_OF(commands))
{
    size_t count = 0;
    while (commands[_i].words[count])
        count++;
    ck_assert_str_eq(keep_text(commands[_i].join(commands[_i].words, count)), commands[_i].script);
}
