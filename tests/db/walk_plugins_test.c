#include "check/sample_game.h"

#include "base/text.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/walk.h"

static void log_digits(struct walker *walker, const struct reference *reference)
{
    struct slice digits = reference->digits;
    struct slice holder = json_source(reference->at);
    ck_assert(digits.data > holder.data && digits.data + digits.size < holder.data + holder.size);
    buffer_printf(walker->context, "%d=%.*s ", reference->id, (int)digits.size, digits.data);
}

TEST(walk_plugins, a_nested_id_is_placed_in_the_file)
{
    scratch_sample("data");
    write_whole_file(scratch_path("js/plugins/Gates.js"),
                     slice_of("/*:\n@param Gate\n@type switch\n@param Room\n@type struct<Room>\n*/"
                              "/*~struct~Room:\n@param Wards\n@type state[]\n*/"));
    write_whole_file(
        scratch_path("js/plugins.js"),
        slice_of("var $plugins = [{\"name\":\"Gates\",\"status\":true,\"parameters\":{"
                 "\"Gate\":\" 7\",\"Room\":\"{\\\"Name\\\":\\\"\\u95e8 é \\ud83d\\ude00\\\","
                 "\\\"Wards\\\":\\\"[\\\\\\\"12\\\\\\\",\\\\\\\"0\\\\\\\",345]\\\"}\"}}];"));
    rpg_game *game;
    ck_assert_int_eq(rpg_game_open(scratch_path("data"), &game, NULL), RPG_OK);
    static const struct visitor visitor = { .reference = log_digits };
    struct buffer log = { 0 };
    struct walker walker;
    walker_start(&walker, game, &visitor, &log);
    walk_plugins(&walker);
    ck_assert_str_eq(buffer_text(&log), "7=7 12=12 345=345 ");
    buffer_free(&log);
    rpg_game_free(game);
}

TEST(walk_plugins, a_word_is_found_at_any_place_in_any_case)
{
    char text[200];
    for (size_t at = 0; at + 5 <= sizeof text; at++) {
        memset(text, 'k', sizeof text);
        memcpy(text + at, (const char[]){ 'K', 'n', 'O', 'c', 'k' }, 5);
        ck_assert_ptr_eq(text_find((struct slice){ text, sizeof text }, slice_of("knock")),
                         text + at);
        ck_assert_ptr_null(text_find((struct slice){ text, at + 4 }, slice_of("knock")));
    }
}
