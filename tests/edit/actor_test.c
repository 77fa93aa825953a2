#include "save/fixture.h"

/* The samples have one database, which System.json's own keys mark as MZ's. */
static rpg_save *open_as_mv(void)
{
    sample_copy("save-mv/file1.rpgsave");
    replace_in_file(scratch_path("data/System.json"), "\"advanced\"", "\"unused1\"");
    replace_in_file(scratch_path("data/System.json"), "\"battleSystem\"", "\"unused2\"");
    return open_sample("save-mv/file1.rpgsave");
}

TEST(edit, levels_teach_on_the_way_up_and_forget_nothing)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "level Ada 11");
    assert_raw(save, "/actors/_data/1/_exp/1", "5540");
    assert_raw(save, "/actors/_data/1/_hp", "260");
    apply(save, "level Ada 30");
    const char *skills = raw_at(save, "/actors/_data/1/_skills");
    ck_assert_str_ne(skills, "[3,4]");
    apply(save, "exp Ada 0");
    assert_raw(save, "/actors/_data/1/_level", "1");
    assert_raw(save, "/actors/_data/1/_skills", skills);
    assert_raw(save, "/actors/_data/1/_hp", shown_at(save, "party/0/params/mhp"));
    assert_refused(save, "level Ada 100", "over the cap");
    ck_assert_int_eq(rpg_edit(save, "level Ada 100", RPG_EDIT_FORCE, NULL), RPG_ERR_REFUSED);
}

TEST(edit, only_mz_teaches_a_new_class_s_lower_skills)
{
    rpg_save *mz = open_sample("save1.json");
    apply(mz, "class Ada Warden");
    ck_assert_str_ne(raw_at(mz, "/actors/_data/1/_skills"), "[3,4]");
    rpg_save *mv = open_as_mv();
    apply(mv, "class Ada Warden");
    assert_raw(mv, "/actors/_data/1/_skills", "[3,4]");
    assert_raw(mv, "/actors/_data/1/_exp", "{\"1\":4210,\"2\":4210}");
}

TEST(edit, a_level_off_the_stock_curve_needs_force)
{
    rpg_save *save = open_altered("\"_exp\":{\"1\":4210}", "\"_exp\":{\"1\":10}");
    assert_refused(save, "exp Ada +1", "stock curve");
    assert_refused(save, "class Ada Warden", "stock curve");
    apply(save, "hp Ada 1");
    assert_raw(save, "/actors/_data/1/_level", "10");
    apply_forced(save, "exp Ada +1");
    assert_raw(save, "/actors/_data/1/_level", "1");
}

TEST(edit, states_sort_by_priority_and_carry_their_counters)
{
    rpg_save *save = open_sample("save-mv/file1.rpgsave");
    apply(save, "afflict Cleo Dazzled\nafflict Cleo Sleep");
    assert_raw(save, "/actors/_data/3/_states", "[4,3,5]");
    ck_assert_str_ne(raw_at(save, "/actors/_data/3/_stateTurns/4"), "absent");
    apply(save, "cure Cleo Poison");
    assert_raw(save, "/actors/_data/3/_stateSteps/3", "absent");
    assert_refused(save, "afflict Dov Poison", "Dov resists Poison");
}

TEST(edit, hp_and_the_death_state_go_together)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "hp Cleo 0\nafflict Bram 1");
    assert_raw(save, "/actors/_data/3/_states", "[1]");
    assert_raw(save, "/actors/_data/2/_hp", "0");
    assert_refused(save, "afflict Cleo Poison", "is down");
    apply(save, "revive");
    assert_raw(save, "/actors/_data/3/_hp", "1");
    assert_raw(save, "/actors/_data/2/_states", "[]");
    apply(save, "heal all");
    assert_raw(save, "/actors/_data/2/_hp", "489");
    assert_raw(save, "/actors/_data/2/_tp", "30");
}

TEST(edit, healing_never_lowers_a_plugin_s_hp)
{
    rpg_save *save = open_altered("\"_hp\":260", "\"_hp\":5000");
    apply(save, "heal Ada\nhp Ada max\nhp Ada -1\nbonus Ada atk +2\nmp Ada 3");
    assert_raw(save, "/actors/_data/1/_hp", "4999");
    assert_refused(save, "hp Ada +1", "over the cap of 302");
}

