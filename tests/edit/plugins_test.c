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
    assert_shown(save, "rules", "\"stock\"");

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

TEST(plugins, the_original_stands_for_its_copy_in_the_bag)
{
    rpg_save *save = open_with_a_copy();
    apply(save, "set /party/_weapons {\"3002\":1}\nequip Ada weapon:3");
    assert_raw(save, "/actors/_data/1/_equips/0/_itemId", "3002");
}

static const char *const lasting_states[][3] = {
    { "<permanent state: map, recover>", "heal all", "[6]" },
    { "<Category: Bypass Recover All Removal>", "heal all", "[6]" },
    { "<No Recover All Clear>", "heal all", "[6]" },
    { "<No Death Clear>", "heal all", "[]" },
    { "<No Death Clear>", "hp Cleo 0", "[1,6]" },
    { "<permanent state: map, persist>", "hp Cleo 0", "[1,6]" },
    { "<permanent state: map, recover>", "hp Cleo 0", "[1]" },
};

TEST_ROWS(plugins, states_that_a_plugin_keeps_stay, COUNT_OF(lasting_states))
{
    char states[256];
    snprintf(states, sizeof states,
             "[null,{\"id\":1,\"priority\":100},null,{\"id\":3},null,null,"
             "{\"id\":6,\"note\":\"%s\"}]",
             lasting_states[_i][0]);
    sample_copy("save1.json");
    write_whole_file(scratch_path("data/States.json"), slice_of(states));
    rpg_save *save = open_sample("save1.json");
    apply_forced(save, "set /actors/_data/3/_states [3,6]");
    apply(save, lasting_states[_i][1]);
    assert_raw(save, "/actors/_data/3/_states", lasting_states[_i][2]);
}

static const char *const cache_edits[][3] = {
    { "level Ada +1", "[]", "absent" },  { "bonus Ada mhp 5", "[]", "absent" },
    { "unequip Ada 1", "[]", "absent" }, { "rename Ada Ida", "[450]", "[2]" },
    { "hp Ada 1", "[]", "absent" },      { "level Bram +1", "[450]", "[2]" },
};

TEST_ROWS(plugins, saved_stats_are_cleared_when_they_may_change, COUNT_OF(cache_edits))
{
    rpg_save *save = open_altered(
        "\"_actorId\":1", "\"_baseParamCache\":[450],\"_passiveStatesRaw\":[2],\"_actorId\":1");
    apply(save, cache_edits[_i][0]);
    assert_raw(save, "/actors/_data/1/_baseParamCache", cache_edits[_i][1]);
    assert_raw(save, "/actors/_data/1/_passiveStatesRaw", cache_edits[_i][2]);
}

TEST(plugins, the_core_engine_caps_gold_and_levels)
{
    enable("YEP_CoreEngine", "{\"Gold Max\":\"7000\",\"Max Level\":\"27\"}");
    sample_copy("save1.json");
    write_whole_file(scratch_path("data/Actors.json"),
                     slice_of("[null,{\"id\":1,\"maxLevel\":5},"
                              "{\"id\":2,\"maxLevel\":5,\"note\":\"<Max Level: 30>\"}]"));
    rpg_save *save = open_sample("save1.json");
    apply(save, "gold max\nexp 1 99999999\nlevel 2 max");
    assert_raw(save, "/party/_gold", "7000");
    assert_raw(save, "/actors/_data/1/_level", "27");
    assert_raw(save, "/actors/_data/2/_level", "30");
}

static const char *const hand_edited_lists[] = {
    "// $plugins = [old]\nvar $plugins = [ // ]\n{\"name\":\"YEP_CoreEngine\",/* \" */"
    "\"status\":true,\"parameters\":{\"Gold Max\":\"7000\"}}]; // [end]",
    "\xEF\xBB\xBFvar $plugins=[{name:'YEP_CoreEngine',status:true,parameters:{'Gold Max':7000,},},"
    "\r\n/* none */]",
    "var $plugins = [{name : 'YEP_Core\\\r\nEngine', description: 'it\\'s \"//\t]',"
    "status: true, parameters: {\"Gold\\x20Max\": '7000'}}];",
};

TEST_ROWS(plugins, the_list_is_read_as_javascript, COUNT_OF(hand_edited_lists))
{
    write_whole_file(scratch_path("js/plugins.js"), slice_of(hand_edited_lists[_i]));
    rpg_save *save = open_sample("save1.json");
    apply(save, "gold max");
    assert_raw(save, "/party/_gold", "7000");
}

TEST(plugins, slots_that_the_save_lacks_are_empty_and_leave_no_gap)
{
    rpg_save *save = open_altered("\"_equips\":[", "\"_equips\":[],\"_old\":[");
    assert_shown(save, "party/0/equips/4/item", "null");
    apply_forced(save, "armor 2 1\nequip Ada armor:2 4");
    assert_raw(save, "/actors/_data/1/_equips/1/_itemId", "0");
    assert_raw(save, "/actors/_data/1/_equips/3/_itemId", "2");
}

TEST(plugins, a_count_stored_as_text_counts)
{
    rpg_save *save =
        open_altered("\"_items\":{", "\"_items\":{\"1\":\"7\",\"2\":\"3\"},\"_old\":{");
    apply(save, "item 1 +1");
    assert_raw(save, "/party/_items", "{\"1\":8,\"2\":\"3\"}");
}

TEST(plugins, the_core_engine_caps_stats)
{
    enable("YEP_CoreEngine", "{\"Actor MaxHP\":\"20000\",\"Actor Parameter\":\"1500\"}");
    rpg_save *save = open_in_own_engine("save-mv/file1.rpgsave");
    apply(save, "bonus Ada mhp 50000\nbonus Ada atk 50000\nheal Ada");
    assert_raw(save, "/actors/_data/1/_hp", "20000");
    assert_shown(save, "party/0/params/atk", "1500");
}

TEST(plugins, gold_stored_as_text_counts)
{
    rpg_save *save = open_altered("\"_gold\":1250", "\"_gold\":\"1250\"");
    apply(save, "gold +1");
    assert_raw(save, "/party/_gold", "1251");
}

TEST(plugins, a_copy_has_the_fields_that_plugins_add_or_is_refused)
{
    rpg_save *save = open_with_a_copy();
    apply(save, "set /weapons/1/runes [4]");
    assert_refused(save, "weapon 3 +1", "no unchanged copy of Sabre");
    assert_refused(save, "weapon 4 +1", "no unchanged copy");
}

TEST(plugins, a_new_copy_is_modelled_on_an_unchanged_one)
{
    rpg_save *save = open_with_a_copy();
    apply(save, "weapon 4 +1\nset /weapons/2/runes [4]\nweapon 4 +1");
    assert_raw(save, "/weapons/3/runes", "[4]");
    assert_raw(save, "/weapons/3/id", "3004");
}
