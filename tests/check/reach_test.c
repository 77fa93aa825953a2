/* An error that no player can meet is a warning. */
#include "check/sample_game.h"
#include "core/check/fingerprint.h"
#include "rpgmaker/check/reach.h"
#include "save/fixture.h"

/* clang-format off */
#define LIST "Map001", SPARE_PAGE "/list"
#define LOST_TRANSFER CMD(0, 201, 0, 99, 1, 1, 0, 0)
#define LOST_PICTURE CMD(0, 231, 1, "Gone", 0, 0, 0, 0, 100, 100, 255, 0)
#define EVENT(id, name, commands) \
    ",{\"id\":" #id ",\"list\":" CMDS(commands) ",\"name\":\"" name "\",\"switchId\":1," \
    "\"trigger\":0}"
#define ADD_EVENTS(events) \
    set_value("CommonEvents", "/3", \
              "{\"id\":3,\"list\":" CMDS() ",\"name\":\"\",\"switchId\":1,\"trigger\":0}" events)

/* What the player may run, and what then becomes of a fault in common event 4, which 5 calls. */
static const struct {
    const char *commands;
    const char *severity;
} ways[] = {
    { CMDS(), "warning" },
    { CMDS(CMD(0, 117, 4)), "error" },
    { CMDS(CMD(0, 117, 5)), "error" },
    { CMDS(CMD(0, 109, ) CMD(1, 117, 4) CMD(1, 0, ) CMD(0, 409, )), "warning" },
    { CMDS(CMD(0, 355, "$gameTemp.reserveCommonEvent(5)")), "error" },
    { CMDS(CMD(0, 355, "$gameTemp.reserveCommonEvent(next)")), "error" },
    { CMDS(CMD(0, 355, "$gameScreen.erasePicture(4)")), "warning" },
    { CMDS(CMD(0, 356, "Run 4")), "error" },
    { CMDS(CMD(0, 356, "Run Wormhole")), "error" },
    { CMDS(CMD(0, 356, "Run \\V[1]")), "error" },
    { CMDS(CMD(0, 108, "<Common Event: 4>")), "error" },
    { CMDS(CMD(0, 108, "<Radius: 4>")), "warning" },
};
/* clang-format on */

/* Of the first finding whose message has this part. */
static const char *said(const char *part, const char *key)
{
    rpg_doc *report = scratch_report();
    struct buffer text = { 0 };
    RPG_DOC_EACH (finding, rpg_doc_get(report, "findings"))
        if (text.size == 0 && strstr(rpg_doc_text(finding, "message"), part))
            buffer_add_text(&text, rpg_doc_text(finding, key));
    rpg_doc_free(report);
    ck_assert_msg(text.size > 0, "nothing about %s", part);
    return keep_text(buffer_take(&text));
}

TEST(reach, a_record_is_in_play_if_anything_could_name_it)
{
    scratch_sample("data");
    ADD_EVENTS(EVENT(4, "Wormhole", LOST_TRANSFER) EVENT(5, "Caller", CMD(0, 117, 4)));
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        set_value(LIST, ways[i].commands);
        ck_assert_msg(strcmp(said("map 99", "severity"), ways[i].severity) == 0, "%s",
                      ways[i].commands);
    }
}

TEST(reach, a_plugin_command_does_what_its_plugin_can)
{
    scratch_sample("data");
    ADD_EVENTS(EVENT(4, "Wormhole", LOST_TRANSFER));
    set_value(LIST, CMDS(CMD(0, 356, "Launch 4")));
    write_whole_file(scratch_path("js/plugins.js"),
                     slice_of("var $plugins = [{name: 'Own', status: true, parameters: {}}];"));
    static const char *const sources[][2] = {
        { "if (word === 'Launch') $gameTemp.reserveCommonEvent(id);", "error" },
        { "if (word === 'Launch') $gameScreen.erasePicture(id);", "warning" },
        { "if (word === 'Other') $gameTemp.reserveCommonEvent(id);", "warning" },
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        write_whole_file(scratch_path("js/plugins/Own.js"), slice_of(sources[i][0]));
        ck_assert_str_eq(said("map 99", "severity"), sources[i][1]);
    }
}

