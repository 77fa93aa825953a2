/* Edits of a VX Ace save, with and without the marks that scripts leave. */
#include "save/fixture.h"

#define ADA "/actors/@data/1"
#define EMPTY_SLOT "{\"@\":\"Game_BaseItem\",\"@class\":null,\"@item_id\":0}"
#define COMMAND(code)                                                                              \
    "{\"@\":\"RPG::EventCommand\",\"@code\":" #code ",\"@indent\":0,\"@parameters\":[]}"
#define RUNNING "set /map/@interpreter/@dump/3 [" COMMAND(352) "," COMMAND(201) "," COMMAND(0) "]\n"

#define SIXTH_SLOT "set " ADA "/@equips/- " EMPTY_SLOT "\n"
#define HIGH_HP "set " ADA "/@hp 12345\n"
#define SEATS "set /party/@battle_members_array [1,2,3]\n"
#define HEADER_COPY                                                                                \
    "set /@header/party {\"@\":\"Game_Party\",\"@gold\":1250,\"@actors\":[1,2,3,4]}\n"             \
    "set /@header/variables {\"@\":\"Game_Variables\",\"@data\":[]}\n"                             \
    "set /@header/actors {\"@\":\"Game_Actors\",\"@data\":[null,{\"@\":\"Game_Actor\"}]}\n"
#define INSTANCE                                                                                   \
    "set /instance_armors {\"11\":{\"@\":\"RPG::Armor\",\"@name\":\"Fine Cap\",\"@etype_id\":2,"   \
    "\"@atype_id\":1,\"@params\":[0,0,0,50,0,0,0,0]}}\n"
#define IN_ALL(field)                                                                              \
    "set /actors/@data/1/" field "\nset /actors/@data/2/" field "\nset /actors/@data/3/" field     \
    "\nset /actors/@data/4/" field "\n"

static rpg_save *open_ace(void)
{
    return open_sample("ace/Save01.rvdata2");
}

static const char *const changes[][3] = {
    { "unequip Ada Weapon", ADA "/@equips/0/@class", "null" },
    { "equip Ada \"Oak Shield\"", ADA "/@equips/1/@class", "\"RPG::Armor\"" },
    { "equip Bram Greatsword", "/party/@armors/1", "2" },
    { "lastitem weapon:1", "/party/@last_item/@class", "\"RPG::Weapon\"" },
    { "level Ada 2", ADA "/@level", "2" },
    { "afflict Ada Poison\nhp Ada 0", ADA "/@states", "[1]" },
    { "leader Cleo", "/player/@character_index", "2" },
    { "leader Cleo", "/player/@is_object_character", "absent" },
    { "leave Ada\nleave Cleo", "/@header/characters", "[[\"Heroes\",1],[\"Heroes\",3]]" },
    { "join Esme", "/actors/@data/5", "absent" },
    { "tp Esme 5", "/actors/@data/5/@result/@battler/@name", "\"Esme\"" },
    { "tp Esme 5", "/actors/@data/5/@equips/1", EMPTY_SLOT },

    { "selfswitch 1 5 A off", "/self_switches/@data/1,5,A", "false" },
    { "selfswitch Reedwick Carpenter B on", "/self_switches/@data/1,4,B", "true" },
    { "set /switches/@data/14 0\nswitch 14 off", "/switches/@data/14", "false" },
    { "set /party/@items/1 1", "/map/@need_refresh", "true" },
    { "variable 1 1.0\nvariable 1 += 2", "/variables/@data/1", "3.0" },
    { "variable 1 0.5\nvariable 1 += 2", "/variables/@data/1", "2.5" },
    { "teleport 2 5 6", "/player/@new_map_id", "2" },
    { "teleport 2 5 6", "/map/@map_id", "1" },
    { RUNNING "event stop", "/map/@interpreter/@dump", "[0,0,0,null,1,{}]" },
    { "set /system/@menu_disabled true\nunstick", "/system/@menu_disabled", "false" },
    { "set /map/@screen/@fadeout_duration 9\nunstick", "/map/@screen/@fadeout_duration", "0" },

    { HIGH_HP "bonus Ada atk +1\nunequip Ada all", ADA "/@hp", "12345" },
    { SIXTH_SLOT "bonus Ada atk +1", ADA "/@equips/5", EMPTY_SLOT },
    { SEATS "leader Dov", "/party/@battle_members_array", "[4,1,2]" },
    { SEATS "leave Dov\njoin Esme", "/party/@battle_members_array", "[1,2,3]" },
    { HEADER_COPY "gold 5", "/@header/party/@gold", "5" },
    { HEADER_COPY "set /party/@gold 5", "/@header/party/@gold", "5" },
    { HEADER_COPY "set /system/@save_count 5", "/system/@save_count", "5" },
    { HEADER_COPY "leader Dov", "/@header/party/@actors", "[4,1,2,3]" },
    { HEADER_COPY "variable 2 \"é\"", "/@header/variables/@data", "[null,null,\"é\"]" },
    { HEADER_COPY "rename Ada Zoe", "/@header" ADA "/@name", "\"Zoe\"" },
    { HEADER_COPY "tp Esme 5", "/@header/actors/@data/5/@tp", "5" },
    { IN_ALL("@popups []") "tp Esme 5", "/actors/@data/5/@popups", "[]" },
    { IN_ALL("@seen true") "tp Esme 5", "/actors/@data/5/@seen", "absent" },
};

