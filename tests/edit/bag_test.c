#include "save/fixture.h"

TEST(edit, amounts_are_absolute_relative_or_the_cap)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "gold +50\nitem Potion -2\nitem 11 3\nweapon \"hero’s sword\" max\nitem ETHER 0");
    assert_raw(save, "/party/_gold", "1300");
    assert_raw(save, "/party/_items",
               "{\"1\":5,\"3\":1,\"4\":3,\"5\":1,\"6\":1,\"7\":2,\"8\":1,"
               "\"9\":1,\"10\":2,\"11\":3,\"12\":4}");
    assert_raw(save, "/party/_weapons/4", "99");
    assert_raw(save, "/map/_needsRefresh", "true");
}

TEST(edit, a_count_is_read_afresh_after_a_raw_edit_an_undo_or_a_refusal)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "item Potion +1\nset /party/_items/1 20\nitem Potion +1");
    assert_raw(save, "/party/_items/1", "21");
    ck_assert_ptr_nonnull(rpg_edit_undo(save));
    apply(save, "item Potion +2");
    assert_raw(save, "/party/_items/1", "9");
    assert_refused(save, "item Potion 50\ngld 5", "did you mean");
    apply(save, "item Potion +1");
    assert_raw(save, "/party/_items/1", "10");
    apply(save, "set /party/_items {\"3\":4,\"1\":2}\nitem Potion +1\nitem 3 +1\nitem Potion +1");
    assert_raw(save, "/party/_items", "{\"3\":5,\"1\":4}");
}

static const char *const refusals[][2] = {
    { "gold 100000000", "over the cap of 99999999" },
    { "gold -1251", "cannot go below 0" },
    { "gold 1.5", "no amount" },
    { "item Potion +93", "over the cap of 99" },
    { "item Potoin 1", "did you mean \"Potion\"" },
    { "item 77 1", "item 77 does not exist" },
    { "item weapon:1 1", "weapons" },
    { "item Smelling Salts 1", "double quotes" },
    { "item \"Potion 1", "not closed" },
    { "gld 5", "did you mean \"gold\"" },
    { "gold 5\nitem Potion 1\nleave Nobody", "no actor is called" },
};

TEST_ROWS(edit, a_refused_script_changes_nothing, COUNT_OF(refusals))
{
    assert_refused(open_sample("save1.json"), refusals[_i][0], refusals[_i][1]);
}

TEST(edit, a_value_over_its_cap_can_fall_and_max_keeps_it)
{
    rpg_save *save = open_altered("\"_items\":{\"1\":7", "\"_items\":{\"1\":299");
    apply(save, "item Potion max\nitem Potion -1");
    assert_raw(save, "/party/_items/1", "298");
    assert_refused(save, "item Potion +1", "over the cap");
    rpg_error err;
    assert_ok(rpg_save_limit(save, "items=999", &err));
    apply(save, "item Potion max\narmor 1 max");
    assert_raw(save, "/party/_items/1", "999");
    assert_raw(save, "/party/_armors/1", "999");
}

TEST(edit, all_leaves_out_key_items_and_headings)
{
    sample_copy("save1.json");
    replace_in_file(scratch_path("data/Items.json"), "\"Picnic Basket\"", "\"----- Food\"");
    rpg_save *save = open_sample("save1.json");
    apply(save, "item all 9\nkeyitem all 5");
    assert_raw(save, "/party/_items",
               "{\"1\":9,\"2\":9,\"3\":9,\"4\":9,\"5\":9,\"6\":9,\"7\":9,"
               "\"8\":9,\"9\":5,\"10\":5,\"12\":9}");
}

TEST(edit, a_bag_in_another_order_is_edited_in_place)
{
    rpg_save *save = open_altered("\"_armors\":{\"1\":1,\"3\":1,\"9\":1}",
                                  "\"_armors\":{\"9\":1,\"note\":\"x\",\"1\":1,\"3\":1}");
    apply(save, "armor 1 0\narmor 9 4\narmor 4 2");
    assert_raw(save, "/party/_armors", "{\"9\":4,\"note\":\"x\",\"3\":1,\"4\":2}");
}

TEST(edit, an_ambiguous_name_lists_its_candidates)
{
    sample_copy("save1.json");
    replace_in_file(scratch_path("data/Items.json"), "\"Picnic Basket\"", "\" \\\\C[2]potion\"");
    assert_refused(open_sample("save1.json"), "item Potion 1", "item:1, item:11");
}

TEST(edit, without_a_database_ids_still_work)
{
    rpg_save *save = open_save(scratch_sample("save1.json"));
    apply(save, "item 40 2\nleader Bram");
    assert_shown(save, "items/11", "{\"id\":40,\"name\":null,\"count\":2}");
    assert_shown(save, "party/0/params", "null");
    assert_refused(save, "item Potion 1", "without the game's items");
    rpg_error err;
    ck_assert_int_eq(rpg_edit(save, "optimize Ada", 0, &err), RPG_ERR_REFUSED);
    ck_assert_int_eq(err.refusal, RPG_REFUSAL_NEEDS_GAME);
}

TEST(edit, scripts_take_comments_a_bom_and_any_line_end)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "\xEF\xBB\xBF# A gift\r\n\r\n\tgold\t+1 \r\ngold +1\rGOLD +1");
    assert_raw(save, "/party/_gold", "1253");
}

TEST(edit, undo_and_redo_go_a_script_at_a_time)
{
    rpg_save *save = open_sample("save-mv/file1.rpgsave");
    const char *original = text_of(save);
    apply(save, "gold 1\nitem 11 1");
    apply(save, "leader Dov");
    const char *edited = text_of(save);
    ck_assert_str_eq(rpg_edit_undo(save), "leader Dov");
    ck_assert_ptr_nonnull(rpg_edit_undo(save));
    ck_assert_ptr_null(rpg_edit_undo(save));
    ck_assert(strcmp(text_of(save), original) == 0 && !rpg_edit_pending(save));
    assert_refused(save, "gold -99999", "below");
    ck_assert(rpg_edit_redo(save) && rpg_edit_redo(save) && !rpg_edit_redo(save));
    ck_assert(strcmp(text_of(save), edited) == 0);
}

TEST(edit, separate_words_are_one_edit)
{
    const char *words[] = { "equip", "Ada", "weapon:Hero's \"Old\" Sword" };
    ck_assert_str_eq(keep_text(rpg_edit_join(words, 3)),
                     "equip Ada weapon:\"Hero's \"\"Old\"\" Sword\"");
    const char *edits[] = { "gold 5", "leader Bram" };
    ck_assert_str_eq(keep_text(rpg_edit_join(edits, 2)), "gold 5\nleader Bram");
}
