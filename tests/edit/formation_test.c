#include "save/fixture.h"

static const char *const orders[][2] = {
    { "leader Cleo", "[3,1,2,4]" },    { "swap @1 dov", "[4,2,3,1]" },
    { "order Dov Bram", "[4,2,1,3]" }, { "leave 2", "[1,3,4]" },
    { "join Esme", "[1,2,3,4,5]" },
};

TEST_ROWS(edit, formation_verbs_order_the_party, COUNT_OF(orders))
{
    rpg_save *save = open_sample("save-mv/file1.rpgsave");
    apply(save, orders[_i][0]);
    assert_raw(save, "/party/_actors", orders[_i][1]);
}

TEST(edit, the_walkers_follow_the_formation)
{
    rpg_save *save = open_sample("save-mv/file1.rpgsave");
    apply(save, "leave Ada");
    assert_raw(save, "/map/_interpreter/_character/_characterIndex", "1");
    assert_shown(save, "formation/animid",
                 "[{\"sheet\":\"Heroes\",\"index\":1},{\"sheet\":\"Heroes\",\"index\":2},"
                 "{\"sheet\":\"Heroes\",\"index\":3},{\"sheet\":\"\",\"index\":0}]");
    assert_contains(text_of(save), "\"player\":{\"@r\":");
}

TEST(edit, formation_refusals_say_why)
{
    rpg_save *save = open_sample("save/file2.rmmzsave");
    assert_refused(save, "join Ada", "already in the party");
    assert_refused(save, "leave Finch", "not in the party");
    assert_refused(save, "leader @6", "no position 6");
    assert_refused(save, "order Ada Ada", "named twice");
    assert_refused(save, "leave 4\nleave 1\nleave 2\nleave 3\nleave 5", "last member");
    assert_refused(save, "leave 1\nleave 2\nleave 3\nleave 5", "game would be over");
}

TEST(edit, a_newcomer_is_built_only_when_edited)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "join Esme");
    assert_raw(save, "/actors/_data/5", "absent");
    const char *mhp = shown_at(save, "party/4/params/mhp");
    apply(save, "equip Esme \"Marsh Boots\"");
    assert_raw(save, "/actors/_data/5/_hp", mhp);
    assert_raw(save, "/actors/_data/5/_equips/4/_itemId", "9");
    assert_raw(save, "/actors/_data/5/_tpbState", "\"\"");
    assert_raw(save, "/actors/_data/5/@", "\"Game_Actor\"");
}

TEST(edit, building_an_actor_needs_force_where_plugins_extend_them)
{
    rpg_save *save = open_altered("\"_actorId\":2", "\"_jobPoints\":0,\"_actorId\":2");
    apply(save, "join Esme");
    assert_refused(save, "equip Esme \"Marsh Boots\"", "_jobPoints");
    apply_forced(save, "equip Esme \"Marsh Boots\"");
    assert_raw(save, "/actors/_data/5/_name", "\"Esme\"");
}

TEST(edit, a_party_manager_s_copy_is_read_and_kept_in_step)
{
    rpg_save *save = open_altered(
        "\"party\":{",
        "\"parties\":{\"_activeId\":\"1\",\"_parties\":{\"1\":{\"_gold\":7,"
        "\"_actors\":[1,2],\"_items\":{},\"_weapons\":{},\"_armors\":{}}}},\"party\":{");
    apply(save, "gold +1\nleader Bram\nitem Ether 5");
    assert_raw(
        save, "/parties/_parties/1",
        "{\"_gold\":8,\"_actors\":[2,1],\"_items\":{\"2\":5},\"_weapons\":{},\"_armors\":{}}");
    assert_raw(save, "/party/_gold", "8");
    assert_raw(save, "/party/_actors", "[2,1]");
    assert_raw(save, "/party/_items/2", "5");
}
