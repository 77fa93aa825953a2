#include "save/fixture.h"

static const char *const uses[][3] = {
    { "use Potion Cleo", "/actors/_data/3/_hp", "245" },
    { "use Potion Cleo", "/party/_items/1", "6" },
    { "use Antidote Cleo", "/actors/_data/3/_states", "[]" },
    { "use \"Iron Acorn\" Bram", "/actors/_data/2/_paramPlus/2", "3" },
    { "use \"Book of Flares\" Ada", "/actors/_data/1/_skills", "[3,4,14]" },
    { "hp Ada 0\nuse \"Smelling Salts\" Ada", "/actors/_data/1/_states", "[]" },
    { "item 11 1\nuse 11", "/actors/_data/4/_hp", "243" },
    { "buy Potion 3", "/party/_gold", "1130" },
    { "sell Antidote 3", "/party/_gold", "1286" },
    { "sell Antidote 3", "/party/_items/4", "absent" },
    { "take \"Travel Coat\" 2", "/actors/_data/1/_equips/3/_itemId", "0" },
    { "take \"Travel Coat\" 2", "/actors/_data/3/_equips/3/_itemId", "3" },
    { "take \"Stout Mail\" all", "/actors/_data/2/_hp", "389" },
    { "steps +7", "/party/_steps", "1880" },
    { "menuactor Cleo", "/party/_menuActorId", "3" },
    { "targetactor Dov", "/party/_targetActorId", "4" },
    { "lastitem Dagger", "/party/_lastItem/_dataClass", "\"weapon\"" },
};

TEST_ROWS(edit, the_menu_and_the_shop_have_their_outcome, COUNT_OF(uses))
{
    rpg_save *save = open_sample("save1.json");
    apply(save, uses[_i][0]);
    assert_raw(save, uses[_i][1], uses[_i][2]);
}

static const char *const refusals[][2] = {
    { "use Potion Bram", "no effect" },
    { "use Potion", "say which" },
    { "use Potion Esme", "not in the party" },
    { "use \"Smelling Salts\" Ada", "no effect" },
    { "use \"Moon Tea\" Ada", "script formula" },
    { "use \"Tin Whistle\"", "common event" },
    { "use \"Fire Pot\"", "cannot be used from the menu" },
    { "use \"Picnic Basket\"", "not in the bag" },
    { "buy Greatsword 2", "costs 1760" },
    { "gold max\nbuy Potion 93", "over the cap" },
    { "gold max\nsell Potion", "over the cap" },
    { "sell \"Beacon Key\"", "no price" },
    { "sell Potion 8", "holds 7" },
    { "take \"Travel Coat\" 4", "only 3" },
};

TEST_ROWS(edit, the_menu_and_the_shop_refuse, COUNT_OF(refusals))
{
    assert_refused(open_sample("save1.json"), refusals[_i][0], refusals[_i][1]);
}

TEST(edit, an_item_that_works_by_chance_is_refused)
{
    sample_copy("save1.json");
    replace_in_file(scratch_path("data/Items.json"), "\"code\":22,\"dataId\":3,\"value1\":1",
                    "\"code\":22,\"dataId\":3,\"value1\":0.5");
    assert_refused(open_sample("save1.json"), "use Antidote Cleo", "by chance");
}

TEST(edit, an_item_that_is_not_consumable_stays)
{
    sample_copy("save1.json");
    replace_in_file(scratch_path("data/Items.json"), "\"consumable\":true", "\"consumable\":false");
    rpg_save *save = open_sample("save1.json");
    apply(save, "use Potion Cleo");
    assert_raw(save, "/party/_items/1", "7");
}
