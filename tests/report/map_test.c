#include <rpgkit/edit.h>
#include <rpgkit/map.h>

#include "support.h"

#define SWITCHES "\"switch1Valid\":true,\"switch1Id\":7,\"switch2Valid\":true,\"switch2Id\":8"
#define VARIABLE(least) "\"variableValid\":true,\"variableId\":9,\"variableValue\":" #least
#define SELF_SWITCH "\"selfSwitchValid\":true,\"selfSwitchCh\":\"B\""
#define ITEM(id) "\"itemValid\":true,\"itemId\":" #id
#define ACTOR "\"actorValid\":true,\"actorId\":6"

/* The conditions are those of page 2; page 1 has none. */
static const struct {
    const char *conditions;
    const char *edits;
    int page;
} choices[] = {
    { "\"switch1Valid\":false,\"switch1Id\":7", NULL, 2 },
    { SWITCHES, "switch 7 on", 1 },
    { SWITCHES, "switch 8 on", 1 },
    { SWITCHES, "switch 7 on\nswitch 8 on", 2 },
    { VARIABLE(0), NULL, 2 },
    { VARIABLE(3), "variable 9 2", 1 },
    { VARIABLE(3), "variable 9 3", 2 },
    { VARIABLE(3), "variable 9 \"2\"", 1 },
    { VARIABLE(3), "variable 9 \"words\"", 2 },
    { VARIABLE(3), "variable 9 []", 1 },
    { VARIABLE(7), "variable 9 \"007\"", 2 },
    { VARIABLE(8), "variable 9 \"007\"", 1 },
    { SELF_SWITCH, "selfswitch 2 1 B on", 2 },
    { SELF_SWITCH, "selfswitch 2 1 A on\nselfswitch 1 1 B on", 1 },
    { ITEM(1), "item 1 1", 2 },
    { ITEM(1), "item 1 0", 1 },
    { ITEM(999), NULL, 1 },
    { ACTOR, NULL, 1 },
    { ACTOR, "join 6", 2 },
};

TEST_ROWS(map, chooses_the_page_under_pending_edits, COUNT_OF(choices))
{
    const char *data = scratch_sample("data");
    struct buffer map = { 0 };
    buffer_printf(&map,
                  "{\"events\":[null,{\"pages\":[{\"conditions\":{}},{\"conditions\":{%s}}]}]}",
                  choices[_i].conditions);
    write_whole_file(scratch_path("data/Map002.json"), buffer_slice(&map));
    buffer_free(&map);

    rpg_error err;
    rpg_game *game;
    rpg_save *save;
    rpg_doc *report;
    assert_ok(rpg_game_open(data, &game, &err));
    rpg_save_options options = { .game = game };
    assert_ok(rpg_save_open(scratch_sample("save1.json"), &options, &save, &err));
    if (choices[_i].edits)
        assert_ok(rpg_edit(save, choices[_i].edits, 0, &err));
    assert_ok(rpg_info_map(game, save, "2", NULL, &report, &err));
    ck_assert_int_eq(rpg_doc_int(report, "events/0/page"), choices[_i].page);
    rpg_doc_free(report);
    rpg_save_free(save);
    rpg_game_free(game);
}
