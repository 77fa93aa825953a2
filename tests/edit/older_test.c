/* VX and XP saves, by what they store. */
#include <rpgkit/member.h>

#include "save/older_games.h"

#define ADA "/actors/@data/1"
#define BRAM "/actors/@data/2"

static const char *const shown[][3] = {
    { "vx", "playtime", "40" },
    { "xp", "playtime", "60" },
    { "xp", "formation/trueid", "[1,2]" },
    { "xp", "party/1/mp", "20" },
    { "vx", "party/0/exp", "30" },
    { "vx", "party/0/next_exp", "70" },
    { "vx", "party/0/params", "null" },
    { "vx", "party/0/tp", "null" },
    { "xp", "agility", "null" },
    { "vx", "items", "[{\"id\":1,\"name\":\"Potion\",\"count\":3}]" },
    { "xp", "party/0/equips/1/slot", "{\"id\":1,\"name\":\"Shield\"}" },
    { "xp", "party/0/equips/1/item/name", "\"Buckler\"" },
};

TEST_ROWS(older, a_report_has_what_is_stored_and_no_more, COUNT_OF(shown))
{
    assert_shown(open_older(shown[_i][0]), shown[_i][1], shown[_i][2]);
}

/* The engine, the edits, a pointer and its value afterwards. */
static const char *const changes[][4] = {
    { "vx", "gold max", "/party/@gold", "9999999" },
    { "xp", "item all 5", "/party/@items", "{\"2\":5,\"1\":5}" },
    { "xp", "buy Ether 2", "/party/@gold", "340" },
    { "vx", "level Ada 3", ADA "/@exp", "70" },
    { "xp", "level Ada max", ADA "/@level", "4" },
    { "xp", "exp Ada 149", ADA "/@level", "3" },
    { "vx", "level Ada 4", ADA "/@skills", "[1,2]" },
    { "xp", "equip Ada Greatsword", ADA "/@weapon_id", "2" },
    { "xp", "equip Ada Greatsword", ADA "/@armor1_id", "1" },
    { "xp", "equip Ada Greatsword", "/party/@weapons/1", "1" },
    { "vx", "equip Ada Greatsword", ADA "/@armor1_id", "0" },
    { "vx", "equip Ada Greatsword\nequip Ada Buckler", ADA "/@weapon_id", "0" },
    { "vx", "equip Ada Cap", ADA "/@armor2_id", "2" },
    { "vx", "unequip Ada all", "/party/@armors/1", "1" },
    { "xp", "unequip Bram all", BRAM "/@weapon_id", "1" },
    { "vx", "leader Bram", "/party/@actors", "[2,1]" },
    { "vx", "leader Bram", "/player/@character_index", "2" },
    { "vx", "join Cleo", "/characters", "[[\"Ada\",1],[\"Bram\",2],[\"Cleo\",3]]" },
    { "vx", "set /party/@actors [2]", "/characters", "[[\"Bram\",2]]" },
    { "xp", "unset /party/@actors/0", "/characters", "[[\"Bram\",2]]" },
    { "xp", "leave Ada", "/party/@actors/0/@name", "\"Bram\"" },
    { "xp", "leave Ada", "/party/@actors/1", "absent" },
    { "xp", "leave Ada", "/player/@character_hue", "2" },
    { "xp", "leave Ada\njoin Ada", "/party/@actors/1/@sp", "10" },
    { "xp", "join Cleo\nleader Cleo", "/party/@actors/0/@actor_id", "3" },
    { "xp", "switch Lamp on", "/map/@need_refresh", "true" },
};

TEST_ROWS(older, an_edit_changes_the_engines_own_fields, COUNT_OF(changes))
{
    rpg_save *save = open_older(changes[_i][0]);
    apply(save, changes[_i][1]);
    assert_raw(save, changes[_i][2], changes[_i][3]);
}

static const char *const refusals[][3] = {
    { "vx", "heal Ada", "rules of RPG Maker VX" },
    { "xp", "use Potion Ada", "rules of RPG Maker XP" },
    { "vx", "gold 10000000", "9999999" },
    { "vx", "level Ada 5", "cap of 4" },
    { "vx", "level Ada 1", "maximums" },
    { "vx", "set " ADA "/@exp 90\nlevel Ada 4", "contradict" },
    { "vx", "level Cleo 1", "not built" },
    { "xp", "join Cleo\nlevel Cleo 3", "not built" },
    { "vx", "equip Ada Staff", "cannot equip" },
    { "vx", "equip Ada Cap 2", "does not go" },
    { "vx", "equip Ada Dagger", "not in the bag" },
    { "vx", "unequip Bram 1", "cannot change" },
    { "xp", "equip Ada Cap", "comes with a state" },
    { "xp", "join Cleo\njoin Dov\njoin Eli", "4 at most" },
};

TEST_ROWS(older, what_would_be_a_guess_is_refused, COUNT_OF(refusals))
{
    assert_refused(open_older(refusals[_i][0]), refusals[_i][1], refusals[_i][2]);
}

TEST(older, two_swords_put_a_weapon_in_the_shields_slot)
{
    rpg_save *save = open_older("vx");
    apply(save, "set /actors/@data/3 {\"@\":\"Game_Actor\",\"@name\":\"Cleo\",\"@class_id\":1,"
                "\"@level\":1,\"@exp\":0,\"@hp\":9,\"@mp\":9,\"@states\":[],\"@skills\":[],"
                "\"@weapon_id\":0,\"@armor1_id\":1}\njoin Cleo");
    assert_shown(save, "party/2/equips/1/slot/id", "0");
    assert_shown(save, "party/2/equips/1/item/name", "\"Dagger\"");
}

TEST(older, a_question_that_needs_the_rules_says_so)
{
    rpg_doc *report;
    rpg_error err;
    ck_assert_int_eq(rpg_report_query(open_older("xp"), RPG_QUERY_CAN_USE, "Potion", &report, &err),
                     RPG_ERR_NOT_FOUND);
    assert_contains(err.message, "rules of RPG Maker XP");
}

TEST(older, a_fitting_gives_the_edits_refusal)
{
    rpg_doc *report;
    rpg_error err;
    const rpg_fitting staff = { .actor = 1, .table = RPG_WEAPONS, .id = 3 };
    assert_ok(rpg_report_fitting(open_older("vx"), &staff, &report, &err));
    assert_contains(rpg_doc_text(report, "refusal"), "cannot equip");
    rpg_doc_free(report);
}

TEST(older, force_lowers_a_level_and_leaves_hp)
{
    rpg_save *save = open_older("xp");
    apply_forced(save, "level Ada 1");
    assert_raw(save, ADA "/@exp", "0");
    assert_raw(save, ADA "/@hp", "100");
}