TEST(edit, skills_bonuses_and_names_change)
{
    rpg_save *save = open_sample("save1.json");
    apply(save,
          "learn Ada 1\nforget Ada \"Head Start\"\nbonus Ada mhp =-100\nrename Ada Ada  \"Z\"");
    assert_raw(save, "/actors/_data/1/_skills", "[1,4]");
    assert_raw(save, "/actors/_data/1/_hp", "202");
    assert_raw(save, "/actors/_data/1/_name", "\"Ada  \\\"Z\\\"\"");
    apply(save, "rename @1 \" Zoë \"");
    assert_raw(save, "/actors/_data/1/_name", "\" Zoë \"");
}

static rpg_save *open_under(int rules)
{
    return rules == RPG_RULES_GAME ? open_with_plugins("save1.json", "")
                                   : open_sample("save1.json");
}

static const int both_rules[] = { RPG_RULES_STOCK, RPG_RULES_GAME };

TEST(edit, all_is_one_edit_for_each_member)
{
    static const char *const forms[][2] = {
        { "level", "+1" }, { "exp", "+1" },      { "hp", "1" },        { "mp", "0" },
        { "tp", "7" },     { "bonus", "luk 5" }, { "cure", "Poison" },
    };
    for (size_t rules = 0; rules < COUNT_OF(both_rules); rules++) {
        rpg_save *together = open_under(both_rules[rules]);
        rpg_save *apart = open_under(both_rules[rules]);
        apply(together, "afflict @2 Poison");
        apply(apart, "afflict @2 Poison");
        for (size_t i = 0; i < COUNT_OF(forms); i++) {
            char line[64];
            snprintf(line, sizeof line, "%s all %s", forms[i][0], forms[i][1]);
            apply(together, line);
            for (int place = 1; place <= 4; place++) {
                snprintf(line, sizeof line, "%s @%d %s", forms[i][0], place, forms[i][1]);
                apply(apart, line);
            }
            ck_assert_str_eq(raw_at(together, "/actors"), raw_at(apart, "/actors"));
        }
        assert_shown(together, "party/1/hp", "1");
        assert_refused(together, "level all 100", "over the cap");
    }
}

TEST(edit, an_actor_called_all_goes_in_quotes)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "rename @2 All\nhp all 2\nhp \"all\" 1");
    assert_shown(save, "party/0/hp", "2");
    assert_shown(save, "party/1/hp", "1");
}

TEST(edit, learn_all_teaches_what_the_class_would)
{
    rpg_save *grown = open_sample("save1.json");
    apply(grown, "level Ada max");
    for (size_t rules = 0; rules < COUNT_OF(both_rules); rules++) {
        rpg_save *save = open_under(both_rules[rules]);
        apply(save, "learn Ada all");
        assert_raw(save, "/actors/_data/1/_skills", raw_at(grown, "/actors/_data/1/_skills"));
        assert_raw(save, "/actors/_data/1/_level", "10");
    }
}

TEST(edit, the_most_bonus_reaches_mv_s_cap_in_mz)
{
    for (size_t rules = 0; rules < COUNT_OF(both_rules); rules++) {
        rpg_save *save = open_under(both_rules[rules]);
        const char *attack = shown_at(save, "party/0/params/atk");
        apply(save, "bonus Ada agi max");
        assert_shown(save, "party/0/params/agi", "999");
        assert_shown(save, "party/0/params/atk", attack);
        apply(save, "bonus Ada luk 5000\nbonus all all max");
        assert_raw(save, "/actors/_data/1/_paramPlus/7", "5000");
        assert_shown(save, "party/1/params/mhp", "9999");
        assert_shown(save, "party/1/params/def", "999");
    }
}

TEST(edit, the_most_bonus_follows_a_plugin_s_cap_and_rate)
{
    sample_copy("save1.json");
    write_plugin("Own", "Game_Actor.prototype.paramMax = () => 3000;"
                        "Game_Actor.prototype.paramRate = id => [1, 0, 0.5][id] ?? 1;");
    rpg_save *save = open_with_plugins("save1.json", "Own");
    apply(save, "bonus Ada all max");
    assert_shown(save, "party/0/params/atk", "3000");
    assert_shown(save, "party/0/params/mhp", "3000");
    assert_raw(save, "/actors/_data/1/_paramPlus/1", "0");
}
