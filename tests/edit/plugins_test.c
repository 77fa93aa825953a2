#include "save/fixture.h"

static void enable(const char *name, const char *parameters)
{
    char text[600];
    snprintf(text, sizeof text,
             "// Generated.\r\nvar $plugins =\r\n[\r\n"
             "{\"name\":\"%s\",\"status\":true,\"parameters\":%s}\r\n];\r\n",
             name, parameters);
    write_whole_file(scratch_path("js/plugins.js"), slice_of(text));
}

#define COPY                                                                                       \
    "{\"id\":3002,\"name\":\"Keen Sabre\",\"baseItemId\":3,\"boostCount\":1,\"etypeId\":1,"        \
    "\"wtypeId\":1,\"price\":500,\"params\":[0,0,50,0,0,0,0,0],\"traits\":[]}"

static rpg_save *open_with_a_copy(void)
{
    replace_in_file(sample_copy("save1.json"), "\"7\":1},\"_armors\"",
                    "\"7\":1,\"3002\":1},\"_armors\"");
    return open_altered("\"party\":{", "\"weapons\":[null," COPY "],\"armors\":[],\"party\":{");
}

TEST(plugins, an_independent_item_is_named_worn_and_counted_in_stats)
{
    rpg_save *save = open_with_a_copy();
    assert_shown(save, "weapons/4", "{\"id\":3002,\"name\":\"Keen Sabre\",\"count\":1}");
    apply(save, "equip Ada \"keen sabre\"");
    assert_shown(save, "party/0/params/atk", "80");
}

TEST(plugins, gaining_makes_copies_and_losing_moves_none)
{
    rpg_save *save = open_with_a_copy();
    apply(save, "weapon Sabre 3");
    assert_raw(save, "/party/_weapons/3", "absent");
    assert_raw(save, "/party/_weapons/3004", "1");
    assert_raw(save, "/weapons/3/id", "3004");
    assert_raw(save, "/weapons/3/baseItemId", "3");
    assert_raw(save, "/weapons/3/baseItemName", "\"Sabre\"");
    apply(save, "weapon Sabre 1");
    assert_raw(save, "/party/_weapons", "{\"1\":1,\"2\":1,\"5\":1,\"7\":1,\"3002\":1}");
    assert_raw(save, "/weapons/1/name", "\"Keen Sabre\"");
    assert_refused(save, "weapon 3002 2", "over the cap of 1");
}

TEST(plugins, empty_arrays_need_the_settings_or_force)
{
    rpg_save *save = open_with_a_copy();
    assert_refused(save, "armor 2 1", "js/plugins.js");
    apply_forced(save, "armor 2 1");
    assert_raw(save, "/party/_armors/2", "1");

    enable("YEP_ItemCore",
           "{\"Max Armors\":\"100\",\"Max Weapons\":\"0\",\"Starting ID\":\"500\"}");
    save = open_sample("save1.json");
    apply(save, "armor 2 1\nweapon 4 1");
    assert_raw(save, "/party/_armors/501", "1");
    assert_raw(save, "/party/_weapons/4", "1");
}

static const char *const lineups[][3] = {
    { "[0,1,2,3]", "leader Dov", "[0,4,1,2]" },  { "[1,2,3,4,0]", "join Esme", "[1,2,3,4,5]" },
    { "[1,2,3,4]", "join Esme", "[1,2,3,4,5]" }, { "[1,2,0,0]", "join Esme", "[1,2,0,0]" },
    { "[1,2,3,0]", "leave Bram", "[1,0,3,0]" },  { "[1,0,0,0]", "leave Ada", "[2,0,0,0]" },
};

TEST_ROWS(plugins, battle_positions_stay_in_step, COUNT_OF(lineups))
{
    char party[128];
    snprintf(party, sizeof party,
             "\"_BattleMaxSize\":\"5\",\"_battleMembers\":%s,\"_gold\":", lineups[_i][0]);
    rpg_save *save = open_altered("\"_gold\":", party);
    apply(save, lineups[_i][1]);
    assert_raw(save, "/party/_battleMembers", lineups[_i][2]);
}

TEST(plugins, a_locked_member_keeps_their_place)
{
    rpg_save *save = open_altered("\"_actorId\":2", "\"_locked\":true,\"_actorId\":2");
    assert_refused(save, "leader Cleo", "locked Bram");
    apply(save, "swap Ada Cleo");
}

TEST(plugins, caps_come_from_plugin_parameters)
{
    enable("core/VisuMZ_0_CoreEngine", "{\"Gold:struct\":\"{\\\"GoldMax:num\\\":\\\"5000\\\"}\"}");
    rpg_save *save = open_sample("save1.json");
    apply(save, "gold max");
    assert_raw(save, "/party/_gold", "5000");
    assert_contains(shown_at(save, "notes/0"), "stock rules");

    enable("YEP_PartySystem", "{\"Max Battle Members\":\"2\"}");
    assert_shown(open_sample("save1.json"), "formation/partypointer", "[0,1]");
}

TEST(plugins, a_shared_file_that_holds_a_switch_is_mentioned)
{
    sample_copy("save/file1.rmmzsave");
    write_whole_file(scratch_path("save/common.rmmzsave"),
                     slice_of("{\"gameSwitches\":{\"14\":true,\"@c\":2},\"@c\":1}"));
    assert_contains(shown_at(open_sample("save/file1.rmmzsave"), "notes/0"),
                    "common.rmmzsave also stores switch 14");

    rpg_save *save = open_sample("save/file1.rmmzsave");
    for (int id = 13; id <= 14; id++) {
        rpg_error err;
        rpg_doc *changes;
        apply(save, id == 13 ? "switch 13 on" : "switch 14 on");
        assert_ok(rpg_report_changes(save, &changes, &err));
        ck_assert_int_eq(rpg_doc_has(changes, "notes/0"), id == 14);
        rpg_doc_free(changes);
    }
}
