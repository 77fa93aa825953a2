/* The rules about scripts, escapes and the flow of events. */
#include <stdlib.h>

#include "check/sample_game.h"

/* clang-format off */
#define PAUSE CMD(0, 230, 5)
#define IF(...) CMD(0, 111, __VA_ARGS__) CMD(1, 0, ) CMD(0, 412, )
#define WHEN_RICH(body) CMD(0, 111, 7, 1, 0) body CMD(1, 0, ) CMD(0, 412, )
#define SAY(text) CMD(0, 101, "", 0, 0, 2, "") CMD(0, 401, text)
#define STEP(text) CMD(0, 205, 0, {"list":[{"code":45,"parameters":[text]},{"code":0}]}) \
                   CMD(0, 505, {"code":45,"parameters":[text]})
#define IF_SPARE IF(0, 19, 0)

#define WHEN(on_switch, on_self, least) \
    "{\"actorValid\":false,\"itemValid\":false,\"switch2Valid\":false,\"switch1Id\":1," \
    "\"switch1Valid\":" #on_switch ",\"selfSwitchCh\":\"A\",\"selfSwitchValid\":" #on_self "," \
    "\"variableId\":1,\"variableValid\":true,\"variableValue\":" #least "}"
#define ALWAYS \
    "{\"actorValid\":false,\"itemValid\":false,\"switch2Valid\":false,\"switch1Valid\":false," \
    "\"selfSwitchValid\":false,\"variableValid\":false}"
#define PAGE(conditions, trigger, commands) \
    "{\"conditions\":" conditions ",\"directionFix\":false,\"image\":{\"characterIndex\":0," \
    "\"characterName\":\"\",\"direction\":2,\"pattern\":0,\"tileId\":0},\"list\":" CMDS(commands) \
    ",\"moveRoute\":{\"list\":[{\"code\":0}],\"repeat\":true,\"skippable\":false,\"wait\":false}" \
    ",\"moveFrequency\":3,\"moveSpeed\":3,\"moveType\":0,\"priorityType\":0,\"stepAnime\":false," \
    "\"through\":false,\"trigger\":" #trigger ",\"walkAnime\":true}"

#define LIST "Map001", SPARE_PAGE "/list"
#define PAGES "Map001", "/events/7/pages"
#define COMMON "CommonEvents", "/3/list"

