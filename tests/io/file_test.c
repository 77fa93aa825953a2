#include "base/limits.h"
#include "io/file.h"
#include "support.h"

TEST(io, reading_replaces_the_buffer)
{
    struct buffer out = { 0 };
    rpg_error err;
    write_whole_file(scratch_path("a"), (struct slice){ "a\0b", 3 });
    write_whole_file(scratch_path("empty"), slice_of(""));
    assert_ok(file_read(scratch_path("a"), &out, &err));
    ck_assert(slice_equal(buffer_slice(&out), (struct slice){ "a\0b", 3 }));
    assert_ok(file_read(scratch_path("empty"), &out, &err));
    ck_assert_uint_eq(out.size, 0);
    buffer_free(&out);
}

TEST(io, reading_fails_with_the_cause)
{
    struct buffer out = { 0 };
    rpg_error err;
    const char *path = scratch_path("file");
    ck_assert_int_eq(file_read(path, &out, &err), RPG_ERR_NOT_FOUND);
    ck_assert_str_eq(err.where, path);
    ck_assert_int_eq(file_read(scratch_path(""), &out, &err), RPG_ERR_IO);
    assert_contains(err.message, "directory");

    write_whole_file(path, slice_of(""));
    ck_assert(resize_file(path, (int64_t)LIMIT_FILE + 1));
    ck_assert_int_eq(file_read(path, &out, &err), RPG_ERR_LIMIT);
    ck_assert_str_eq(err.where, path);
    buffer_free(&out);
}

static const struct {
    const char *path, *folder, *joined;
} paths[] = {
    { "a", ".", "a/x" },
    { "a/b", "a", "a/b/x" },
    { "a//b/", "a", "a//b/x" },
    { "/a", "/", "/a/x" },
    { "/", "/", "/x" },
    { ".", ".", "x" },
    { "../a/b", "../a", "../a/b/x" },
};

TEST_ROWS(io, paths_come_apart_and_join, COUNT_OF(paths))
{
    struct arena arena = { 0 };
    ck_assert_str_eq(path_folder(&arena, paths[_i].path), paths[_i].folder);
    ck_assert_str_eq(path_join(&arena, paths[_i].path, "x"), paths[_i].joined);
    arena_free(&arena);
}
