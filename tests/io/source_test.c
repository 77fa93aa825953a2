#include "base/arena.h"
#include "io/source.h"
#include "os/libarchive.h"
#include "rpgmaker/db/layout.h"
#include "rpgmaker/db/tables.h"
#include "support.h"

/* A list of these ends with a blank one. */
struct entry {
    const char *name;
    const char *text;
    const char *hard_link;
    const char *symbolic_link;
};

static void add_entry(struct archive *archive, const struct entry *given)
{
    struct archive_entry *entry = archive_entry_new();
    size_t size = given->text ? strlen(given->text) : 0;
    struct libarchive lib;
    ck_assert_int_eq(libarchive_load(&lib, NULL), RPG_OK);
    lib.archive_entry_set_pathname(entry, given->name);
    archive_entry_set_mode(entry, (given->symbolic_link ? AE_IFLNK : AE_IFREG) | 0644);
    archive_entry_set_size(entry, (int64_t)size);
    if (given->hard_link)
        archive_entry_set_hardlink(entry, given->hard_link);
    if (given->symbolic_link)
        archive_entry_set_symlink(entry, given->symbolic_link);
    ck_assert_int_eq(archive_write_header(archive, entry), ARCHIVE_OK);
    if (size > 0)
        ck_assert_int_eq(archive_write_data(archive, given->text, size), size);
    archive_entry_free(entry);
}

/* By extension a tar would be pax, whose writer on Windows takes only names that the code page has.
 */
static int choose_format(struct archive *archive, const char *name)
{
    if (!strstr(name, ".tar"))
        return archive_write_set_format_filter_by_ext(archive, name);
    if (strstr(name, ".gz"))
        ck_assert_int_eq(archive_write_add_filter_gzip(archive), ARCHIVE_OK);
    if (strstr(name, ".bz2"))
        ck_assert_int_eq(archive_write_add_filter_bzip2(archive), ARCHIVE_OK);
    if (strstr(name, ".xz"))
        ck_assert_int_eq(archive_write_add_filter_xz(archive), ARCHIVE_OK);
    return archive_write_set_format_gnutar(archive);
}

static const char *pack(const char *name, const struct entry *entries)
{
    struct os_locale *utf8 = os_utf8_locale();
    struct os_locale *usual = os_use_locale(utf8);
    struct archive *archive = archive_write_new();
    ck_assert_int_eq(choose_format(archive, name), ARCHIVE_OK);
    archive_write_set_options(archive, "hdrcharset=UTF-8"); /* 7z has no such choice. */
    ck_assert_int_eq(archive_write_set_bytes_per_block(archive, 0), ARCHIVE_OK);
    ck_assert_int_eq(archive_write_open_filename(archive, scratch_path(name)), ARCHIVE_OK);
    for (; entries->name; entries++)
        add_entry(archive, entries);
    archive_write_free(archive);
    os_use_locale(usual);
    os_free_locale(utf8);
    return scratch_path(name);
}

static struct source *open_source(const char *path)
{
    struct source *source;
    rpg_error err;
    assert_ok(source_open_as(&rpgmaker_layout, path, &source, &err));
    return source;
}

static void assert_holds(const struct source *source, const char *name, const char *text)
{
    struct buffer out = { 0 };
    rpg_error err;
    rpg_status status = source_read(source, name, &out, &err);
    ck_assert_int_eq(status, text ? RPG_OK : RPG_ERR_NOT_FOUND);
    ck_assert_str_eq(buffer_text(&out), text ? text : "");
    buffer_free(&out);
}

/* Streams Map001.json to Map004.json. A text is NULL for a file that is absent. */
static void assert_streams(const struct source *source, const char *const texts[4])
{
    static const char *const names[] = { "Map001.json", "Map002.json", "Map003.json",
                                         "Map004.json" };
    struct source_stream *stream;
    struct source_item item;
    struct buffer out = { 0 };
    rpg_error err;
    int times_given[COUNT_OF(names)] = { 0 };
    assert_ok(source_stream_open(source, names, COUNT_OF(names), &stream, &err));
    while (source_stream_next(stream, &item, &out)) {
        const char *text = texts[item.index];
        times_given[item.index]++;
        ck_assert_int_eq(item.status, text ? RPG_OK : RPG_ERR_NOT_FOUND);
        ck_assert_str_eq(buffer_text(&out), text ? text : "");
    }
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_int_eq(times_given[i], 1);
    source_stream_free(stream);
    buffer_free(&out);
}

