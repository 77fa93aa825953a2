/* Where VX Ace's database is judged, or worded, otherwise than MV's. */
#include <rpgkit/map.h>
#include <stdlib.h>

#include "check/sample_game.h"
#include "rpgmaker/db/game.h"

/* clang-format off */
#define RUBY_CMD(indent, code, ...) \
    "{\"@\":\"RPG::EventCommand\",\"@indent\":" #indent ",\"@code\":" #code \
    ",\"@parameters\":[" #__VA_ARGS__ "]}"
#define DO(indent, code, ...) RUBY_CMD(indent, code, __VA_ARGS__) ","
#define RUBY_CMDS(commands) "[" commands RUBY_CMD(0, 0, ) "]"
#define PAGE(commands) "Map001", "/events/7/pages/0/list", RUBY_CMDS(commands)
#define CHOICE(cancel) DO(0, 102, ["Yes"], cancel) DO(0, 402, 0, "Yes") DO(1, 0, ) \
                       DO(0, 403, ) DO(1, 0, ) DO(0, 404, )
#define BRANCH(...) DO(0, 111, __VA_ARGS__) DO(1, 0, ) DO(0, 412, )
/* clang-format on */

static rpg_game *open_sample(void)
{
    rpg_game *game;
    rpg_error err;
    assert_ok(rpg_game_open(scratch_path("ace"), &game, &err));
    return game;
}

static void plant(const char *file, const char *pointer, const char *text)
{
    char name[64];
    snprintf(name, sizeof name, "ace/Data/%s.rvdata2", file);
    rpg_game *game = open_sample();
    struct data_file view = { 0 };
    ck_assert_int_eq(game_read(game, name + strlen("ace/Data/"), &view), RPG_OK);
    struct buffer changed = with_value(data_file_root(&view), pointer, text);

    struct slice original = read_whole_file(scratch_path(name));
    struct buffer bytes = { 0 };
    rpg_error err;
    assert_ok(json_parse(&view.index, buffer_slice(&changed), &err));
    assert_ok(game_schema(game)->encode(json_root(&view.index), &original, 1, &bytes, &err));
    write_whole_file(scratch_path(name), buffer_slice(&bytes));
    buffer_free(&bytes);
    buffer_free(&changed);
    data_file_free(&view);
    rpg_game_free(game);
}

/* The sample has this one finding, or with a NULL rule none. */
static void assert_ace_finds(const char *severity, const char *rule, const char *words)
{
    rpg_game *game = open_sample();
    rpg_doc *report;
    rpg_error err;
    assert_ok(rpg_check_game(game, NULL, &report, &err));
    char *json = rpg_doc_json(report);
    ck_assert_msg(rpg_doc_count(rpg_doc_get(report, "findings")) == (rule ? 1 : 0), "%.900s", json);
    if (rule) {
        ck_assert_str_eq(rpg_doc_text(report, "findings/0/rule"), rule);
        ck_assert_str_eq(rpg_doc_text(report, "findings/0/severity"), severity);
        assert_contains(rpg_doc_text(report, "findings/0/message"), words);
        ck_assert(!rpg_doc_has(report, "findings/0/line"));
    }
    free(json);
    rpg_doc_free(report);
    rpg_game_free(game);
}

static const struct change {
    const char *file;
    const char *pointer;
    const char *text;
} harmless[] = {
    { PAGE(CHOICE(5)) },
    { PAGE(BRANCH(11, 13)) },
    { PAGE(DO(0, 129, 2, 0, 1)) },
    { PAGE(DO(0, 319, 1, 0, 9) DO(0, 319, 1, 4, 10)) },
    { PAGE(DO(0, 322, 1, "", 0, "", 0)) },
    { PAGE(DO(0, 355, "%w[a (].each do |word| # it's Ruby") DO(0, 655, "end")) },
    { "Skills", "/1/damage/formula", "\"if b.state?(2) then 4 else 0 end\"" },
    { "Weapons", "/7/traits/1/dataId", "0" },
};

TEST_ROWS(ace_check, harmless_changes, COUNT_OF(harmless))
{
    scratch_sample("ace");
    plant(harmless[_i].file, harmless[_i].pointer, harmless[_i].text);
    assert_ace_finds(NULL, NULL, NULL);
}

