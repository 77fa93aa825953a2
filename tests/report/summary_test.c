#include "save/fixture.h"

static const char *const facts[][2] = {
    { "playtime", "5025" },
    { "location", "{\"map\":{\"id\":1,\"name\":\"Reedwick\"},\"x\":12,\"y\":7}" },
    { "highest_level", "10" },
    { "agility", "30.5" },
    { "abilities", "[\"gold_double\"]" },
    { "party/1/params/mhp", "489" },
    { "party/2/xparams/hrg", "-0.08" },
    { "party/2/states", "[{\"id\":3,\"name\":\"Poison\"}]" },
    { "formation/partypointer", "[0,1,2,3]" },
    { "variables/0", "{\"id\":1,\"name\":\"Planks found\",\"value\":2}" },
    { "self_switches/0",
      "{\"map\":{\"id\":1,\"name\":\"Reedwick\"},\"event\":5,\"key\":\"A\",\"value\":true}" },
    { "notes", "[]" },
};

TEST_ROWS(report, both_engines_saves_show_the_same, COUNT_OF(facts))
{
    assert_shown(open_sample("save/file1.rmmzsave"), facts[_i][0], facts[_i][1]);
    assert_shown(open_sample("save-mv/file1.rpgsave"), facts[_i][0], facts[_i][1]);
}

TEST(report, what_a_broken_table_decides_is_null)
{
    sample_copy("save1.json");
    write_whole_file(scratch_path("data/Armors.json"), slice_of("[null,"));
    rpg_save *save = open_sample("save1.json");
    assert_shown(save, "party/0/params", "null");
    assert_shown(save, "armors/0", "{\"id\":1,\"name\":null,\"count\":1}");
    assert_contains(shown_at(save, "notes/0"), "Armors.json");
}

TEST(report, a_member_who_no_longer_exists_is_still_listed)
{
    rpg_save *save = open_altered("\"_actors\":[1,2,3,4]", "\"_actors\":[1,40]");
    assert_shown(save, "party/1/id", "40");
    assert_shown(save, "party/1/level", "null");
    assert_shown(save, "agility", "null");
}

TEST(report, candidates_for_a_slot_carry_their_refusals)
{
    rpg_error err;
    rpg_doc *list;
    assert_ok(rpg_report_gear(open_sample("save1.json"), 1, 0, false, &list, &err));
    ck_assert_uint_eq(rpg_doc_count(list), 4);
    ck_assert(!rpg_doc_has(list, "1/refusal"));
    ck_assert_str_eq(rpg_doc_text(list, "3/name"), "Greatsword");
    assert_contains(rpg_doc_text(list, "3/refusal"), "cannot equip");
    rpg_doc_free(list);
}

TEST(report, an_id_may_be_stored_as_text)
{
    const char *party = shown_at(open_sample("save1.json"), "party");
    ck_assert_str_eq(shown_at(open_altered("\"_classId\":1", "\"_classId\":\"1\""), "party"),
                     party);
    rpg_save *save = open_altered("\"weapon\",\"_itemId\":1", "\"weapon\",\"_itemId\":\"1\"");
    ck_assert_str_eq(shown_at(save, "party"), party);
}
