#include <pthread.h>
#include <rpgkit/edit.h>
#include <rpgkit/findings.h>
#include <stdlib.h>
#include <windows.h>

#include "io/file.h"
#include "io/writing.h"
#include "save/fixture.h"

/* As a game, an editor or a virus scanner would. */
static HANDLE hold(const char *path, DWORD access, DWORD sharing)
{
    HANDLE file = CreateFileA(path, access, sharing, NULL, OPEN_EXISTING, 0, NULL);
    ck_assert(file != INVALID_HANDLE_VALUE);
    return file;
}

static const DWORD sharings[] = { 0, FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE };

TEST_ROWS(io, a_held_file_stops_the_whole_write, COUNT_OF(sharings))
{
    rpg_error err;
    const struct replacement files[] = {
        { .path = given_file("slot", "old"), .content = slice_of("new") },
        { .path = given_file("global", "old"), .content = slice_of("new"), .remove = _i == 2 },
    };
    HANDLE held = hold(files[1].path, GENERIC_READ, sharings[_i]);
    rpg_status status = write_all(files, COUNT_OF(files), &err);
    CloseHandle(held);
    ck_assert_int_eq(status, RPG_ERR_IO);
    assert_contains(err.message, "another program has it open");
    ck_assert_str_eq(path_name(err.where), "global");
    ck_assert_str_eq(text_in("slot"), "old");
    ck_assert_str_eq(text_in("global"), "old");
    ck_assert_uint_eq(entries_in(""), 2);
}

static void *close_soon(void *file)
{
    Sleep(200);
    CloseHandle(file);
    return NULL;
}

TEST_ROWS(io, a_write_waits_for_a_file_that_is_held_briefly, COUNT_OF(sharings))
{
    rpg_error err;
    pthread_t holder;
    HANDLE held = hold(given_file("slot", "old"), GENERIC_READ, sharings[_i]);
    ck_assert_int_eq(pthread_create(&holder, NULL, close_soon, held), 0);
    assert_ok(write_one("slot", "new", &err));
    pthread_join(holder, NULL);
    ck_assert_str_eq(text_in("slot"), "new");
}

struct game {
    HANDLE file;
    const char *sign; /* Its arrival shows that the renames have begun. */
};

static void *save_late(void *context)
{
    const struct game *game = context;
    for (int i = 0; i < 1000 && !path_exists(game->sign); i++)
        Sleep(10);
    Sleep(200);
    WriteFile(game->file, "played", 6, &(DWORD){ 0 }, NULL);
    CloseHandle(game->file);
    return NULL;
}

TEST(io, what_the_holder_saves_during_the_wait_is_kept)
{
    rpg_error err;
    pthread_t holder;
    const struct replacement files[] = {
        { .path = scratch_path("first"), .content = slice_of("new") },
        { .path = given_file("slot", "old"), .content = slice_of("new") },
    };
    struct game game = { hold(files[1].path, GENERIC_WRITE, FILE_SHARE_READ), files[0].path };
    ck_assert_int_eq(pthread_create(&holder, NULL, save_late, &game), 0);
    rpg_status status = write_all(files, COUNT_OF(files), &err);
    pthread_join(holder, NULL);
    ck_assert_int_eq(status, RPG_ERR_CHANGED);
    ck_assert_str_eq(text_in("slot"), "played");
    ck_assert_uint_eq(entries_in(""), 1);
}

TEST(io, writers_that_spell_a_path_differently_lose_no_edit)
{
    assert_writers_take_turns(given_file("save/slot", ""), scratch_path("SAVE\\Slot"));
}

TEST(io, a_write_keeps_the_letter_case_of_a_name)
{
    struct arena arena = { 0 };
    struct paths names = { 0 };
    rpg_error err;
    given_file("data/Карта.json", "old");
    assert_ok(write_one("DATA/кАРТА.JSON", "new", &err));
    assert_ok(folder_split(scratch_path("data"), &arena, &names, &names, &err));
    ck_assert_uint_eq(names.count, 1);
    ck_assert_str_eq(names.items[0], "Карта.json");
    ck_assert_str_eq(last_backup(&arena).files[0].name, "data/Карта.json");
    arena_free(&arena);
}

TEST(io, two_new_files_that_differ_only_in_case_are_refused)
{
    rpg_error err;
    const struct replacement files[] = {
        { .path = scratch_path("Мод.js"), .content = slice_of("one") },
        { .path = scratch_path("мод.js"), .content = slice_of("two") },
    };
    ck_assert_int_eq(write_all(files, COUNT_OF(files), &err), RPG_ERR_IO);
    assert_contains(err.message, "letter case");
    ck_assert_uint_eq(entries_in(""), 0);
}

static const char *const forbidden[] = { "CON",   "nul.json", "Com1 .txt", "slot:stream",
                                         "slot.", "slot ",    "sl?t",      "\xff" };

TEST_ROWS(io, a_name_that_windows_forbids_is_neither_read_nor_written, COUNT_OF(forbidden))
{
    struct buffer bytes = { 0 };
    rpg_error err;
    given_file("slot", "old");
    ck_assert_int_eq(file_read(scratch_path(forbidden[_i]), &bytes, &err), RPG_ERR_NOT_FOUND);
    ck_assert_int_ne(write_one(forbidden[_i], "new", &err), RPG_OK);
    assert_contains(err.message, "does not allow such a name");
    ck_assert_str_eq(text_in("slot"), "old");
    ck_assert_uint_eq(entries_in(""), 1);
}

