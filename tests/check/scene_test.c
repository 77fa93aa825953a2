/* The rules about what a player sees: messages, pictures and arrivals. */

#include "check/sample_game.h"

/* clang-format off */
#define TEN "abcdefghij"
#define FORTY TEN TEN TEN TEN
#define WIDE "あいうえおかきくけこ"
#define LINE(text) "{\"code\":401,\"indent\":0,\"parameters\":[\"" text "\"]},"
#define SAY(text) CMD(0, 101, "", 0, 0, 2, "") LINE(text)
#define SAY_WITH_FACE(text) CMD(0, 101, "Ada", 0, 0, 2, "") LINE(text)

#define SHOW(indent) CMD(indent, 231, 7, "", 0, 0, 0, 0, 100, 100, 255, 0)
#define SPIN CMD(0, 233, 7, 5)
#define ERASE(indent) CMD(indent, 235, 7)
#define WHEN_RICH(body) CMD(0, 111, 7, 1, 0) body CMD(1, 0, ) CMD(0, 412, )

/* The corner of map 2 is a wall. */
#define TO_WALL CMD(0, 201, 0, 2, 0, 0, 0, 0)
#define ROUTE(step) CMD(0, 205, -1, {"list":[step,{"code":0}]}) CMD(0, 505, step)
#define WALK ROUTE({"code":1})
#define THROUGH_ON ROUTE({"code":37})
#define THROUGH_OFF ROUTE({"code":38})

/* The bad list is one finding, unless a plugin has this code. The good list is none. */
static const struct {
    const char *bad;
    const char *good;
    const char *plugin;
    const char *rule;
} plants[] = {
    { CMDS(SAY(FORTY TEN TEN "k")), CMDS(SAY(FORTY TEN TEN "   ")),
      "Window_Message.prototype.wrap = 1", "text-overflow" },
    { CMDS(SAY_WITH_FACE(FORTY "abcdefghi")), CMDS(SAY_WITH_FACE(FORTY "abcdefgh")),
      "Graphics.boxWidth = 1280", "text-overflow" },
    { CMDS(SAY(WIDE WIDE WIDE "あ")), CMDS(SAY(WIDE WIDE WIDE)),
      "FontManager.load()", "text-overflow" },
    { CMDS(SAY(FORTY TEN TEN "\\\\I[1]")), CMDS(SAY("\\\\C[\\\\V[1]]" FORTY "\\\\." TEN TEN)),
      "Window_Message", "text-overflow" },
    { CMDS(SAY("\\\\{" FORTY TEN)), CMDS(SAY("\\\\}a") LINE(FORTY FORTY)),
      "Window_Message", "text-overflow" },
    { CMDS(SPIN), CMDS(SHOW(0) SPIN), "$gameScreen.showPicture(7)", "unshown-picture" },
    { CMDS(SPIN), CMDS(CMD(0, 355, "$gameScreen.showPicture(7)") SPIN),
      "this._pictures = []", "unshown-picture" },
    { CMDS(SPIN SHOW(0) ERASE(0)), CMDS(SPIN SHOW(0)), "showPicture", "unshown-picture" },
    { CMDS(SHOW(0) ERASE(0) SPIN), CMDS(SHOW(0) WHEN_RICH(ERASE(1)) SPIN),
      "showPicture", "unshown-picture" },
    { CMDS(TO_WALL), CMDS(TO_WALL WALK), "Game_Map.prototype.isPassable = f", "blocked-arrival" },
    { CMDS(THROUGH_ON THROUGH_OFF TO_WALL), CMDS(THROUGH_ON TO_WALL),
      "$gamePlayer.setThrough(true)", "blocked-arrival" },
    { CMDS(CMD(0, 211, 1) TO_WALL), CMDS(CMD(0, 211, 0) TO_WALL), "canPass", "blocked-arrival" },
};
/* clang-format on */

static void write_text(const char *name, const char *text)
{
    write_whole_file(scratch_path(name), slice_of(text));
}

static void start_whole_game(const char *list)
{
    scratch_sample("data");
    make_folder(scratch_path("js/plugins"));
    write_text("js/plugins.js", "var $plugins = [{name: 'One', status: true, parameters: {}}];");
    write_text("js/plugins/One.js", "var one = 1;");
    write_text("js/rmmz_scenes.js", "Scene_Message.prototype.messageWindowRect = function() {\r\n"
                                    "    const ww = Graphics.boxWidth;\r\n};");
    set_value("System", "/advanced/mainFontFilename", "\"mplus-1m-regular.woff\"");
    set_value("Map001", SPARE_PAGE "/list", list);
}

TEST_ROWS(check, a_fault_in_a_scene_is_one_note, COUNT_OF(plants))
{
    start_whole_game(plants[_i].good);
    assert_finds(NULL, NULL);
    set_value("Map001", SPARE_PAGE "/list", plants[_i].bad);
    assert_finds("note", plants[_i].rule);
    write_text("js/plugins/One.js", plants[_i].plugin);
    assert_finds(NULL, NULL);
}

TEST_ROWS(check, data_alone_says_nothing_of_a_scene, COUNT_OF(plants))
{
    scratch_sample("data");
    set_value("Map001", SPARE_PAGE "/list", plants[_i].bad);
    assert_finds(NULL, NULL);
}

TEST(check, a_line_is_measured_in_the_stock_font_and_the_games_window)
{
    start_whole_game(CMDS(SAY(FORTY FORTY)));
    set_value("System", "/advanced/uiAreaWidth", "1076");
    assert_finds(NULL, NULL);
    set_value("System", "/advanced/fontSize", "28");
    assert_finds("note", "text-overflow");
    set_value("System", "/advanced/mainFontFilename", "\"narrow.ttf\"");
    assert_finds(NULL, NULL);
}

TEST(check, another_event_may_show_a_picture)
{
    start_whole_game(CMDS(SPIN));
    set_value("CommonEvents", "/3/list", CMDS(SHOW(0)));
    assert_finds(NULL, NULL);
}

TEST(check, an_event_within_reach_is_a_way_out)
{
    start_whole_game(CMDS(TO_WALL));
    set_value("Map002", "/events/7/x", "0");
    set_value("Map002", "/events/7/y", "1");
    assert_finds(NULL, NULL);
}

TEST(check, a_parallel_event_may_move_the_player_on)
{
    start_whole_game(CMDS(TO_WALL));
    set_value("Map002", "/events/7/pages/0/list", CMDS(WALK));
    assert_finds("note", "blocked-arrival");
    set_value("Map002", "/events/7/pages/0/trigger", "4");
    assert_finds(NULL, NULL);
}
