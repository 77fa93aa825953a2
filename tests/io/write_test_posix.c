#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/writing.h"

enum { NOBODY = 65534 };

static unsigned mode_of(const char *path)
{
    struct stat info;
    ck_assert_int_eq(stat(path, &info), 0);
    return info.st_mode & 0777;
}

static void assert_child_succeeds(void)
{
    int status;
    ck_assert_int_gt(wait(&status), 0);
    ck_assert_int_eq(status, 0);
}

TEST(io, a_write_keeps_the_mode_and_follows_a_link)
{
    rpg_error err;
    const char *real = given_file("cloud/slot", "old");
    ck_assert_int_eq(chmod(real, 0640), 0);
    ck_assert_int_eq(symlink("cloud/slot", scratch_path("slot")), 0);
    assert_ok(write_one("slot", "new", &err));
    ck_assert_str_eq(text_in("cloud/slot"), "new");
    ck_assert_uint_eq(mode_of(real), 0640);

    umask(022);
    assert_ok(write_one("other", "new", &err));
    ck_assert_uint_eq(mode_of(scratch_path("other")), 0644);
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
    ck_assert_str_eq(text_in("slot"), "old");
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
    ck_assert_str_eq(text_in("slot"), "old");
    ck_assert_str_eq(text_in("global"), "old");
    ck_assert_uint_eq(entries_in(""), 2);
}

TEST(io, a_backup_keeps_a_name_of_any_bytes)
{
    struct arena arena = { 0 };
    rpg_error err;
    given_file("\xff\n\\:", "old");
    assert_ok(write_one("\xff\n\\:", "new", &err));
    struct backup backup = last_backup(&arena);
    ck_assert_str_eq(backup.files[0].path, scratch_path("\xff\n\\:"));
    ck_assert_str_eq(backup.files[0].content.data, "old");
    arena_free(&arena);
}

TEST(io, writers_through_a_link_lose_no_edit)
{
    ck_assert_int_eq(symlink("save/slot", scratch_path("link")), 0);
    assert_writers_take_turns(given_file("save/slot", ""), scratch_path("link"));
}

TEST(io, a_backup_cannot_name_a_file_behind_a_linked_folder)
{
    make_folder(scratch_path("game"));
    ck_assert_int_eq(symlink("../ab", scratch_path("game/out")), 0);
    assert_backup_cannot_name("out/abc");
}
