#include "support.h"

#include "io/file.h"

static struct arena arena;
static const char *scratch;

const char *scratch_path(const char *name)
{
    if (!scratch) {
        scratch = make_temporary_folder(&arena);
        ck_assert_ptr_nonnull(scratch);
    }
    return arena_printf(&arena, "%s/%s", scratch, name);
}

const char *scratch_sample(const char *name)
{
    const char *source = arena_printf(&arena, "%s/%s", SAMPLES_DIR, name);
    struct paths names = { 0 };
    if (folder_split(source, &arena, &names, &names, NULL) != RPG_OK)
        write_whole_file(scratch_path(name), read_whole_file(source));
    for (size_t i = 0; i < names.count; i++)
        if (names.items[i][0] != '.')
            scratch_sample(arena_printf(&arena, "%s/%s", name, names.items[i]));
    return scratch_path(name);
}

void scratch_remove(void)
{
    if (scratch)
        remove_folder(scratch);
    scratch = NULL;
    arena_free(&arena);
}

void make_folder(const char *path)
{
    rpg_error err;
    assert_ok(folder_make(path, &arena, &err));
}

void write_whole_file(const char *path, struct slice content)
{
    FILE *file = open_to_write(path);
    if (!file) {
        make_folder(path_folder(&arena, path));
        file = open_to_write(path);
    }
    ck_assert_msg(file, "cannot write %s", path);
    if (content.size > 0)
        ck_assert_uint_eq(fwrite(content.data, 1, content.size, file), content.size);
    ck_assert_int_eq(fclose(file), 0);
}

struct slice read_whole_file(const char *path)
{
    struct buffer bytes = { 0 };
    ck_assert_msg(file_read(path, &bytes, NULL) == RPG_OK, "cannot read %s", path);
    struct slice kept = { arena_text(&arena, buffer_slice(&bytes)), bytes.size };
    buffer_free(&bytes);
    return kept;
}

void replace_in_file(const char *path, const char *old_text, const char *new_text)
{
    const char *text = read_whole_file(path).data;
    const char *found = strstr(text, old_text);
    ck_assert_msg(found, "%s lacks %s", path, old_text);
    const char *changed = arena_printf(&arena, "%.*s%s%s", (int)(found - text), text, new_text,
                                       found + strlen(old_text));
    write_whole_file(path, slice_of(changed));
}
