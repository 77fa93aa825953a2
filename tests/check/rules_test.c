/* Each rule is tripped by one change to the sample game, and not by a change that is like it. */
#include "rpgmaker/check/rules.h"

#include <rpgkit/check.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/limits.h"
#include "check/sample_game.h"
#include "rpgmaker/db/game.h"

/* A value is replaced by the bad text, or by the good. Without a good text the sample's own value
 * is the control. */
struct plant {
    const char *file;
    const char *pointer;
    const char *bad;
    const char *good;
    const char *severity;
    const char *rule;
};

#define TRAIT(code, id) "{\"code\":" #code ",\"dataId\":" #id ",\"value\":1}"
#define EFFECT(code, id) "{\"code\":" #code ",\"dataId\":" #id ",\"value1\":1,\"value2\":0}"
#define DROP(kind, id) "{\"kind\":" #kind ",\"dataId\":" #id ",\"denominator\":1}"
#define LESSON(level, id) "{\"level\":" #level ",\"note\":\"\",\"skillId\":" #id "}"
#define ENCOUNTER(id) "[{\"regionSet\":[],\"troopId\":" #id ",\"weight\":5}]"
#define ACTION(type, id)                                                                           \
    "{\"conditionParam1\":" #id ",\"conditionParam2\":0,\"conditionType\":" #type                  \
    ",\"rating\":5,\"skillId\":1}"
#define ON_VARIABLE(valid)                                                                         \
    "{\"actorValid\":false,\"itemValid\":false,\"selfSwitchValid\":false,\"switch1Valid\":false,"  \
    "\"switch2Valid\":false,\"variableId\":999,\"variableValue\":1,\"variableValid\":" #valid "}"