TEST_ROWS(ace, an_edit_leaves_what_the_stock_scripts_would, COUNT_OF(changes))
{
    rpg_save *save = open_ace();
    apply(save, changes[_i][0]);
    assert_raw(save, changes[_i][1], changes[_i][2]);
}

static const char *const views[][3] = {
    { "", "party/0/equips/0/slot", "{\"id\":0,\"name\":\"Weapon\"}" },
    { "", "agility", "30" },
    { "", "event", "null" },
    { "teleport 2 5 6", "location/y", "6" },
    { RUNNING, "event/transfer_ahead", "true" },
    { RUNNING "set /map/@interpreter/@dump/4 3", "event", "null" },
    { "set /system/@frames_on_autosave 600000", "playtime", "10000" },
    { "set " ADA "/@name null", "party/0/name", "\"Ada\"" },
    { "set /party/@weapons {\"1\":0}", "weapons", "[]" },
    { INSTANCE "set " ADA "/@equips/2/@item_id 11", "party/0/equips/2/item/name", "\"Fine Cap\"" },
    { INSTANCE "set " ADA "/@equips/2/@item_id 11", "party/0/params/def", "80" },
    { "set " ADA "/@equips [{\"@\":\"Game_EquipSlot\",\"@etype_id\":3,\"@item\":" EMPTY_SLOT "}]",
      "party/0/equips", "[{\"slot\":{\"id\":3,\"name\":\"Body\"},\"item\":null}]" },
    { HIGH_HP, "notes/0",
      "\"Ada has 12345 HP, over the stock maximum of 302, so the game's scripts may give other "
      "stats\"" },
};

TEST_ROWS(ace, a_report_reads_ruby_s_layout, COUNT_OF(views))
{
    rpg_save *save = open_ace();
    apply_forced(save, views[_i][0]);
    assert_shown(save, views[_i][1], views[_i][2]);
}

static const char *const guesses[][2] = {
    { HIGH_HP "heal Ada", "over the stock maximum of 302" },
    { HIGH_HP "level Ada +1", "over the stock maximum" },
    { HIGH_HP "hp Ada 302", "over the stock maximum" },
    { HIGH_HP "use Ether Ada", "over the stock maximum" },
    { "set " ADA "/@mp 999\nclass Ada Warden", "999 MP" },
    { SIXTH_SLOT "level Ada +1", "6 equipment slots" },
    { SIXTH_SLOT "unequip Ada 1", "6 equipment slots" },
    { SIXTH_SLOT "optimize Ada", "6 equipment slots" },
    { "set " ADA "/@exp/1 0\nlevel Ada +1", "a script may decide levels" },
    { IN_ALL("@stamina 80") "tp Esme 5", "@stamina" },
    { RUNNING "teleport 1 12 7", "event stop" },
};

TEST_ROWS(ace, a_guess_needs_force, COUNT_OF(guesses))
{
    rpg_save *save = open_ace();
    assert_refused(save, guesses[_i][0], guesses[_i][1]);
    apply_forced(save, guesses[_i][0]);
}

TEST(ace, only_a_table_with_copies_needs_force)
{
    rpg_save *save = open_ace();
    apply_forced(save, INSTANCE);
    apply(save, "item Potion 9");
    assert_raw(save, "/party/@items/1", "9");
    assert_refused(save, "armor 1 5", "Instance Items");
    apply_forced(save, "armor 1 5");
    assert_raw(save, "/party/@armors/1", "5");
}

TEST(ace, a_forced_heal_keeps_what_a_script_gave)
{
    rpg_save *save = open_ace();
    apply_forced(save, HIGH_HP "heal Ada");
    assert_raw(save, ADA "/@hp", "12345");
    assert_raw(save, ADA "/@mp", "49");
}
