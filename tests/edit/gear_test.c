#include "save/fixture.h"

TEST(edit, equipping_trades_with_the_bag)
{
    rpg_save *save = open_sample("save-mv/file1.rpgsave");
    apply(save, "equip Ada \"Long Sword\"");
    assert_raw(save, "/party/_weapons", "{\"1\":1,\"3\":1,\"5\":1,\"7\":1}");
    assert_shown(save, "party/0/params/atk", "46");
}

TEST(edit, a_two_handed_weapon_sends_the_shield_to_the_bag)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "equip Bram Greatsword");
    assert_shown(save, "party/1/equips/1/item", "null");
    assert_raw(save, "/party/_armors/1", "2");
    assert_refused(save, "equip Bram \"Oak Shield\"", "sealed by Greatsword");
}

TEST(edit, a_dual_wielder_fills_the_empty_hand)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "unequip Cleo 2\nequip Cleo Dagger");
    assert_shown(save, "party/2/equips/0/item/id", "6");
    assert_shown(save, "party/2/equips/1",
                 "{\"slot\":{\"id\":1,\"name\":\"Weapon\"},"
                 "\"item\":{\"kind\":\"weapon\",\"id\":5,\"name\":\"Dagger\"}}");
}

static const char *const refusals[][2] = {
    { "equip Dov Greatsword", "cannot equip the type" },
    { "equip Ada \"Hero's Sword\"", "not in the bag" },
    { "equip Ada \"Long Sword\" Head", "does not go in" },
    { "equip Ada \"Long Sword\" 9", "no slot 9" },
    { "unequip Dov Accessory", "locked" },
    { "weapon Sabre 99\nunequip Ada weapon", "over the cap" },
};

TEST_ROWS(edit, the_menu_s_refusals_hold, COUNT_OF(refusals))
{
    assert_refused(open_sample("save1.json"), refusals[_i][0], refusals[_i][1]);
}

TEST(edit, forced_gear_stays_on_through_later_edits)
{
    rpg_save *save = open_sample("save1.json");
    apply_forced(save, "equip Dov Greatsword");
    apply(save, "unequip Dov Head\noptimize Dov");
    assert_shown(save, "party/3/equips/0/item/id", "7");
}

TEST(edit, optimize_costs_the_hp_that_gear_gave)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "optimize Bram");
    assert_shown(save, "party/1/equips/0/item/name", "\"Greatsword\"");
    assert_shown(save, "party/1/params/mhp", "489");
    assert_shown(save, "party/1/hp", "389");
}

TEST(edit, unequip_all_leaves_locked_slots)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "unequip Dov all");
    assert_raw(save, "/actors/_data/4/_equips/0",
               "{\"_dataClass\":\"\",\"_itemId\":0,\"@\":\"Game_Item\"}");
    assert_raw(save, "/actors/_data/4/_equips/4/_itemId", "8");
}

TEST(edit, hp_above_our_maximum_is_a_plugin_s_and_stays)
{
    rpg_save *save = open_altered("\"_hp\":260", "\"_hp\":5000");
    apply(save, "unequip Ada all");
    assert_raw(save, "/actors/_data/1/_hp", "5000");
}
