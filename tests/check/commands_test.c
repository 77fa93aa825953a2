/* The rules about event commands. */
#include <stdlib.h>

#include "check/sample_game.h"

#define PAUSE(indent) CMD(indent, 230, 5)
#define BODY PAUSE(1) CMD(1, 0, )
#define IF_RICH CMD(0, 111, 7, 1, 0)
#define UNENDED(commands) "[" commands "{\"code\":221,\"indent\":1,\"parameters\":[]}]"

/* The bad list is one finding, and the good one none. */
static const struct {
    const char *bad;
    const char *good;
    const char *severity;
    const char *rule;
} lists[] = {
    /* clang-format off */
    { CMDS(CMD(0, 201, 0, 99, 1, 1, 0, 0)), CMDS(CMD(0, 201, 1, 2, 2, 2, 0, 0)),
      "error", "missing-map" },
    { CMDS(CMD(0, 201, 0, 0, 1, 1, 0, 0)), CMDS(CMD(0, 202, 0, 0, 0, 1, 1)),
      "error", "missing-map" },
    { CMDS(CMD(0, 201, 0, 2, 17, 1, 0, 0)), CMDS(CMD(0, 201, 0, 2, 16, 12, 0, 0)),
      "warning", "outside-map" },
    { CMDS(CMD(0, 202, 0, 0, 2, 1, 13)), CMDS(CMD(0, 202, 0, 0, 1, 1, 13)),
      "warning", "outside-map" },
    { CMDS(CMD(0, 203, 0, 0, -1, 1, 0)), CMDS(CMD(0, 203, 0, 2, -1, 0, 0)), "note", "outside-map" },
    { CMDS(CMD(0, 121, 1, 2000000000, 0)), CMDS(CMD(0, 121, 1, 2, 0)),
      "warning", "missing-switch" },
    { CMDS(CMD(0, 125, 0, 1, 999)), CMDS(CMD(0, 125, 0, 0, 999)), "warning", "missing-variable" },
    { CMDS(CMD(0, 122, 2, 2, 0, 3, 1, 999, 0)), CMDS(CMD(0, 122, 2, 2, 0, 3, 6, 999, 0)),
      "warning", "missing-weapon" },
    { CMDS(CMD(0, 302, 0, 0, 0, 0, false) CMD(0, 605, 2, 99, 0, 0)),
      CMDS(CMD(0, 302, 0, 0, 0, 0, false)), "warning", "missing-armor" },
    { CMDS(CMD(0, 314, 0, 99)), CMDS(CMD(0, 314, 0, 0)), "warning", "missing-actor" },
    { CMDS(CMD(0, 319, 1, 1, 99)), CMDS(CMD(0, 319, 1, 1, 0)), "warning", "missing-weapon" },
    { CMDS(CMD(0, 319, 3, 2, 99)), CMDS(CMD(0, 319, 3, 2, 1)), "warning", "missing-weapon" },
    { CMDS(CMD(0, 319, 1, 2, 99)), CMDS(CMD(0, 319, 1, 2, 1)), "warning", "missing-armor" },
    { CMDS(CMD(0, 319, 1, 9, 1)), CMDS(CMD(0, 319, 1, 2, 1)), "warning", "missing-equipment-type" },
    { CMDS(CMD(0, 319, 1, 9, 0)), CMDS(CMD(0, 319, 1, 5, 0)), "error", "missing-equipment-type" },
    { CMDS(CMD(0, 336, 0, 99)), CMDS(CMD(0, 336, 0, 1)), "error", "missing-enemy" },
    { CMDS(CMD(0, 301, 0, 99, false, false)), CMDS(CMD(0, 301, 2, 99, false, false)),
      "warning", "missing-troop" },
    { CMDS(CMD(0, 285, 2, 0, 2, 99, 0)), CMDS(CMD(0, 285, 2, 0, 0, 99, 0)),
      "error", "missing-event" },
    { CMDS(CMD(0, 117, 99)), CMDS(CMD(0, 109, ) CMD(1, 117, 99) CMD(1, 0, ) CMD(0, 409, )),
      "warning", "missing-common-event" },
    { CMDS(CMD(0, 205, 0, {"list":[{"code":27,"parameters":[999]},{"code":0}]})
           CMD(0, 505, {"code":27,"parameters":[999]})),
      CMDS(CMD(0, 205, 0, {"list":[{"code":15,"parameters":[999]},{"code":0}]})),
      "warning", "missing-switch" },
    { CMDS(CMD(0, 205, 0, {"list":[{"code":1}],"wait":true})),
      CMDS(CMD(0, 205, 0, {"list":[{"code":1},{"code":0}],"wait":true})),
      "error", "unterminated-list" },
    { CMDS(CMD(0, 201, )), CMDS(CMD(0, 124, 1)), "warning", "missing-field" },
    { CMDS("{\"code\":230,\"indent\":0},"), CMDS("{\"indent\":0,\"code\":221},"),
      "error", "missing-field" },
    { CMDS("null,"), CMDS(""), "error", "wrong-type" },
    { CMDS(CMD(0, 230, "x")), CMDS(CMD(0, 230, 1.5, "x")), "warning", "wrong-type" },
    { CMDS(CMD(0, 123, "A", 2)), CMDS(PAUSE(0)), "warning", "out-of-range" },
    { CMDS(CMD(0, 999, )), CMDS(CMD(0, 356, "Light on")), "note", "unknown-code" },
    { CMDS(IF_RICH BODY), CMDS(IF_RICH BODY CMD(0, 411, ) BODY CMD(0, 412, )),
      "note", "broken-block" },
    { CMDS(CMD(0, 112, ) CMD(1, 113, ) CMD(1, 0, )),
      CMDS(CMD(0, 112, ) CMD(1, 113, ) CMD(1, 0, ) CMD(0, 413, )), "warning", "broken-block" },
    { CMDS(CMD(0, 401, "a") CMD(0, 401, "b")), CMDS(CMD(0, 101, "", 0, 0, 2) CMD(0, 401, "a")),
      "warning", "broken-block" },
    { CMDS(PAUSE(1) PAUSE(1)), CMDS(PAUSE(0)), "note", "broken-block" },
    { CMDS(CMD(0, 102, ["a"], -1) CMD(0, 402, 0) BODY CMD(0, 403, ) BODY CMD(0, 404, )),
      CMDS(CMD(0, 102, ["a"], -2) CMD(0, 402, 0) BODY CMD(0, 403, ) BODY CMD(0, 404, )),
      "warning", "choice-mismatch" },
    { UNENDED(IF_RICH), CMDS(IF_RICH BODY CMD(0, 412, )), "error", "unterminated-list" },
    /* clang-format on */
};

