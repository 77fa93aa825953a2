#include "save/fixture.h"

static const char *const changes[][3] = {
    { "switch \"Bridge fixed\" on", "/switches/_data/14", "true" },
    { "switch 14 on", "/map/_needsRefresh", "true" },
    { "switch 14 off", "/map/_needsRefresh", "false" },
    { "switch 1 off", "/switches/_data/1", "false" },
    { "variable 2 {\"a\": [1, \"é\"]}", "/variables/_data/2", "{\"a\":[1,\"é\"]}" },
    { "selfswitch Reedwick 1 b on", "/selfSwitches/_data/1,1,B", "true" },
    { "selfswitch 1 5 A off", "/selfSwitches/_data/1,5,A", "absent" },
    { "teleport 2 5 6", "/player/_realY", "6" },
    { "teleport 2 5 6", "/player/_newMapId", "2" },
    { "teleport 2 5 6", "/map/_mapId", "2" },
    { "teleport 2", "/player/_newX", "8" },
    { "teleport 2", "/player/_newY", "11" },
    { "teleport 4", "/player/_newY", "13" },
    { "switch 12-14 on", "/switches/_data/12", "true" },
    { "switch 12-14 on", "/switches/_data/14", "true" },
    { "switch 12-14 on\nswitch 12-13 off", "/switches/_data/14", "true" },
    { "variable 2 7\nvariable 2 += 5", "/variables/_data/2", "12" },
    { "variable 2 null\nvariable 2 -=5", "/variables/_data/2", "-5" },
    { "variable 2 7\nvariable 2 -50", "/variables/_data/2", "-50" },
    { "set /screen/_brightness 0\nunstick", "/screen/_brightness", "255" },
    { "set /player/_transparent true\nunstick", "/player/_transparent", "false" },
    { "set /system/_menuEnabled false\nunstick", "/system/_menuEnabled", "true" },
    { "set /system/_saveEnabled false\nunstick", "/system/_saveEnabled", "true" },
    { "set /player/_direction 8", "/map/_interpreter/_character/_direction", "8" },
    { "set /map/_interpreter/_character null", "/player/_x", "12" },
    { "set /party/_actors/- 5", "/party/_actors", "[1,2,3,4,5]" },
    { "unset /party/_actors/0", "/party/_actors", "[2,3,4]" },
};

TEST_ROWS(edit, the_world_changes, COUNT_OF(changes))
{
    rpg_save *save = open_sample("save-mv/file1.rpgsave");
    apply(save, changes[_i][0]);
    assert_raw(save, changes[_i][1], changes[_i][2]);
}

static const char *const refusals[][2] = {
    { "switch 9000 on", "does not exist" },
    { "switch 1-9000 on", "does not exist" },
    { "switch 5-2 on", "write 2-5" },
    { "variable 1 += x", "whole number" },
    { "variable 1 \"a\"\nvariable 1 += 1", "not hold a number" },
    { "variable 1 9007199254740991\nvariable 1 += 9", "more than the game can count" },
    { "teleport 2 5", "MAP [X Y]" },
    { "switch 1 maybe", "on or off" },
    { "variable 1 hello", "double quotes" },
    { "variable 1 {\"\\u0040r\":3}", "engine's own" },
    { "selfswitch 1 99 A on", "no event 99" },
    { "selfswitch 1 1 E on", "A, B, C or D" },
    { "teleport 9 1 1", "cannot be loaded" },
    { "teleport 2 200 1", "outside" },
    { "teleport 2 -1 1", "outside" },
    { "teleport 2 0 0", "could not walk off" },
    { "set /nothing/here 1", "no object or list" },
    { "set /party 1", "could not load" },
    { "set /party/_gold \"many\"", "would break the save" },
    { "unset /actors/_data/1/@", "would break the save" },
    { "set /party/@c 1", "engine's own" },
    { "unset /party/nothing", "nothing there" },
};

TEST_ROWS(edit, the_world_s_refusals_say_why, COUNT_OF(refusals))
{
    assert_refused(open_sample("save-mv/file1.rpgsave"), refusals[_i][0], refusals[_i][1]);
}

TEST(edit, a_transfer_ahead_blocks_a_teleport_until_the_event_stops)
{
    rpg_save *save = open_sample("save/file2.rmmzsave");
    assert_shown(save, "event/transfer_ahead", "true");
    assert_refused(save, "teleport 1 12 7", "event stop");
    apply(save, "event stop\nteleport 1 12 7");
    assert_shown(save, "event", "null");
}

TEST(edit, unstick_ends_a_running_event)
{
    rpg_save *save = open_sample("save/file2.rmmzsave");
    apply(save, "unstick");
    assert_shown(save, "event", "null");
}

#define COMMAND(code, indent) "{\"code\":" #code ",\"indent\":" #indent ",\"parameters\":[1]}"

/* Each list is entered at its second command. */
static const char *const lists[][2] = {
    { COMMAND(352, 0) "," COMMAND(117, 0), "null" },
    { COMMAND(111, 0) "," COMMAND(0, 1) "," COMMAND(411, 0) "," COMMAND(201, 1), "false" },
    { COMMAND(111, 0) "," COMMAND(0, 1) "," COMMAND(412, 0) "," COMMAND(201, 0), "true" },
    { COMMAND(201, 0) "," COMMAND(115, 0) "," COMMAND(201, 0), "false" },
    { COMMAND(201, 1) "," COMMAND(0, 1) "," COMMAND(413, 0), "true" },
    { COMMAND(352, 0) "," COMMAND(111, 0) "," COMMAND(115, 1) "," COMMAND(201, 0), "true" },
};

TEST_ROWS(edit, only_a_transfer_that_can_be_reached_is_ahead, COUNT_OF(lists))
{
    char script[512];
    snprintf(script, sizeof script,
             "set /map/_interpreter/_list [%s]\nset /map/_interpreter/_index 1", lists[_i][0]);
    rpg_save *save = open_sample("save1.json");
    apply(save, script);
    assert_shown(save, "event/transfer_ahead", lists[_i][1]);
}

TEST(edit, stopping_an_event_gives_back_the_screen_and_the_player)
{
    rpg_save *save = open_sample("save/file2.rmmzsave");
    apply(save, "set /screen/_brightness 0\nset /screen/_toneTarget [-255,-255,-255,0]\n"
                "set /screen/_toneDuration 30\nset /player/_transparent true\n"
                "set /player/_opacity 0\nset /player/_moveRouteForcing true\nevent stop");
    assert_raw(save, "/screen/_brightness", "255");
    assert_raw(save, "/screen/_toneTarget", "[0,0,0,0]");
    assert_raw(save, "/player/_transparent", "false");
    assert_raw(save, "/player/_opacity", "255");
    assert_raw(save, "/player/_moveRouteForcing", "false");
}

TEST(edit, stopping_an_event_keeps_the_dusk_and_a_passenger_hidden)
{
    rpg_save *save = open_sample("save/file2.rmmzsave");
    apply(save, "set /screen/_tone [-68,-68,0,68]\nset /player/_transparent true\n"
                "set /player/_vehicleType \"boat\"\nevent stop");
    assert_raw(save, "/screen/_tone", "[-68,-68,0,68]");
    assert_raw(save, "/player/_transparent", "true");
}