static const char *const outside_names[] = { "..\\ab\\c", "\\abcdef", "C:other", "C:/ab/c",
                                             "other:x",   "CON.txt",  "other..", "a\\bcdef" };

TEST_ROWS(io, a_backup_cannot_name_a_drive_a_stream_or_a_device, COUNT_OF(outside_names))
{
    assert_backup_cannot_name(outside_names[_i]);
}

TEST(io, a_path_may_be_longer_than_max_path)
{
    struct arena arena = { 0 };
    rpg_error err;
    const char *name = arena_printf(&arena, "%0200d/%0200d/セーブ", 1, 2);
    given_file(name, "old");
    assert_ok(write_one(name, "new", &err));
    ck_assert_str_eq(text_in(name), "new");
    ck_assert_str_eq(last_backup(&arena).files[0].content.data, "old");
    arena_free(&arena);
}

TEST(io, a_save_is_edited_and_restored_under_any_spelling)
{
    struct slice original = read_whole_file(sample_copy("save-mv/file1.rpgsave"));
    static const char *const spellings[] = { "save-mv\\file1.rpgsave", "SAVE-MV/FILE1.RPGSAVE" };
    rpg_error err;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        rpg_save *save = open_save(scratch_path(spellings[i]));
        apply(save, "gold +1");
        assert_ok(rpg_save_write(save, NULL, &err));
    }
    assert_ok(
        rpg_save_use_backups(scratch_path("save-mv/File1.rpgsave"), RPG_BACKUP_RESTORE, 1, &err));
    ck_assert(slice_equal(read_whole_file(scratch_path(spellings[0])), original));
}

static const struct {
    const char *path, *folder, *name, *joined;
} paths[] = {
    { "a\\b", "a", "b", "a/b/x" },
    { "a\\b\\", "a", "", "a/b/x" },
    { "C:\\a", "C:/", "a", "C:/a/x" },
    { "C:\\", "C:/", "", "C:/x" },
    { "C:a", "C:", "a", "C:a/x" },
    { "C:", "C:", "", "C:x" },
    { "\\a", "/", "a", "/a/x" },
    { "\\\\server\\share\\a", "//server/share/", "a", "//server/share/a/x" },
    { "\\\\server\\share\\", "//server/share/", "", "//server/share/x" },
    { "\\\\?\\C:\\a", "//?/C:/", "a", "//?/C:/a/x" },
    { "\\\\?\\UNC\\server\\share\\", "//?/UNC/server/share/", "", "//?/UNC/server/share/x" },
};

TEST_ROWS(io, paths_have_drives_shares_and_either_separator, COUNT_OF(paths))
{
    struct arena arena = { 0 };
    ck_assert_str_eq(path_folder(&arena, paths[_i].path), paths[_i].folder);
    ck_assert_str_eq(path_name(paths[_i].path), paths[_i].name);
    ck_assert_str_eq(path_join(&arena, paths[_i].path, "x"), paths[_i].joined);
    arena_free(&arena);
}

static const struct {
    const char *folder, *uri;
} uris[] = {
    { "Q:/a game/www/../data", "file:///Q:/a%20game/data/Items.json" },
    { "//server/share/data", "file://server/share/data/Items.json" },
};

TEST_ROWS(io, sarif_names_a_drive_or_a_share, COUNT_OF(uris))
{
    struct doc_builder builder;
    struct doc top = doc_start_object(&builder);
    doc_text(top, "folder", uris[_i].folder);
    struct doc finding = doc_object(doc_array(top, "findings"), NULL);
    doc_text(finding, "rule", "missing-class");
    doc_text(finding, "severity", "error");
    doc_text(finding, "file", "Items.json");
    rpg_doc *report;
    rpg_doc *log;
    rpg_error err;
    assert_ok(doc_finish(&builder, RPG_OK, &report, &err));
    assert_ok(rpg_findings_sarif(report, "test", &log, &err));
    ck_assert_str_eq(
        rpg_doc_text(log, "runs/0/results/0/locations/0/physicalLocation/artifactLocation/uri"),
        uris[_i].uri);
    rpg_doc_free(log);
    rpg_doc_free(report);
}

TEST(io, the_null_device_is_an_empty_file)
{
    struct buffer bytes = { 0 };
    rpg_error err;
    assert_ok(file_read("nul", &bytes, &err));
    assert_ok(file_read("/dev/null", &bytes, &err));
    ck_assert_uint_eq(bytes.size, 0);
    buffer_free(&bytes);
}

static int by_first_digit(const void *a, const void *b)
{
    return COMPARE(*(const int *)a / 10000, *(const int *)b / 10000);
}

TEST(base, sorting_keeps_equal_items_in_order)
{
    int items[2001];
    uint64_t state = 1;
    for (size_t i = 0; i < COUNT_OF(items); i++)
        items[i] = (int)(random_below(&state, 9) * 10000 + i);
    qsort(items, COUNT_OF(items), sizeof *items, by_first_digit);
    size_t ordered = 1;
    while (ordered < COUNT_OF(items) && items[ordered - 1] < items[ordered])
        ordered++;
    ck_assert_uint_eq(ordered, COUNT_OF(items));
}
