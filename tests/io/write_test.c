#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/backup.h"
#include "io/file.h"
#include "io/journal.h"
#include "io/write.h"
#include "support.h"

enum { NOBODY = 65534 };

static const char *given_file(const char *name, const char *text)
{
    write_whole_file(scratch_path(name), slice_of(text));
    return scratch_path(name);
}

static const char *text_of(const char *name)
{
    return read_whole_file(scratch_path(name)).data;
}

static size_t entries_in(const char *name)
{
    struct arena arena = { 0 };
    const char **names;
    size_t count;
    rpg_error err;
    assert_ok(folder_list(scratch_path(name), &arena, &names, &count, &err));
    arena_free(&arena);
    return count;
}

static unsigned mode_of(const char *path)
{
    struct stat info;
    ck_assert_int_eq(stat(path, &info), 0);
    return info.st_mode & 0777;
}

static rpg_status write_all(const struct replacement *files, size_t count, rpg_error *err)
{
    struct write_plan plan = {
        .files = files, .count = count, .subject = "slot", .backup_beside = scratch_path("")
    };
    return write_files(&plan, err);
}

static rpg_status write_one(const char *name, const char *text, rpg_error *err)
{
    struct replacement file = { .path = scratch_path(name), .content = slice_of(text) };
    return write_all(&file, 1, err);
}

static struct backup last_backup(struct arena *arena)
{
    struct backup backup;
    rpg_error err;
    assert_ok(backup_use(scratch_path(""), "slot", RPG_BACKUP_UNDO, 0, arena, &backup, &err));
    return backup;
}

static void assert_child_succeeds(void)
{
    int status;
    ck_assert_int_gt(wait(&status), 0);
    ck_assert_int_eq(status, 0);
}

