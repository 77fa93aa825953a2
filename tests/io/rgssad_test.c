/* Finding and reading the games of VX Ace, VX and XP. */
#include <stdlib.h>

#include "fuzz/rgssad.h"
#include "io/source.h"
#include "rpgmaker/db/layout.h"
#include "support.h"

static void put(const char *name, const char *text)
{
    write_whole_file(scratch_path(name), slice_of(text));
}

static const char *pack(const char *name, int version, const struct rgssad_file *files)
{
    struct buffer bytes = { 0 };
    rgssad_write(version, files, &bytes);
    write_whole_file(scratch_path(name), buffer_slice(&bytes));
    buffer_free(&bytes);
    return scratch_path(name);
}

static const char *pack_ace(const char *name, int version)
{
    return pack(name, version,
                (const struct rgssad_file[]){
                    { "Data\\Map001.rvdata2", slice_of("a packed map") },
                    { "Graphics\\Faces\\Héros.png", slice_of("") },
                    { "Data\\System.rvdata2", slice_of("packed") },
                    { "..\\Data\\Items.rvdata2", slice_of("outside") },
                    { 0 },
                });
}

static struct source *open_any(const char *name, const struct layout *layout)
{
    struct source *source;
    rpg_error err;
    assert_ok(source_open_any(rpgmaker_layouts, scratch_path(name), &source, &err));
    ck_assert_ptr_eq(source_layout(source), layout);
    return source;
}

/* A NULL text is a file that is absent. */
static void assert_reads(const struct source *source, const char *name, const char *text)
{
    struct buffer out = { 0 };
    ck_assert_int_eq(source_read(source, name, &out, NULL), text ? RPG_OK : RPG_ERR_NOT_FOUND);
    ck_assert_str_eq(buffer_text(&out), text ? text : "");
    buffer_free(&out);
}

static void assert_system_is(const char *name, const struct layout *layout, const char *text)
{
    struct source *source = open_any(name, layout);
    assert_reads(source, layout->system_file, text);
    source_free(source);
}

static void assert_fails(const char *name, const char *cause)
{
    struct source *source;
    rpg_error err;
    ck_assert_int_ne(source_open_any(rpgmaker_layouts, scratch_path(name), &source, &err), RPG_OK);
    assert_contains(err.message, cause);
}

/* Fixed bytes, so that the reader and rgssad_write cannot share a mistake. */
TEST(io, an_rgssad_file_is_unmasked)
{
    static const char version_1[] =
        "RGSSAD\0\1"
        "\xf3\xca\xad\xde\xa6\xcf\x8e\x9a\xe0\xcb\xa3\xac\x6d\xf2\x7c\xba"
        "\xc4\x8f\x05\x79\x9a\xc3\x4f\x21\x5c\x9e\x62\x45\xff\x52";
    static const char version_3[] =
        "RGSSAD\0\3"
        "\xb9\x79\x37\x9e\xbd\x47\xf3\x8f\x8d\x47\xf3\x8f\x96\x13\x77\xdc"
        "\x89\x47\xf3\x8f\xd7\x3e\x80\xfb\xe1\x2a\xdd\xfd\xfc\x23\x92\xfb"
        "\xe5\x84\x47\xf3\x8f\x84\x47\xf3\x8f\x84\x47\xf3\x8f\x84\x47\xf3"
        "\x8f\x7c\x3d\xea\x36\xa1\x20\xf1\x26\xed";
    write_whole_file(scratch_path("1"), (struct slice){ version_1, sizeof version_1 - 1 });
    write_whole_file(scratch_path("3"), (struct slice){ version_3, sizeof version_3 - 1 });
    assert_system_is("1", &xp_layout, "nine long");
    assert_system_is("3", &xp_layout, "nine long");
}

TEST_ROWS(io, an_rgssad_archive_has_the_rest_of_its_game_beside_it, 4)
{
    pack_ace("game/Game.rgss3a", _i % 2 ? 3 : 1);
    put("game/Game.ini", "settings");
    put("game/Graphics/Faces/Loose.png", "");
    put("game/Data/Items.rvdata2", "a stray");
    struct source *source = open_any(_i < 2 ? "game" : "game/Game.rgss3a", &vxace_layout);
    ck_assert(source_is_archive(source));
    assert_contains(source_data_path(source), "game/Game.rgss3a/Data");
    assert_reads(source, "Map001.rvdata2", "a packed map");
    assert_reads(source, "Items.rvdata2", NULL);
    assert_reads(source, "../Game.ini", "settings");

    struct arena arena = { 0 };
    struct paths files = { 0 };
    rpg_error err;
    assert_ok(source_list_beside(source, "Graphics", &arena, &files, &err));
    paths_sort(&files);
    ck_assert_uint_eq(files.count, 2);
    ck_assert_str_eq(files.items[0], "Graphics/Faces/Héros.png");
    ck_assert_str_eq(files.items[1], "Graphics/Faces/Loose.png");
    arena_free(&arena);
    source_free(source);
}

TEST(io, the_system_file_tells_the_engine)
{
    put("game/Data/Items.rvdata2", "");
    source_free(open_any("game", &vxace_layout));
    put("game/Data/System.rxdata", "xp");
    assert_system_is("game", &xp_layout, "xp");
    put("game/Data/System.rvdata", "vx");
    assert_system_is("game/Data/", &vx_layout, "vx");
    put("game/data/System.json", "mz");
    assert_system_is("game", &rpgmaker_layout, "mz");
}

TEST(io, a_project_is_read_before_its_archive)
{
    pack_ace("game/Game.rgss3a", 3);
    put("game/Data/System.rvdata2", "loose");
    assert_system_is("game", &vxace_layout, "loose");
}

TEST(io, a_renamed_archive_needs_its_settings_file)
{
    pack_ace("game/Lantern.rgss3a", 3);
    assert_fails("game", "nor System.rvdata2");
    put("game/Lantern.ini", "");
    assert_system_is("game", &vxace_layout, "packed");
}

TEST_ROWS(io, an_rgssad_archive_that_is_cut_short_gives_no_wrong_bytes, 2)
{
    const struct rgssad_file files[] = { { "Data\\System.rvdata2", slice_of("system") }, { 0 } };
    struct slice whole = read_whole_file(pack("whole", _i ? 3 : 1, files));
    for (size_t size = sizeof "RGSSAD" + 2; size < whole.size; size++) {
        write_whole_file(scratch_path("cut/Game.rgss3a"), (struct slice){ whole.data, size });
        assert_fails("cut/Game.rgss3a", "cut short");
        assert_fails("cut", "no RPG Maker VX Ace data in it that can be read");
    }
}

TEST(io, an_unknown_rgssad_version_is_named)
{
    pack_ace("Game.rgss3a", 2);
    assert_fails("Game.rgss3a", "version 2");
}

TEST(io, an_archive_in_an_archive_is_named)
{
    pack("outer", 1, (const struct rgssad_file[]){ { "A\\Game.rgss3a", slice_of("") }, { 0 } });
    assert_fails("outer", "another archive inside it, A/Game.rgss3a");
}
