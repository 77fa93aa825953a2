#include "support.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/arena.h"

static struct arena arena;
static char *scratch;

const char *scratch_path(const char *name)
{
    if (!scratch) {
        const char *temporary = getenv("TMPDIR");
        scratch = arena_printf(&arena, "%s/rpgkit-test-XXXXXX", temporary ? temporary : "/tmp");
        ck_assert_ptr_nonnull(mkdtemp(scratch));
    }
    return arena_printf(&arena, "%s/%s", scratch, name);
}

const char *scratch_sample(const char *name)
{
    const char *source = arena_printf(&arena, "%s/%s", SAMPLES_DIR, name);
    DIR *folder = opendir(source);
    if (!folder) {
        write_whole_file(scratch_path(name), read_whole_file(source));
        return scratch_path(name);
    }
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            scratch_sample(arena_printf(&arena, "%s/%s", name, entry->d_name));
    closedir(folder);
    return scratch_path(name);
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk)
{
    (void)info;
    (void)type;
    (void)walk;
    return remove(path);
}

void scratch_remove(void)
{
    if (scratch)
        nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    scratch = NULL;
    arena_free(&arena);
}

void write_whole_file(const char *path, struct slice content)
{
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(arena_text(&arena, slice_between(path, slash)), 0777);
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file, "cannot write %s", path);
    if (content.size > 0)
        ck_assert_uint_eq(fwrite(content.data, 1, content.size, file), content.size);
    ck_assert_int_eq(fclose(file), 0);
}

struct slice read_whole_file(const char *path)
{
    struct stat info;
    ck_assert_msg(stat(path, &info) == 0, "cannot read %s", path);
    size_t size = (size_t)info.st_size;
    char *data = arena_alloc(&arena, size + 1, 1);
    FILE *file = fopen(path, "rb");
    ck_assert(file && data);
    ck_assert_uint_eq(fread(data, 1, size, file), size);
    fclose(file);
    return (struct slice){ data, size };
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