static const struct plant plants[] = {
    { "Items", "/1/price", "1,,", NULL, "error", "invalid-json" },
    { "Map002", "/width", "01", NULL, "error", "invalid-json" },
    { "System", "/startX", "", NULL, "error", "invalid-json" },
    { "Skills", "/1/name", "\n<<<<<<< HEAD\n", "\"<<<<<<< HEAD\"", "error", "merge-conflict" },
    { "System", "", "{}", NULL, "error", "missing-field" },
    { "Enemies", "/1/traits/0", "{\"code\":22,\"dataId\":0}",
      "{\"code\":22,\"dataId\":0,\"value\":1,\"mod\":[]}", "warning", "missing-field" },
    { "Classes", "", "{}", NULL, "error", "wrong-type" },
    { "Actors", "/1/traits", "null", "[]", "error", "wrong-type" },
    { "Actors", "/1/classId", "\"1\"", "1.0", "warning", "wrong-type" },
    { "Actors", "/1/equips/1", "true", "null", "warning", "wrong-type" },
    { "Items", "/1/price", "1.5", "1e2", "warning", "wrong-type" },
    { "Items", "/1/note", "null", NULL, "note", "wrong-type" },
    { "Skills", "/1/scope", "15", "14", "warning", "out-of-range" },
    { "Items", "/1/price", "-1", "99999999999", "warning", "out-of-range" },
    { "Classes", "/1/params", "[]", NULL, "error", "short-list" },
    { "Weapons", "/1/params", "[1,2,3,4,5,6,7]", "[1,2,3,4,5,6,7,8,9]", "warning", "short-list" },
    { "Enemies", "/1/traits/0", TRAIT(99, 1), TRAIT(61, 999), "note", "unknown-code" },
    { "Items", "/1/id", "2", NULL, "error", "wrong-id" },
    { "CommonEvents", "/1/id", "2", NULL, "warning", "wrong-id" },
    { "System", "/partyMembers", "[1,99]", "[1,6]", "warning", "missing-actor" },
    { "Actors", "/1/classId", "0", NULL, "error", "missing-class" },
    { "Classes", "/1/learnings/0", LESSON(50, 99), LESSON(50, 1), "error", "missing-skill" },
    { "Classes", "/1/learnings/0", LESSON(1, 99), NULL, "warning", "missing-skill" },
    { "Enemies", "/1/dropItems/0", DROP(1, 99), DROP(0, 99), "error", "missing-item" },
    { "Enemies", "/1/dropItems/0", DROP(2, 99), DROP(2, 1), "error", "missing-weapon" },
    { "Actors", "/3/equips/1", "99", "0", "warning", "missing-weapon" },
    { "Actors", "/1/equips", "[0,99]", "[0,0,0,0,0,99]", "warning", "missing-armor" },
    { "Troops", "/1/members/0/enemyId", "99", "2", "warning", "missing-enemy" },
    { "Map001", "/encounterList", ENCOUNTER(99), ENCOUNTER(1), "warning", "missing-troop" },
    { "Items", "/1/effects/0", EFFECT(21, 99), EFFECT(21, 0), "warning", "missing-state" },
    { "Items", "/1/animationId", "99", "-1", "warning", "missing-animation" },
    { "Map001", "/tilesetId", "99", NULL, "error", "missing-tileset" },
    { "Items", "/1/effects/0", EFFECT(44, 99), EFFECT(44, 1), "warning", "missing-common-event" },
    { "System", "/startMapId", "0", NULL, "error", "missing-map" },
    { "System", "/boat/startMapId", "99", "0", "warning", "missing-map" },
    { "MapInfos", "/2/parentId", "99", "0", "note", "missing-map" },
    { "Enemies", "/1/actions/0", ACTION(6, 999), ACTION(1, 999), "warning", "missing-switch" },
    { "Map001", "/events/1/pages/0/conditions", ON_VARIABLE(true), ON_VARIABLE(false), "warning",
      "missing-variable" },
    { "Enemies", "/1/traits/0", TRAIT(11, 99), TRAIT(31, 0), "warning", "missing-element" },
    { "Enemies", "/1/traits/0", TRAIT(41, 99), TRAIT(41, 1), "warning", "missing-skill-type" },
    { "Enemies", "/1/traits/0", TRAIT(51, 99), TRAIT(51, 1), "warning", "missing-weapon-type" },
    { "Enemies", "/1/traits/0", TRAIT(52, 99), TRAIT(52, 1), "warning", "missing-armor-type" },
    { "Enemies", "/1/traits/0", TRAIT(53, 99), TRAIT(53, 1), "warning", "missing-equipment-type" },
    { "Actors", "/1/initialLevel", "100", "99", "error", "bad-level" },
    { "Actors", "/1/initialLevel", "0", "1", "error", "bad-level" },
    { "Actors", "/1/maxLevel", "2", "3", "warning", "bad-level" },
    { "Actors", "/1/maxLevel", "100", NULL, "warning", "bad-level" },
    { "Classes", "/1/expParams", "[0,0,30,30]", "[0,1,30,30]", "warning", "flat-exp-curve" },
    { "Actors", "/4/equips/0", "2", "0", "warning", "unwearable-equipment" },
    { "Actors", "/1/traits", "[" TRAIT(54, 1) "]", "[" TRAIT(53, 1) "]", "warning",
      "unwearable-equipment" },
    { "Enemies", "/1/traits/0", TRAIT(14, 1), TRAIT(14, 2), "warning", "resists-death" },
    { "States", "/1/traits/0", TRAIT(14, 1), TRAIT(14, 2), "error", "resists-death" },
    { "Troops", "/2/members", "[]", NULL, "warning", "empty-troop" },
    { "System", "/partyMembers", "[]", "[2]", "warning", "empty-party" },
    { "System", "/partyMembers", "[1,2,1]", "[2,1]", "warning", "duplicate-member" },
    { "System", "/startX", "-1", "0", "warning", "outside-map" },
    { "System", "/startY", "999", "0", "warning", "outside-map" },
    { "Map001", "/events/7/x", "23", "22", "note", "outside-map" },
    { "Map001", SPARE_PAGE "/list", CMDS(CMD(0, 213, 8, 1, false)), CMDS(CMD(0, 213, 7, 1, false)),
      "warning", "missing-event" },
    { "Map001", SPARE_PAGE "/list", CMDS(CMD(0, 119, "a") CMD(0, 118, "A")),
      CMDS(CMD(0, 119, "a") CMD(0, 118, "a")), "warning", "missing-label" },
    { "Map001", SPARE_PAGE "/list", CMDS(CMD(0, 119, "a") CMD(0, 118, "a") CMD(0, 118, "a")),
      CMDS(CMD(0, 118, "a") CMD(0, 118, "a")), "note", "duplicate-label" },
    { "Map001", SPARE_PAGE "/list", CMDS(CMD(0, 413, )), NULL, "error", "broken-block" },
    { "Map002", "/events/2/pages/0/list/2/parameters/0", "[\"a\",\"b\",\"c\"]", "[\"a\",\"b\"]",
      "warning", "choice-mismatch" },
    { "Map001", SPARE_PAGE "/list", "[{\"code\":221,\"indent\":0}]", "[]", "note",
      "unterminated-list" },
    { "Map001", "/data", "[0,0,0]", NULL, "warning", "tile-count" },
    { "MapInfos", "/1/parentId", "2", "4", "warning", "map-cycle" },
    { "MapInfos", "/4", "null", NULL, "note", "unlisted-map" },
};

TEST_ROWS(check, a_fault_is_one_finding, COUNT_OF(plants))
{
    const struct plant *plant = &plants[_i];
    scratch_sample("data");
    if (plant->good)
        set_value(plant->file, plant->pointer, plant->good);
    assert_finds(NULL, NULL);
    set_value(plant->file, plant->pointer, plant->bad);
    assert_finds(plant->severity, plant->rule);
}

