#include "hardship/setups.h"

#include <rpgkit/draft.h>

#include "fuzz/rgssad.h"
#include "io/file.h"
#include "save/older_games.h"

void set_up_plugins(void)
{
    write_plugin("Gates", "/*:\n@base Keys\n@param Key\n@type item\n"
                          "@param Rooms\n@type struct<Room>[]\n"
                          "@param Chime\n@type file\n@dir audio/se/\n"
                          "@command open\n@arg prize\n@type item\n*/\n"
                          "/*~struct~Room:\n@param Gate\n@type switch\n*/\n");
    write_whole_file(scratch_path("js/plugins.js"),
                     slice_of("// A comment\nvar $plugins = [\n"
                              "{\"name\":\"Gates\",\"status\":true,\"parameters\":{"
                              "\"Key\":\"1\",\"Chime\":\"Bell\",\"Fog Switch ID\":\"80\","
                              "\"Rooms\":\"[\\\"{\\\\\\\"Gate\\\\\\\":14}\\\"]\"}},\n"
                              "{name: 'Gone', status: !0, parameters: {}}\n];\n"));
}

void set_up_packed_game(void)
{
    struct arena arena = { 0 };
    struct paths names = { 0 };
    struct rgssad_file files[32] = { 0 };
    ck_assert_int_eq(folder_split("ace/Data", &arena, &names, &names, NULL), RPG_OK);
    ck_assert_uint_lt(names.count, COUNT_OF(files));
    for (size_t i = 0; i < names.count; i++) {
        files[i].name = arena_printf(&arena, "Data\\%s", names.items[i]);
        files[i].content = read_whole_file(path_join(&arena, "ace/Data", names.items[i]));
    }
    struct buffer bytes = { 0 };
    rgssad_write(3, files, &bytes);
    write_whole_file(scratch_path("packed/Game.rgss3a"), buffer_slice(&bytes));
    buffer_free(&bytes);
    arena_free(&arena);
}

void set_up_xp(void)
{
    write_older("xp");
}

static void edit_database(const char *script)
{
    rpg_draft *draft;
    rpg_error err;
    assert_ok(rpg_draft_open("data", &draft, &err));
    assert_ok(rpg_draft_edit(draft, script, &err));
    assert_ok(rpg_draft_write(draft, false, &err));
    rpg_draft_free(draft);
}

static void copy_file(const char *from, const char *to)
{
    write_whole_file(scratch_path(to), read_whole_file(scratch_path(from)));
}

void set_up_merge(void)
{
    set_up_plugins();
    make_folder(scratch_path("base"));
    ck_assert_int_eq(rename("data", "base/data"), 0);
    copy_file("js/plugins.js", "base/js/plugins.js");
    copy_file("js/plugins.js", "theirs/js/plugins.js");
    replace_in_file(scratch_path("theirs/js/plugins.js"), "Bell", "Gong");
    replace_in_file(scratch_path("js/plugins.js"), "80", "81");

    scratch_sample("data");
    edit_database("clone item Potion Tonic\nset item 1 price 1\naddgoods 2 Shop item:Tonic");
    copy_file("data/Items.json", "theirs/data/Items.json");
    copy_file("data/Map002.json", "theirs/data/Map002.json");
    scratch_sample("data");
    edit_database("clone item Antidote Salve\nset item 1 price 2");
}

void set_up_save_backups(void)
{
    static const char path[] = "save/file1.rmmzsave";
    static const char *const scripts[] = { "leader Bram", "leader Cleo" };
    rpg_error err;
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        rpg_save *save = open_save(scratch_path(path));
        apply(save, scripts[i]);
        assert_ok(rpg_save_write(save, NULL, &err));
        close_saves();
    }
    assert_ok(rpg_save_restore(path, &err));
}

void set_up_database_backups(void)
{
    edit_database("set item 1 price 1");
    edit_database("set weapon 1 price 1");
}
