/* What the game's calls change reaches the file, and nothing else does. */
#include "core/save.h"
#include "save/fixture.h"

static const char *const dialects[] = { "save1.json", "save-mv/file1.rpgsave" };

/* The plugin throws on loading a graph that differs from the one that it had. */
TEST_ROWS(splice, random_changes_load_as_they_were_made, COUNT_OF(dialects))
{
    enum { ROUNDS = 12, EDITS = 12 };
    uint64_t seed = 14;
    rpg_save *save = open_with_plugins(dialects[_i], "RandomChanges");
    for (int round = 0; round < ROUNDS; round++) {
        const char *texts[EDITS + 1] = { text_of(save) };
        for (int i = 1; i <= EDITS; i++) {
            char script[64];
            snprintf(script, sizeof script, "gold +%u\ngold +1", 1 + random_below(&seed, 999));
            apply(save, script);
            texts[i] = text_of(save);
            if (random_below(&seed, 2) == 0)
                ck_assert_msg(strcmp(shown_at(save, "rules"), "\"game\"") == 0, "%s",
                              shown_at(save, "notes"));
        }
        ck_assert_str_ne(raw_at(save, "/system/_described"), "absent");
        for (int i = EDITS; i > 0; i--)
            rpg_edit_undo(save);
        ck_assert(rpg_edit_redo(save) && strcmp(text_of(save), texts[1]) == 0);
        ck_assert(rpg_edit_undo(save) && strcmp(text_of(save), texts[0]) == 0);
    }
}

/* As it loads, Ada and Dov lose their Felt Caps (armor 2) to the bag, and all HP above 100. */
static rpg_save *open_with_harsh_start(void)
{
    write_plugin("Harsh", "const { onAfterLoad } = Game_System.prototype;\n"
                          "Game_System.prototype.onAfterLoad = function () {\n"
                          "    onAfterLoad.call(this);\n"
                          "    this._added = { kept: 1, count: 0 };\n"
                          "    for (const actor of [1, 4].map(id => $gameActors.actor(id))) {\n"
                          "        actor.changeEquip(2, null);\n"
                          "        actor.setHp(Math.min(actor.hp, 100));\n"
                          "    }\n"
                          "};\n"
                          "const { changeLevel } = Game_Actor.prototype;\n"
                          "Game_Actor.prototype.changeLevel = function (level) {\n"
                          "    changeLevel.call(this, level);\n"
                          "    $gameSystem._added.count++;\n"
                          "};\n");
    return open_with_plugins("save1.json", "Harsh");
}

TEST(splice, what_loading_changed_stays_out_of_an_unrelated_edit)
{
    rpg_save *save = open_with_harsh_start();
    const char *before = text_of(save);
    apply(save, "gold 7");
    assert_raw(save, "/party/_gold", "7");
    apply(save, "gold 1250");
    ck_assert(strcmp(text_of(save), before) == 0);
}

TEST(splice, an_edited_actor_keeps_what_loading_did_to_them)
{
    rpg_save *save = open_with_harsh_start();
    apply(save, "level Ada +1");
    assert_raw(save, "/actors/_data/1/_hp", "100");
    assert_raw(save, "/actors/_data/1/_equips/2/_itemId", "0");
    assert_raw(save, "/actors/_data/4/_hp", "233");
    assert_raw(save, "/actors/_data/4/_equips/2/_itemId", "2");
    assert_raw(save, "/party/_armors/2", "1");
    assert_raw(save, "/system/_added", "{\"kept\":1,\"count\":1}");
}

TEST(splice, gear_that_loading_puts_in_the_bag_is_not_doubled)
{
    rpg_save *save = open_with_harsh_start();
    apply(save, "armor 2 +1");
    assert_raw(save, "/party/_armors/2", "1");
    assert_raw(save, "/actors/_data/1/_equips/2/_itemId", "2");
    apply(save, "armor 2 1");
    assert_raw(save, "/party/_armors/2", "1");
    assert_raw(save, "/actors/_data/1/_equips/2/_itemId", "0");
    assert_raw(save, "/actors/_data/4/_equips/2/_itemId", "0");
}

TEST(splice, an_object_that_the_file_lacks_is_shared_as_in_the_game)
{
    write_plugin("Purse", "const { onAfterLoad } = Game_System.prototype;\n"
                          "Game_System.prototype.onAfterLoad = function () {\n"
                          "    onAfterLoad.call(this);\n"
                          "    $gameParty._purse = this._purse = { gains: 0 };\n"
                          "};\n"
                          "Game_Party.prototype.gainGold = function (amount) {\n"
                          "    this._gold += amount;\n"
                          "    this._purse.gains++;\n"
                          "};\n");
    rpg_save *save = open_with_plugins("save-mv/file1.rpgsave", "Purse");
    apply(save, "gold 7");
    assert_raw(save, "/party/_purse", "{\"gains\":1}");
    ck_assert(ex_find(&save->ex, "/party/_purse") == ex_find(&save->ex, "/system/_purse"));
}

TEST(splice, a_cache_that_the_call_clears_is_cleared_in_the_file)
{
    rpg_save *save = open_with_plugins("save1.json", "StatCache");
    apply(save, "set /actors/_data/1/_paramCache [302,49,999]");
    assert_shown(save, "party/0/params/atk", "999");
    apply(save, "bonus Ada atk 1");
    assert_shown(save, "party/0/params/atk", "43");
}

TEST(splice, a_state_that_is_packed_for_saving_is_spliced_as_packed)
{
    write_plugin("Packer", "const { onAfterLoad, onBeforeSave } = Game_System.prototype;\n"
                           "Game_System.prototype.onAfterLoad = function () {\n"
                           "    onAfterLoad.call(this);\n"
                           "    this._purse = { system: this };\n"
                           "};\n"
                           "Game_System.prototype.onBeforeSave = function () {\n"
                           "    onBeforeSave.call(this);\n"
                           "    this._purse = $gameParty.gold();\n"
                           "};\n");
    rpg_save *save = open_with_plugins("save1.json", "Packer");
    const char *saves = raw_at(save, "/system/_saveCount");
    apply(save, "gold 7");
    assert_raw(save, "/system/_purse", "7");
    assert_raw(save, "/system/_saveCount", saves);
}