TEST(check, every_rule_has_a_plant)
{
    for (int rule = 0; rule < RULE_LOST_CLASS; rule++) {
        /* These have tests of their own. */
        bool planted = rule == RULE_MISSING_FILE || rule == RULE_UNREADABLE_FILE;
        planted |= rule == RULE_OVER_LIMIT || rule == RULE_UNSETTLED_MERGE;
        planted |= rule == RULE_INVALID_MARSHAL;
        planted |= rule >= RULE_MISSING_ASSET && rule <= RULE_TRANSLATED_SCRIPT; /* Other files. */
        planted |= rule >= RULE_SCRIPT_SYNTAX && rule <= RULE_UNREACHABLE_MAP; /* Scripts, flow. */
        for (size_t i = 0; i < COUNT_OF(plants); i++)
            planted |= strcmp(plants[i].rule, rpgmaker_rules[rule].id) == 0;
        ck_assert_msg(planted, "%s has no test", rpgmaker_rules[rule].id);
    }
}

TEST_ROWS(check, a_missing_file_sets_off_no_flood, TABLE_FILE_COUNT + 1)
{
    scratch_sample("data");
    char name[64];
    snprintf(name, sizeof name, "data/%s",
             _i < TABLE_FILE_COUNT ? json_schema.files[_i] : json_schema.system_file);
    ck_assert_int_eq(remove(scratch_path(name)), 0);
    assert_finds("error", "missing-file");
}

TEST(check, a_listed_map_needs_a_file)
{
    scratch_sample("data");
    set_value("MapInfos", "/4/id",
              "4,\"expanded\":true,\"name\":\"\",\"order\":4,\"parentId\":0},{\"id\":5");
    assert_finds("warning", "missing-file");
}

TEST(check, a_folder_is_unreadable)
{
    scratch_sample("data");
    ck_assert_int_eq(remove(data_path("Items")), 0);
    make_folder(data_path("Items"));
    assert_finds("error", "unreadable-file");
}

TEST(check, a_conflicts_file_is_an_unsettled_merge)
{
    scratch_sample("data");
    write_whole_file(scratch_path("data/Items.json" CONFLICTS_SUFFIX), slice_of("{}"));
    assert_finds("error", "unsettled-merge");
}

TEST(check, nesting_has_a_limit)
{
    char deep[LIMIT_DEPTH + 2] = { 0 };
    memset(deep, '[', LIMIT_DEPTH + 1);
    scratch_sample("data");
    write_whole_file(data_path("Items"), slice_of(deep));
    assert_finds("error", "over-limit");
}

TEST(check, mv_is_graded_apart)
{
    scratch_sample("data");
    replace_in_file(data_path("System"), "\"advanced\"", "\"unused1\"");
    replace_in_file(data_path("System"), "\"battleSystem\"", "\"unused2\"");
    set_value("Items", "/1/effects/0", EFFECT(44, 99));
    assert_finds("error", "missing-common-event");
    set_value("Items", "/1/effects", "[]");
    set_value("Items", "/1/scope", "12");
    assert_finds("warning", "out-of-range");
}

TEST(check, a_spare_actor_is_a_warning)
{
    scratch_sample("data");
    set_value("Actors", "/6/classId", "99");
    assert_finds("error", "missing-class");
    set_value("Actors", "/6/name", "\"\"");
    assert_finds("warning", "missing-class");
}

TEST(check, a_lesson_is_not_graded_without_actors)
{
    scratch_sample("data");
    set_value("Classes", "/1/learnings/0", LESSON(50, 99));
    write_whole_file(data_path("Actors"), slice_of("["));
    assert_finds("error", "invalid-json");
}

TEST(check, the_engine_needs_state_1)
{
    scratch_sample("data");
    set_value("States", "/1", "null");
    rpg_doc *report = scratch_report();
    char *json = rpg_doc_json(report);
    assert_contains(json, "\"severity\":\"error\",\"file\":\"States.json\",\"pointer\":\"\"");
    assert_contains(json, "state 1 does not exist, so nobody can die");
    free(json);
    rpg_doc_free(report);
}

TEST(check, shifted_ids_are_one_fault)
{
    scratch_sample("data");
    set_value("Items", "/1/id", "2");
    set_value("Items", "/2/id", "3");
    assert_finds("error", "wrong-id");
}

TEST(check, wrong_ids_apart_are_two_faults)
{
    scratch_sample("data");
    set_value("Items", "/1/id", "2");
    set_value("Items", "/3/id", "4");
    rpg_doc *report = scratch_report();
    ck_assert_str_eq(rpg_doc_text(report, "findings/0/pointer"), "/1/id");
    ck_assert_str_eq(rpg_doc_text(report, "findings/1/pointer"), "/3/id");
    rpg_doc_free(report);
}

TEST(check, slots_from_a_note_are_not_judged)
{
    scratch_sample("data");
    set_value("Actors", "/1/equips", "[0,2]");
    assert_finds("warning", "unwearable-equipment");
    set_value("Classes", "/1/note", "\"<Equip Slot: 1, 3>\"");
    assert_finds(NULL, NULL);
}