static const struct {
    struct change change;
    const char *severity;
    const char *rule;
    const char *words;
} faults[] = {
    { { PAGE(CHOICE(1)) }, "warning", "choice-mismatch", "the branch never runs" },
    { { PAGE(DO(0, 121, 900, 900, 0)) }, "note", "missing-switch", "though it works" },
    { { PAGE(DO(0, 212, 0, 99)) }, "warning", "missing-animation", "may never end" },
    { { PAGE(DO(0, 285, 1, 6, 0, 0, 0)) }, "warning", "out-of-range", "outside 0 to 5" },
    { { PAGE(DO(0, 319, 1, 0, 10)) }, "warning", "missing-weapon", "weapon 10" },
    { { PAGE(DO(0, 319, 1, 5, 0)) }, "error", "missing-equipment-type", "equipment type 5" },
    { { PAGE(DO(0, 355, "x = 1") DO(0, 655, "$game_party.gain_item($data_items[99], x)")) },
      "warning",
      "missing-item",
      "item 99" },
    { { "Actors", "/1/equips/0", "8" }, "warning", "unwearable-equipment", "goes into the bag" },
    { { "Actors", "/1/equips/1", "2" },
      "warning",
      "unwearable-equipment",
      "equipment type 1 \"Shield\"" },
    { { "Armors", "/10/etypeId", "5" }, "warning", "missing-equipment-type", "fits no slot" },
    { { "Items", "/1/itypeId", "3" }, "warning", "out-of-range", "outside 1 to 2" },
    { { "Map002", "/tilesetId", "9" }, "error", "missing-tileset", "crashes on this map" },
    { { "System", "/partyMembers/1", "99" }, "error", "missing-actor", "cannot start" },
};

TEST_ROWS(ace_check, faults, COUNT_OF(faults))
{
    scratch_sample("ace");
    plant(faults[_i].change.file, faults[_i].change.pointer, faults[_i].change.text);
    assert_ace_finds(faults[_i].severity, faults[_i].rule, faults[_i].words);
}

TEST(ace_check, tiles_are_counted_as_they_are_stored)
{
    /* The writer refuses such a map, so the height, a fixnum of one byte, is changed in place. */
    scratch_sample("ace");
    struct slice map = read_whole_file(scratch_path("ace/Data/Map002.rvdata2"));
    char *height = memmem(map.data, map.size, "@heighti", strlen("@heighti"));
    ck_assert_ptr_nonnull(height);
    height[strlen("@heighti")]++;
    write_whole_file(scratch_path("ace/Data/Map002.rvdata2"), map);
    assert_ace_finds("warning", "tile-count", "884 tile values where 17 by 14 tiles need 952");
}

TEST(ace_check, a_tag_in_an_events_name_is_for_a_script)
{
    scratch_sample("ace");
    plant(PAGE(BRANCH(2, "D", 0)));
    assert_ace_finds("note", "unset-self-switch", "self switch D");
    plant("Map001", "/events/7/name", "\"<enemy: 3>\"");
    assert_ace_finds(NULL, NULL, NULL);
}

TEST(ace_check, a_number_in_the_scripts_may_be_a_switch_that_they_set)
{
    /* One section, which holds ALARM_SWITCH = 19. */
    static const char scripts[] =
        "\004\010\133\006\133\010\151\006\042\006\101\042\036\170\234\163\364\161\014"
        "\362\215\017\016\367\014\161\366\120\260\125\060\264\004\000\054\006\004\206";
    scratch_sample("ace");
    plant(PAGE(BRANCH(0, 19, 0)));
    assert_ace_finds("note", "unset-switch", "switch 19");
    write_whole_file(scratch_path("ace/Data/Scripts.rvdata2"),
                     (struct slice){ scripts, sizeof scripts - 1 });
    assert_ace_finds(NULL, NULL, NULL);
}

static const struct {
    const char *commands;
    const char *words;
} wordings[] = {
    { RUBY_CMDS(CHOICE(0)), "Show Choices: Yes (cancel Disallow)" },
    { RUBY_CMDS(CHOICE(1)), "Show Choices: Yes (cancel #1)" },
    { RUBY_CMDS(CHOICE(5)), "Show Choices: Yes (cancel Branch)" },
    { RUBY_CMDS(BRANCH(11, 13)), "Conditional Branch: Button [C] is down" },
    { RUBY_CMDS(DO(0, 129, 2, 0, 1)), "Change Party Member: Add #2 \"Bram\" (initialize)" },
    { RUBY_CMDS(DO(0, 285, 1, 5, 0, 3, 4)), "Region ID, (3,4)" },
    { RUBY_CMDS(DO(0, 319, 1, 0, 2)), "#1 \"Ada\", #0 \"Weapon\" = #2 \"Long Sword\"" },
    { RUBY_CMDS(DO(0, 319, 1, 2, 2)), "#1 \"Ada\", #2 \"Head\" = #2 \"Felt Cap\"" },
    { RUBY_CMDS(DO(0, 231, 1, "Fog", 0, 0, 0, 0, 100, 100, 255, 2)), "blend mode Subtractive)" },
};

TEST_ROWS(ace_check, commands_in_words, COUNT_OF(wordings))
{
    scratch_sample("ace");
    plant("Map001", "/events/7/pages/0/list", wordings[_i].commands);
    rpg_game *game = open_sample();
    rpg_doc *report;
    rpg_error err;
    assert_ok(rpg_info_event(game, "1", "7", &report, &err));
    assert_contains(rpg_doc_text(report, "pages/0/commands/0/text"), wordings[_i].words);
    rpg_doc_free(report);
    rpg_game_free(game);
}