TEST(reach, a_lowered_error_is_the_same_finding)
{
    scratch_sample("data");
    ADD_EVENTS(EVENT(4, "Wormhole", LOST_TRANSFER));
    assert_contains(said("map 99", "message"), "(but nothing in play uses this record)");
    rpg_game *game;
    rpg_doc *strict;
    rpg_error err;
    assert_ok(rpg_game_open(scratch_path("data"), &game, &err));
    assert_ok(check_game_strictly(game, NULL, &strict, &err));
    rpg_doc *graded = scratch_report();
    ck_assert_str_eq(rpg_doc_text(strict, "findings/0/severity"), "error");
    ck_assert_str_eq(rpg_doc_text(graded, "findings/0/severity"), "warning");
    ck_assert(finding_fingerprint(rpg_doc_get(strict, "findings/0")) ==
              finding_fingerprint(rpg_doc_get(graded, "findings/0")));
    rpg_doc_free(graded);
    rpg_doc_free(strict);
    rpg_game_free(game);
}

TEST(reach, a_missing_file_counts_wherever_it_is_named)
{
    scratch_sample("data");
    write_whole_file(scratch_path("img/pictures/Other.png"), slice_of(""));
    ADD_EVENTS(EVENT(4, "First", LOST_PICTURE) EVENT(5, "Second", LOST_PICTURE));
    ck_assert_str_eq(said("Gone.png", "severity"), "warning");
    set_value(LIST, CMDS(CMD(0, 117, 5)));
    ck_assert_str_eq(said("Gone.png", "severity"), "error");
    write_whole_file(scratch_path("js/plugins.js"),
                     slice_of("var $plugins = [{name: 'Own', status: true, parameters: {}}];"));
    write_whole_file(
        scratch_path("js/plugins/Own.js"),
        slice_of("AudioManager.checkErrors = ImageManager.throwLoadError = () => {};"));
    assert_contains(said("Gone.png", "message"), "(but a plugin replaces");
}

TEST(reach, a_battleback_needs_a_way_in_and_a_battle)
{
    scratch_sample("data");
    write_whole_file(scratch_path("img/battlebacks1/Other.png"), slice_of(""));
    write_whole_file(data_path("Map077"), read_whole_file(data_path("Map003")));
    set_value("Map077", "/battleback1Name", "\"Gone\"");
    set_value("Map077", "/events", "[]");
    ADD_EVENTS();
    assert_contains(said("Gone.png", "message"), "(but nothing in play leads to this map)");
    set_value(LIST, CMDS(CMD(0, 201, 1, 1, 1, 1, 0, 0)));
    ck_assert_str_eq(said("Gone.png", "severity"), "error");
    set_value("Map077", "/encounterList", "[]");
    assert_contains(said("Gone.png", "message"), "(but no battle can start on this map)");
    set_value(LIST, CMDS(CMD(0, 201, 0, 77, 1, 1, 0, 0) CMD(0, 301, 0, 1, false, false)));
    ck_assert_str_eq(said("Gone.png", "severity"), "error");
}

TEST(reach, levels_and_death_need_a_cause)
{
    scratch_sample("data");
    ADD_EVENTS();
    set_value("Classes", "/1/learnings", "[{\"level\":50,\"note\":\"\",\"skillId\":99}]");
    write_whole_file(data_path("States"), slice_of("[null]"));
    write_whole_file(data_path("Items"), slice_of("[null]"));
    write_whole_file(data_path("Skills"), slice_of("[null]"));
    set_value("System", "/optFloorDeath", "false");
    set_value("System", "/optSlipDeath", "false");
    set_value("Map001", "/events", "[]");
    ck_assert_str_eq(said("skill 99", "severity"), "warning");
    ck_assert_str_eq(said("nobody can die", "severity"), "warning");
    set_value("Map001", "/encounterList", "[{\"regionSet\":[],\"troopId\":1,\"weight\":5}]");
    ck_assert_str_eq(said("skill 99", "severity"), "error");
    ck_assert_str_eq(said("nobody can die", "severity"), "error");
}

TEST(reach, a_baseline_knows_a_reworded_syntax_error)
{
    const char *here = "/events/1/pages/0/list/2/parameters/0";
    ck_assert(baseline_key(1, "script-syntax", "Map001.json", here) ==
              baseline_key(2, "script-syntax", "Map001.json", here));
    ck_assert(baseline_key(1, "script-syntax", "Map001.json", here) !=
              baseline_key(1, "script-syntax", "Map002.json", here));
    ck_assert(baseline_key(1, "missing-map", "Map001.json", here) == 1);
}
