#include <stdlib.h>
#include <sys/stat.h>

#include "io/backup.h"
#include "io/file.h"
#include "io/journal.h"
#include "io/write.h"
#include "io/writing.h"

TEST(io, a_backup_records_replaced_new_and_removed_files)
{
    rpg_error err;
    const struct replacement files[] = {
        { .path = given_file("slot", "old"), .content = slice_of("new") },
        { .path = scratch_path("fresh é"), .content = slice_of("made") },
        { .path = given_file("data/勇者", "gone"), .remove = true },
    };
    assert_ok(write_all(files, COUNT_OF(files), &err));
    ck_assert_str_eq(text_in("slot"), "new");
    ck_assert_str_eq(text_in("fresh é"), "made");
    ck_assert(!path_exists(files[2].path));
    ck_assert_str_eq(text_in(".rpgkit/.gitignore"), "*\n");

    struct arena arena = { 0 };
    struct backup backup = last_backup(&arena);
    const char *const before[] = { "old", "", "gone" };
    const char *const now[] = { "new", "made", "" };
    ck_assert_uint_eq(backup.count, COUNT_OF(files));
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        ck_assert_str_eq(backup.files[i].path, files[i].path);
        ck_assert_int_eq(backup.files[i].existed, i != 1);
        ck_assert_str_eq(backup.files[i].content.data, before[i]);
        ck_assert_str_eq(backup.files[i].current.data, now[i]);
        ck_assert(backup.files[i].untouched);
    }

    given_file("slot", "wen");
    assert_ok(os_remove(files[1].path, &err));
    given_file("data/勇者", "");
    backup = last_backup(&arena);
    for (size_t i = 0; i < backup.count; i++)
        ck_assert(!backup.files[i].untouched);
    arena_free(&arena);
}

TEST(io, quick_writes_keep_their_order)
{
    struct arena arena = { 0 };
    struct backup backup;
    rpg_error err;
    for (int i = 0; i < 12; i++)
        assert_ok(write_one("slot", arena_printf(&arena, "%d", i), &err));
    ck_assert_str_eq(last_backup(&arena).files[0].content.data, "10");
    ck_assert_int_eq(backup_use(scratch_path(""), "slo", RPG_BACKUP_UNDO, 0, &arena, &backup, &err),
                     RPG_ERR_NOT_FOUND);

    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    rpg_doc *doc;
    assert_ok(doc_finish(&builder, backup_list(scratch_path(""), "slot", list, &err), &doc, &err));
    ck_assert_uint_eq(rpg_doc_count(doc), 12);
    rpg_doc_free(doc);
    arena_free(&arena);
}

TEST(io, the_same_content_is_not_written)
{
    rpg_error err;
    given_file("slot", "same");
    assert_ok(write_one("slot", "same", &err));
    ck_assert_uint_eq(entries_in(""), 1);
}

TEST(io, one_changed_file_stops_the_whole_write)
{
    rpg_error err;
    struct slice expected = slice_of("as read");
    const struct replacement files[] = {
        { .path = given_file("slot", "old"), .content = slice_of("new") },
        { .path = given_file("global", "played"), .content = slice_of("x"), .expected = &expected },
    };
    ck_assert_int_eq(write_all(files, COUNT_OF(files), &err), RPG_ERR_CHANGED);
    ck_assert_str_eq(err.where, files[1].path);
    ck_assert_str_eq(text_in("slot"), "old");
    ck_assert_uint_eq(entries_in(""), 2);
}

TEST(io, a_read_only_file_stays)
{
    rpg_error err;
    ck_assert_int_eq(chmod(given_file("slot", "old"), 0444), 0);
    ck_assert_int_eq(write_one("slot", "new", &err), RPG_ERR_IO);
    assert_contains(err.message, "read-only");
    ck_assert_str_eq(text_in("slot"), "old");
    ck_assert_uint_eq(entries_in(""), 1);
}

TEST(io, a_late_failure_puts_earlier_files_back)
{
    rpg_error err;
    /* The second removal fails, after two files have changed. */
    const struct replacement files[] = {
        { .path = given_file("slot", "old"), .content = slice_of("new") },
        { .path = given_file("twice", "kept"), .remove = true },
        { .path = scratch_path("twice"), .remove = true },
    };
    ck_assert_int_eq(write_all(files, COUNT_OF(files), &err), RPG_ERR_NOT_FOUND);
    ck_assert_str_eq(text_in("slot"), "old");
    ck_assert_str_eq(text_in("twice"), "kept");
    ck_assert_uint_eq(entries_in(""), 2);
}

/* Leaves what a write of three files leaves when it is killed after some of its renames. */
static void interrupt_write(size_t renames)
{
    struct arena arena = { 0 };
    rpg_error err;
    const struct slice before = slice_of("old");
    const struct slice after = slice_of("new");
    struct journal_step steps[] = {
        { given_file("a", "old"), stamp_of(&before), stamp_of(&after), NULL },
        { given_file("b", "old"), stamp_of(&before), stamp_of(&after), NULL },
        { given_file("c", "old"), stamp_of(&before), stamp_of(NULL), NULL },
    };
    struct journal journal = { .items = steps, .count = COUNT_OF(steps) };
    assert_ok(journal_begin(&journal, scratch_path(""), &arena, &err));
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        assert_ok(os_create(steps[i].temporary, after, NULL, &err));
    for (size_t i = 0; i < renames; i++)
        assert_ok(journal_apply(&steps[i], &err));
    arena_free(&arena);
}

static void take_the_lock(void)
{
    struct lock lock;
    rpg_error err;
    assert_ok(lock_beside(scratch_path("a"), &lock, &err));
    lock_release(&lock);
}

TEST_ROWS(io, the_next_writer_drops_or_finishes_a_killed_write, 4)
{
    interrupt_write((size_t)_i);
    take_the_lock();
    ck_assert_str_eq(text_in("a"), _i == 0 ? "old" : "new");
    ck_assert_str_eq(text_in("b"), text_in("a"));
    ck_assert_uint_eq(entries_in(""), _i == 0 ? 3 : 2);
}

TEST(io, finishing_a_killed_write_keeps_later_play)
{
    interrupt_write(1);
    given_file("b", "played");
    take_the_lock();
    ck_assert_str_eq(text_in("b"), "played");
    ck_assert_uint_eq(entries_in(""), 2);
}

TEST(io, writers_at_once_lose_no_edit)
{
    assert_writers_take_turns(given_file("save/slot", ""), scratch_path("save/../save/slot"));
}

static const char *const outside_names[] = { "../ab/c", "/abcdef", "././abc" };

TEST_ROWS(io, a_backup_cannot_name_a_file_outside, COUNT_OF(outside_names))
{
    assert_backup_cannot_name(outside_names[_i]);
}