static void assert_refused(const char *path, rpg_status status, const char *cause)
{
    struct source *source;
    rpg_error err;
    ck_assert_int_eq(source_open_as(&rpgmaker_layout, path, &source, &err), status);
    ck_assert_ptr_null(source);
    ck_assert_str_eq(err.where, path);
    assert_contains(err.message, cause);
}

static const struct entry game[] = {
    { "ゲーム/www/data/Map002.json", "two" },
    { "ゲーム/www/data/Map001.json", "one" },
    { "ゲーム/www/data/Map004.json", "" },
    { "ゲーム/www/data/old/Items.json", "old" },
    { "ゲーム/www/data/System.json", "system" },
    { "ゲーム/www/js/plugins.js", "plugins" },
    { "ゲーム/Items.json", "stray" },
    { 0 },
};

static const char *const packagings[] = { "ゲーム",   "a.zip",    "a.7z",     "a.tar",
                                          "a.tar.gz", "a.tar.xz", "a.tar.bz2" };

TEST_ROWS(io, every_packaging_gives_the_same_game, COUNT_OF(packagings))
{
    bool is_archive = _i > 0;
    if (is_archive)
        pack(packagings[_i], game);
    for (const struct entry *entry = game; !is_archive && entry->name; entry++)
        write_whole_file(scratch_path(entry->name), slice_of(entry->text));

    struct source *source = open_source(scratch_path(packagings[_i]));
    ck_assert_int_eq(source_is_archive(source), is_archive);
    assert_contains(source_data_path(source), "/ゲーム/www/data");
    assert_holds(source, "System.json", "system");
    assert_holds(source, "Map001.json", "one");
    assert_holds(source, "../js/plugins.js", "plugins");
    assert_holds(source, "Items.json", NULL);
    assert_streams(source, (const char *[]){ "one", "two", NULL, "" });

    const char *const *names;
    size_t count;
    rpg_error err;
    assert_ok(source_list(source, &names, &count, &err));
    ck_assert_uint_eq(count, 4);
    ck_assert_str_eq(names[0], "Map001.json");
    ck_assert_str_eq(names[3], "System.json");
    source_free(source);
}

/* In each, the game's System.json is the one that says "right". */
static const struct entry layouts[][4] = {
    { { "System.json", "right" } },
    { { "./data//System.json", "right" } },
    { { "/data/System.json", "right" } },
    { { "Game\\www\\data\\System.json", "right" } },
    { { "assets/www/data/System.json", "right" }, { "res/Items.json", "stray" } },
    { { "__MACOSX/data/System.json", "fork" }, { "a/b/data/System.json", "right" } },
    { { "data/System.json", "first" }, { "./data/System.json", "right" } },
    { { "data/System.json", "right" }, { "./data/System.json", .hard_link = "data/System.json" } },
    { { "../data/System.json", "outside" }, { "a/data/System.json", "right" } },
    { { "backup/System.json", "copy" }, { "www/data/System.json", "right" } },
    { { "data/System.json", "right" }, { "old/data/System.json", "copy" } },
    { { "data/System.json", .symbolic_link = "../common/s" }, { "common/s", "right" } },
};

TEST_ROWS(io, the_data_folder_is_found_in_an_archive, COUNT_OF(layouts))
{
    struct source *source = open_source(pack("a.tar", layouts[_i]));
    assert_holds(source, "System.json", "right");
    source_free(source);
}

/* Each has six bytes. Zips from macOS hold UTF-8 without saying so, and those from Japanese or
 * Russian Windows hold Shift JIS or CP866. */
static const struct {
    const char *name;
    bool is_marked;
} zip_names[] = {
    { "a\xC3\xA7\xC3\xA3o", true },
    { "勇者", true },
    { "勇者", false },
    { "\x83K\x83\x43\x83h", false },
    { "\xAA\xA0\xE0\xE2\xA0\x31", false },
};

TEST_ROWS(io, a_name_in_a_zip_keeps_its_bytes, COUNT_OF(zip_names))
{
    char name[32];
    snprintf(name, sizeof name, "data/%s", zip_names[_i].is_marked ? zip_names[_i].name : "PLACED");
    const char *path =
        pack("a.zip", (const struct entry[]){ { "data/System.json" }, { name, "found" }, { 0 } });
    struct slice zip = read_whole_file(path);
    for (char *at; (at = memmem(zip.data, zip.size, "PLACED", 6));)
        memcpy(at, zip_names[_i].name, 6);
    write_whole_file(path, zip);
    struct source *source = open_source(path);
    assert_holds(source, zip_names[_i].name, "found");
    source_free(source);
}