TEST(io, a_backup_records_replaced_new_and_removed_files)
{
    rpg_error err;
    const struct replacement files[] = {
        { .path = given_file("slot", "old"), .content = slice_of("new") },
        { .path = scratch_path("fresh \xff\n"), .content = slice_of("made") },
        { .path = given_file("data/勇者", "gone"), .remove = true },
    };
    assert_ok(write_all(files, COUNT_OF(files), &err));
    ck_assert_str_eq(text_of("slot"), "new");
    ck_assert_str_eq(text_of("fresh \xff\n"), "made");
    ck_assert(!path_exists(files[2].path));
    ck_assert_str_eq(text_of(".rpgkit/.gitignore"), "*\n");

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
    ck_assert_int_eq(unlink(files[1].path), 0);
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

TEST(io, a_write_keeps_the_mode_and_follows_a_link)
{
    rpg_error err;
    const char *real = given_file("cloud/slot", "old");
    ck_assert_int_eq(chmod(real, 0640), 0);
    ck_assert_int_eq(symlink("cloud/slot", scratch_path("slot")), 0);
    assert_ok(write_one("slot", "new", &err));
    ck_assert_str_eq(text_of("cloud/slot"), "new");
    ck_assert_uint_eq(mode_of(real), 0640);

    umask(022);
    assert_ok(write_one("other", "new", &err));
    ck_assert_uint_eq(mode_of(scratch_path("other")), 0644);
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
    ck_assert_str_eq(text_of("slot"), "old");
    ck_assert_uint_eq(entries_in(""), 2);
}

TEST(io, a_read_only_file_stays)
{
    rpg_error err;
    ck_assert_int_eq(chmod(given_file("slot", "old"), 0444), 0);
    ck_assert_int_eq(write_one("slot", "new", &err), RPG_ERR_IO);
    assert_contains(err.message, "read-only");
    ck_assert_str_eq(text_of("slot"), "old");
    ck_assert_uint_eq(entries_in(""), 1);
}

TEST(io, a_pipe_is_not_replaced)
{
    rpg_error err;
    ck_assert_int_eq(mkfifo(scratch_path("slot"), 0600), 0);
    ck_assert_int_eq(write_one("slot", "new", &err), RPG_ERR_IO);
    assert_contains(err.message, "not an ordinary file");
}

TEST(io, a_read_only_folder_gives_an_error)
{
    ck_assert_int_eq(chmod(given_file("slot", "old"), 0666), 0);
    ck_assert_int_eq(chmod(scratch_path(""), 0555), 0);
    if (fork() == 0) {
        rpg_error err;
        /* Root may write anywhere. */
        if (geteuid() == 0 && setuid(NOBODY) != 0)
            _exit(2);
        _exit(write_one("slot", "new", &err) != RPG_ERR_IO || !strstr(err.message, "denied"));
    }
    assert_child_succeeds();
    ck_assert_int_eq(chmod(scratch_path(""), 0700), 0);
    ck_assert_str_eq(text_of("slot"), "old");
}

/* No room for the first file, for the second, and for the backup. */
static const rlim_t size_limits[] = { 2, 5, 600 };

TEST_ROWS(io, a_write_with_no_room_leaves_no_trace, COUNT_OF(size_limits))
{
    const struct replacement files[] = {
        { .path = given_file("slot", "old"), .content = slice_of("new") },
        { .path = given_file("global", "old"), .content = slice_of("longer") },
    };
    if (fork() == 0) {
        struct rlimit limit = { size_limits[_i], size_limits[_i] };
        _exit(setrlimit(RLIMIT_FSIZE, &limit) != 0 ||
              write_all(files, COUNT_OF(files), NULL) != RPG_ERR_IO);
    }
    assert_child_succeeds();
    ck_assert_str_eq(text_of("slot"), "old");
    ck_assert_str_eq(text_of("global"), "old");
    ck_assert_uint_eq(entries_in(""), 2);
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
    ck_assert_str_eq(text_of("slot"), "old");
    ck_assert_str_eq(text_of("twice"), "kept");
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
    ck_assert_str_eq(text_of("a"), _i == 0 ? "old" : "new");
    ck_assert_str_eq(text_of("b"), text_of("a"));
    ck_assert_uint_eq(entries_in(""), _i == 0 ? 3 : 2);
}

TEST(io, finishing_a_killed_write_keeps_later_play)
{
    interrupt_write(1);
    given_file("b", "played");
    take_the_lock();
    ck_assert_str_eq(text_of("b"), "played");
    ck_assert_uint_eq(entries_in(""), 2);
}

static bool add_a_letter(const char *path)
{
    struct lock lock;
    struct buffer text = { 0 };
    bool added = lock_beside(path, &lock, NULL) == RPG_OK && file_read(path, &text, NULL) == RPG_OK;
    buffer_add_char(&text, 'x');
    struct replacement file = { .path = path, .content = buffer_slice(&text) };
    struct write_plan plan = { .files = &file, .count = 1, .lock = &lock };
    added = added && write_files(&plan, NULL) == RPG_OK;
    lock_release(&lock);
    buffer_free(&text);
    return added;
}

TEST(io, writers_at_once_lose_no_edit)
{
    enum { WRITERS = 4, EDITS = 10 };
    const char *ways[] = { given_file("save/slot", ""), scratch_path("link") };
    ck_assert_int_eq(symlink("save/slot", ways[1]), 0);
    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork() != 0)
            continue;
        for (int edit = 0; edit < EDITS; edit++)
            if (!add_a_letter(ways[writer % 2]))
                _exit(1);
        _exit(0);
    }
    for (int writer = 0; writer < WRITERS; writer++)
        assert_child_succeeds();
    ck_assert_uint_eq(strlen(text_of("save/slot")), WRITERS * EDITS);
}

/* Each is as long as the name that it replaces in the manifest. */
static const char *const outside_names[] = { "../ab/c", "/abcdef", "out/abc", "././abc" };

TEST_ROWS(io, a_backup_cannot_name_a_file_outside, COUNT_OF(outside_names))
{
    struct arena arena = { 0 };
    rpg_error err;
    given_file("ab/c", "elsewhere");
    given_file("game/other", "");
    const char *game = scratch_path("game");
    ck_assert_int_eq(symlink("../ab", scratch_path("game/out")), 0);
    struct replacement file = { .path = scratch_path("game/1234567"), .content = slice_of("new") };
    struct write_plan plan = { .files = &file, .count = 1, .subject = "s", .backup_beside = game };
    assert_ok(write_files(&plan, &err));

    const char **names;
    size_t count;
    assert_ok(folder_list(scratch_path("game/.rpgkit/s"), &arena, &names, &count, &err));
    const char *path = path_join(&arena, scratch_path("game/.rpgkit/s"), names[count - 1]);
    struct slice tar = read_whole_file(path);
    char *name = memmem(tar.data, tar.size, " 1234567\n", 9);
    ck_assert_ptr_nonnull(name);
    memcpy(name + 1, outside_names[_i], 7);
    write_whole_file(path, tar);

    struct backup backup;
    ck_assert_int_eq(backup_use(game, "s", RPG_BACKUP_UNDO, 0, &arena, &backup, &err),
                     RPG_ERR_FORMAT);
    assert_contains(err.message, "no file in its folder");
    arena_free(&arena);
}