TEST_ROWS(commands, a_fault_is_one_finding, COUNT_OF(lists))
{
    scratch_sample("data");
    set_value("Map001", SPARE_PAGE "/list", lists[_i].good);
    assert_finds(NULL, NULL);
    set_value("Map001", SPARE_PAGE "/list", lists[_i].bad);
    assert_finds(lists[_i].severity, lists[_i].rule);
}

TEST(commands, a_message_says_where)
{
    scratch_sample("data");
    set_value("Map001", SPARE_PAGE "/list", CMDS(PAUSE(0) CMD(0, 119, "out")));
    rpg_doc *report = scratch_report();
    assert_contains(rpg_doc_text(report, "findings/0/message"),
                    "map 1 \"Reedwick\", event 7 \"Angler\", page 1, command 2 (Jump to Label): ");
    ck_assert_str_eq(rpg_doc_text(report, "findings/0/pointer"), SPARE_PAGE "/list/1/parameters/0");
    rpg_doc_free(report);
}

TEST(commands, a_common_event_has_no_map_of_its_own)
{
    scratch_sample("data");
    set_value("CommonEvents", "/3/list", CMDS(CMD(0, 213, 99, 1, false)));
    assert_finds(NULL, NULL);
    set_value("CommonEvents", "/3/list", CMDS(CMD(0, 201, 0, 2, 99, 1, 0, 0)));
    assert_finds("warning", "outside-map");
}

TEST(commands, only_a_custom_route_runs)
{
    scratch_sample("data");
    set_value("Map001", SPARE_PAGE "/moveRoute/list", CMDS(CMD(0, 27, 999)));
    set_value("Map001", SPARE_PAGE "/moveType", "1");
    assert_finds(NULL, NULL);
    set_value("Map001", SPARE_PAGE "/moveType", "3");
    assert_finds("warning", "missing-switch");
}

TEST(commands, only_mv_crashes_on_an_animation)
{
    scratch_sample("data");
    set_value("Map001", SPARE_PAGE "/list", CMDS(CMD(0, 212, 0, 99, false)));
    assert_finds("warning", "missing-animation");
    replace_in_file(data_path("System"), "\"advanced\"", "\"unused1\"");
    replace_in_file(data_path("System"), "\"battleSystem\"", "\"unused2\"");
    assert_finds("error", "missing-animation");
}

static void note_progress(void *context, size_t done, size_t total)
{
    size_t *last = context;
    ck_assert_uint_gt(done, *last);
    ck_assert_uint_le(done, total);
    *last = done;
}

static char *report_with(int jobs)
{
    rpg_game *game;
    rpg_doc *report;
    rpg_error err;
    size_t done = 0;
    rpg_check_options options = { .jobs = jobs,
                                  .progress = note_progress,
                                  .progress_context = &done };
    assert_ok(rpg_game_open(scratch_path("data"), &game, &err));
    assert_ok(rpg_check_game(game, &options, &report, &err));
    ck_assert_uint_eq(done, 60);
    char *json = rpg_doc_json(report);
    rpg_doc_free(report);
    rpg_game_free(game);
    return json;
}

TEST(commands, threads_do_not_change_the_report)
{
    scratch_sample("data");
    set_value("Map001", SPARE_PAGE "/list", CMDS(CMD(0, 117, 99) CMD(0, 201, 0, 60, 99, 1, 0, 0)));
    struct slice map = read_whole_file(data_path("Map001"));
    for (int id = 5; id <= 60; id++) {
        struct buffer name = { 0 };
        buffer_printf(&name, "Map%03d", id);
        write_whole_file(data_path(name.data), map);
        buffer_free(&name);
    }
    char *alone = report_with(1);
    assert_contains(alone, "map 60, event 7");
    for (int jobs = 2; jobs <= 8; jobs *= 2) {
        char *shared = report_with(jobs);
        ck_assert(strcmp(alone, shared) == 0);
        free(shared);
    }
    free(alone);
}