TEST(io, links_stay_inside_the_archive)
{
    write_whole_file(scratch_path("outside"), slice_of("private"));
    const struct entry entries[] = {
        { "data/Map001.json", "shared" },
        { "data/Map002.json", .hard_link = "data/Map001.json" },
        { "data/Map003.json", .symbolic_link = scratch_path("outside") },
        { "data/Map004.json", .symbolic_link = "loop" },
        { "data/loop", .symbolic_link = "Map004.json" },
        { 0 },
    };
    struct source *source = open_source(pack("a.tar", entries));
    assert_streams(source, (const char *[]){ "shared", "shared", NULL, NULL });
    source_free(source);
}

TEST(io, a_mod_with_one_table_opens)
{
    write_whole_file(scratch_path("mod/data/Items.json"), slice_of("items"));
    struct source *source = open_source(scratch_path("mod/"));
    ck_assert_str_eq(source_data_path(source), scratch_path("mod/data"));
    source_free(source);
}

TEST(io, every_table_marks_a_data_folder)
{
    for (size_t i = 0; i < TABLE_FILE_COUNT; i++)
        ck_assert_int_ge(rpgmaker_layout.name_of(json_schema.files[i]), DATA_NAME_TABLE);
}

TEST(io, what_is_not_one_game_is_refused)
{
    const struct entry two[] = { { "a/data/System.json" }, { "b/data/System.json" }, { 0 } };
    const struct entry none[] = { { "readme.txt", "hello" }, { 0 } };
    assert_refused(pack("two.zip", two), RPG_ERR_FORMAT, "a/data/ and b/data/");
    assert_refused(pack("none.zip", none), RPG_ERR_NOT_FOUND, "no RPG Maker");
    assert_refused(scratch_path(""), RPG_ERR_NOT_FOUND, "no RPG Maker");
    assert_refused(scratch_path("absent"), RPG_ERR_NOT_FOUND, "No such file");
    assert_refused(SAMPLES_DIR "/data/Actors.json", RPG_ERR_FORMAT, "not a folder");
}

TEST(io, a_password_is_named_as_the_cause)
{
    const char *path = scratch_path("locked.zip");
    struct archive *zip = archive_write_new();
    ck_assert_int_eq(archive_write_set_format_zip(zip), ARCHIVE_OK);
    ck_assert_int_eq(archive_write_set_options(zip, "zip:encryption=zipcrypt"), ARCHIVE_OK);
    ck_assert_int_eq(archive_write_set_passphrase(zip, "secret"), ARCHIVE_OK);
    ck_assert_int_eq(archive_write_open_filename(zip, path), ARCHIVE_OK);
    add_entry(zip, &(struct entry){ "data/System.json", "{}" });
    archive_write_free(zip);

    struct source *source;
    rpg_error err;
    ck_assert_int_eq(source_open_as(&rpgmaker_layout, path, &source, &err), RPG_ERR_FORMAT);
    assert_contains(err.message, "password");
}

TEST(io, a_huge_expansion_is_refused_unread)
{
    enum { OWNER_MODE_AT = 104, SIZE_AT = 124 };
    const char *path = pack("a.tar", (const struct entry[]){ { "data/System.json", "{" }, { 0 } });
    struct slice tar = read_whole_file(path);
    /* Adds 3 GiB to the size, in octal, and keeps the header's checksum. */
    char *header = (char *)tar.data;
    header[SIZE_AT] += 3;
    header[OWNER_MODE_AT] -= 3;
    write_whole_file(path, tar);
    assert_refused(path, RPG_ERR_LIMIT, "expands past");
}

TEST_ROWS(io, an_archive_cut_short_is_refused, COUNT_OF(packagings) - 1)
{
    const char *path = pack(packagings[_i + 1], game);
    ck_assert(resize_file(path, (int64_t)read_whole_file(path).size / 2 + 1));
    assert_refused(path, RPG_ERR_FORMAT, "archive");
}

TEST(io, an_archive_that_was_swapped_is_noticed)
{
    struct source *source = open_source(pack("a.zip", game));
    pack("a.zip", game + 1);
    struct buffer out = { 0 };
    ck_assert_int_eq(source_read(source, "Map002.json", &out, NULL), RPG_ERR_CHANGED);
    buffer_free(&out);
    source_free(source);
}
