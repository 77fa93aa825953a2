#include "io/writing.h"

#include "io/file.h"

enum { WRITERS = 4, EDITS = 10 };

const char *given_file(const char *name, const char *text)
{
    write_whole_file(scratch_path(name), slice_of(text));
    return scratch_path(name);
}

const char *text_in(const char *name)
{
    return read_whole_file(scratch_path(name)).data;
}

size_t entries_in(const char *name)
{
    struct arena arena = { 0 };
    const char **names;
    size_t count;
    rpg_error err;
    assert_ok(folder_list(scratch_path(name), &arena, &names, &count, &err));
    arena_free(&arena);
    return count;
}

rpg_status write_all(const struct replacement *files, size_t count, rpg_error *err)
{
    struct write_plan plan = {
        .files = files, .count = count, .subject = "slot", .backup_beside = scratch_path("")
    };
    return write_files(&plan, err);
}

rpg_status write_one(const char *name, const char *text, rpg_error *err)
{
    struct replacement file = { .path = scratch_path(name), .content = slice_of(text) };
    return write_all(&file, 1, err);
}

struct backup last_backup(struct arena *arena)
{
    struct backup backup;
    rpg_error err;
    assert_ok(backup_use(scratch_path(""), "slot", RPG_BACKUP_UNDO, 0, arena, &backup, &err));
    return backup;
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

static bool add_letters(const char *path)
{
    for (int edit = 0; edit < EDITS; edit++)
        if (!add_a_letter(path))
            return false;
    return true;
}

void assert_writers_take_turns(const char *path, const char *other_path)
{
    intptr_t writers[WRITERS];
    for (int i = 0; i < WRITERS; i++)
        writers[i] = process_start(add_letters, i % 2 ? other_path : path);
    for (int i = 0; i < WRITERS; i++)
        ck_assert_int_eq(process_await(writers[i]), PROCESS_SUCCEEDED);
    ck_assert_uint_eq(read_whole_file(path).size, WRITERS * EDITS);
}

void assert_backup_cannot_name(const char *wrong)
{
    struct arena arena = { 0 };
    rpg_error err;
    given_file("ab/c", "elsewhere");
    given_file("game/other", "");
    const char *game = scratch_path("game");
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
    memcpy(name + 1, wrong, 7);
    write_whole_file(path, tar);

    struct backup backup;
    ck_assert_int_eq(backup_use(game, "s", RPG_BACKUP_UNDO, 0, &arena, &backup, &err),
                     RPG_ERR_FORMAT);
    assert_contains(err.message, "no file in its folder");
    arena_free(&arena);
}