/* The bad text is one finding, and the good one none. */
static const struct {
    const char *file;
    const char *pointer;
    const char *bad;
    const char *good;
    const char *severity;
    const char *rule;
} plants[] = {
    { LIST, CMDS(CMD(0, 355, "f(")), CMDS(CMD(0, 355, "f(") CMD(0, 655, ")")),
      "warning", "script-syntax" },
    { LIST, CMDS(CMD(0, 355, "if (a) {") CMD(0, 355, "b() }")),
      CMDS(CMD(0, 109, ) CMD(1, 355, "{") CMD(1, 0, ) CMD(0, 409, )), "note", "script-syntax" },
    { LIST, CMDS(STEP("this.jump(1")), CMDS(STEP("Jump: 1 2")), "warning", "script-syntax" },
    { "Skills", "/1/damage/formula", "\"a.atk * (4\"", "\"a.atk / (4) / 2\"",
      "warning", "formula-syntax" },
    { "Skills", "/1/damage/formula", "\"b.addState(99); 1\"", "\"b.addState(2); 1\"",
      "warning", "missing-state" },
    { LIST, CMDS(SAY("\\N[99]")), CMDS(SAY("\\\\N[99]")), "warning", "missing-actor" },
    { COMMON, CMDS(CMD(0, 117, 1) CMD(0, 117, 3)), CMDS(WHEN_RICH(CMD(1, 117, 3))),
      "error", "endless-call" },
    { COMMON, CMDS(WHEN_RICH(CMD(1, 230, 5)) CMD(0, 117, 3)),
      CMDS(WHEN_RICH(CMD(1, 115, )) CMD(0, 117, 3)), "error", "endless-call" },
    { LIST, CMDS(CMD(0, 115, ) PAUSE PAUSE), CMDS(CMD(0, 115, ) CMD(0, 118, "on") PAUSE),
      "note", "dead-command" },
    { LIST, CMDS(WHEN_RICH(CMD(1, 115, ) CMD(1, 230, 5))),
      CMDS(WHEN_RICH(CMD(1, 115, ) CMD(1, 108, "why")) PAUSE), "note", "dead-command" },
    { PAGES, "[" PAGE(ALWAYS, 3, PAUSE) "]", "[" PAGE(ALWAYS, 3, PAUSE CMD(0, 214, )) "]",
      "warning", "endless-autorun" },
    { PAGES, "[" PAGE(ALWAYS, 3, CMD(0, 123, "A", 0)) "]",
      "[" PAGE(ALWAYS, 3, CMD(0, 123, "A", 0)) "," PAGE(WHEN(false, true, 0), 0, ) "]",
      "warning", "endless-autorun" },
    { PAGES, "[" PAGE(WHEN(true, false, 2), 0, PAUSE) "," PAGE(WHEN(false, false, 2), 0, ) "]",
      "[" PAGE(WHEN(true, false, 2), 0, PAUSE) "," PAGE(WHEN(false, false, 3), 0, ) "]",
      "note", "hidden-page" },
    { PAGES, "[" PAGE(ALWAYS, 0, PAUSE) "," PAGE(ALWAYS, 0, ) "]",
      "[" PAGE(ALWAYS, 0, PAUSE) "," PAGE(ALWAYS, 0, CMD(0, 108, "<if: x>")) "]",
      "note", "hidden-page" },
    { LIST, CMDS(IF_SPARE CMD(0, 121, 19, 19, 1)), CMDS(IF_SPARE CMD(0, 121, 18, 20, 0)),
      "note", "unset-switch" },
    { LIST, CMDS(IF_SPARE CMD(0, 356, "Lamp 190")), CMDS(IF_SPARE CMD(0, 356, "Lamp 19")),
      "note", "unset-switch" },
    { LIST, CMDS(IF_SPARE CMD(0, 355, "$gameSwitches.value(n)")),
      CMDS(IF_SPARE CMD(0, 355, "$gameSwitches.setValue(n, true)")), "note", "unset-switch" },
    { LIST, CMDS(IF(2, "D", 0) IF(2, "D", 1) CMD(0, 123, "C", 0)),
      CMDS(IF(2, "D", 0) CMD(0, 123, "D", 0)), "note", "unset-self-switch" },
    { LIST, CMDS(IF(2, "D", 0) CMD(0, 117, 1)),
      CMDS(IF(2, "D", 0) CMD(0, 355, "$gameSelfSwitches.setValue(key, true)")),
      "note", "unset-self-switch" },
    { LIST, CMDS(IF(2, "D", 0)), CMDS(IF(2, "D", 0) CMD(0, 355, "this.addUnit(id)")),
      "note", "unset-self-switch" },
};
/* clang-format on */

TEST_ROWS(flow, a_fault_is_one_finding, COUNT_OF(plants))
{
    scratch_sample("data");
    set_value(plants[_i].file, plants[_i].pointer, plants[_i].good);
    assert_finds(NULL, NULL);
    set_value(plants[_i].file, plants[_i].pointer, plants[_i].bad);
    assert_finds(plants[_i].severity, plants[_i].rule);
}

TEST(flow, without_plugins_a_broken_script_is_an_error)
{
    scratch_sample("data");
    write_whole_file(scratch_path("js/plugins.js"), slice_of("var $plugins = [];"));
    set_value(LIST, CMDS(CMD(0, 355, "f(")));
    assert_finds("error", "script-syntax");
}

TEST(flow, a_cycle_of_calls_is_one_finding)
{
    scratch_sample("data");
    set_value(COMMON, CMDS(CMD(0, 117, 2)));
    assert_finds(NULL, NULL);
    set_value("CommonEvents", "/2/list", CMDS(CMD(0, 117, 3)));
    assert_finds("error", "endless-call");
}

TEST(flow, a_parallel_event_may_end_an_autorun)
{
    scratch_sample("data");
    set_value(PAGES, "[" PAGE(ALWAYS, 3, PAUSE) "]");
    set_value(COMMON, CMDS(CMD(0, 354, )));
    assert_finds(NULL, NULL);
}

TEST(flow, a_map_needs_a_way_in)
{
    scratch_sample("data");
    write_whole_file(data_path("Map005"), read_whole_file(data_path("Map002")));
    set_value("MapInfos", "/4",
              "{\"id\":4,\"name\":\"Old Beacon\",\"order\":4,\"parentId\":0},"
              "{\"id\":5,\"name\":\"Attic\",\"order\":5,\"parentId\":0}");
    assert_finds("note", "unreachable-map");
    set_value(LIST, CMDS(CMD(0, 201, 0, 5, 1, 1, 0, 0)));
    assert_finds(NULL, NULL);
    set_value(LIST, CMDS(CMD(0, 201, 1, 2, 2, 2, 0, 0)));
    assert_finds(NULL, NULL);
}
