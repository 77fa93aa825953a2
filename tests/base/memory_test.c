/* Buffers, arenas and errors. */
#include <errno.h>
#include <stdalign.h>
#include <stdlib.h>

#include "base/arena.h"
#include "os/os.h"
#include "support.h"

TEST(base, buffer_grows_and_stays_terminated)
{
    struct buffer buffer = { 0 };
    ck_assert_str_eq(buffer_text(&buffer), "");
    for (int width = 1; width < 300; width++) {
        buffer_truncate(&buffer, 0);
        buffer_add_char(&buffer, '<');
        buffer_printf(&buffer, "%*d", width, 7);
        buffer_add_text(&buffer, ">");
        ck_assert_uint_eq(strlen(buffer.data), (size_t)width + 2);
        ck_assert_str_eq(buffer.data + width, "7>");
    }
    buffer_truncate(&buffer, 2);
    char *text = buffer_take(&buffer);
    ck_assert_str_eq(text, "< ");
    ck_assert(!buffer.data && buffer.size == 0);
    free(text);
}

TEST(base, buffer_failure_sticks)
{
    rpg_error err;
    struct buffer buffer = { 0 };
    buffer_add_text(&buffer, "kept");
    ck_assert_ptr_null(buffer_reserve(&buffer, SIZE_MAX));
    buffer_add_text(&buffer, "lost");
    buffer_printf(&buffer, "%d", 1);
    ck_assert_str_eq(buffer.data, "kept");
    ck_assert_int_eq(buffer_status(&buffer, &err), RPG_ERR_NOMEM);
    ck_assert_ptr_null(buffer_take(&buffer));
}

TEST(base, slices_trim_and_compare)
{
    ck_assert(slice_equal(slice_trim(slice_of(" \t a b\r\n")), slice_of("a b")));
    ck_assert_uint_eq(slice_trim(slice_of(" \n")).size, 0);
    ck_assert(slice_starts(slice_of("abc"), "ab"));
    ck_assert(!slice_starts((struct slice){ "abc", 1 }, "ab"));
}

TEST(base, arena_gives_separate_zeroed_aligned_room)
{
    enum { PIECES = 200 };
    struct arena arena = { 0 };
    unsigned char *pieces[PIECES];
    size_t sizes[PIECES];
    uint64_t seed = 1;
    for (size_t i = 0; i < PIECES; i++) {
        sizes[i] = 1 + random_below(&seed, i % 10 == 0 ? 70000 : 900);
        pieces[i] = arena_alloc(&arena, sizes[i], 1);
        ck_assert_uint_eq((uintptr_t)pieces[i] % alignof(max_align_t), 0);
        ck_assert(pieces[i][0] == 0 && pieces[i][sizes[i] - 1] == 0);
        memset(pieces[i], (int)i, sizes[i]);
    }
    for (size_t i = 0; i < PIECES; i++)
        ck_assert(pieces[i][0] == i && pieces[i][sizes[i] - 1] == i);
    ck_assert_str_eq(arena_printf(&arena, "%s %d", "slot", 3), "slot 3");
    ck_assert_int_eq(arena_status(&arena, NULL), RPG_OK);
    ck_assert_ptr_null(arena_alloc(&arena, SIZE_MAX / 2, 4));
    ck_assert_int_eq(arena_status(&arena, NULL), RPG_ERR_NOMEM);
    arena_free(&arena);
}

TEST(base, growing_arrays_keep_their_items)
{
    struct {
        size_t *items;
        size_t count;
        size_t capacity;
    } heaped = { 0 }, pooled = { 0 };
    struct arena arena = { 0 };
    for (size_t i = 0; i < 1000; i++) {
        ck_assert(ARRAY_ROOM(&heaped) && ARENA_ROOM(&arena, &pooled));
        heaped.items[heaped.count++] = pooled.items[pooled.count++] = i;
    }
    ck_assert(!array_reserve(&heaped.items, &heaped.capacity, SIZE_MAX / 4, sizeof(size_t)));
    for (size_t i = 0; i < 1000; i++)
        ck_assert(heaped.items[i] == i && pooled.items[i] == i);
    free(heaped.items);
    arena_free(&arena);
}

TEST(base, errors_keep_their_first_place)
{
    rpg_error err;
    errno = ENOENT;
    ck_assert_int_eq(fail_errno(&err, "read", "a.json"), RPG_ERR_NOT_FOUND);
    assert_contains(err.message, "cannot read: No such file");
    error_at(&err, err.code, "folder");
    ck_assert_str_eq(err.where, "a.json");

    error_set(&err, RPG_ERR_FORMAT, "inner");
    error_set(&err, RPG_ERR_REFUSED, "outer: %s", err.message);
    ck_assert_int_eq(err.code, RPG_ERR_REFUSED);
    ck_assert_str_eq(err.message, "outer: inner");
    ck_assert_str_eq(err.where, "");
}
