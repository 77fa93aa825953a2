#include "io/file.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>

rpg_status file_read(const char *path, struct buffer *out, rpg_error *err)
{
    buffer_truncate(out, 0);
    return error_at(err, os_read(path, out, err), path);
}

bool path_exists(const char *path)
{
    struct os_file_info info;
    return os_stat(path, &info);
}

bool path_is_file(const char *path)
{
    struct os_file_info info;
    return os_stat(path, &info) && info.is_file;
}

bool path_is_folder(const char *path)
{
    struct os_file_info info;
    return os_stat(path, &info) && info.is_folder;
}

const char *path_name(const char *path)
{
    return os_last_step(path);
}

struct slice without_final_slashes(struct slice path)
{
    size_t root = os_root_size(path);
    while (path.size > root && path.data[path.size - 1] == '/')
        path.size--;
    return path;
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

const char *path_copy(struct arena *arena, const char *path)
{
    return path ? os_use_slashes(arena_text(arena, slice_of(path))) : NULL;
}

const char *path_folder(struct arena *arena, const char *path)
{
    char *copy = path ? os_use_slashes(arena_text(arena, slice_of(path))) : NULL;
    if (!copy)
        return NULL;
    copy[without_final_slashes(slice_of(copy)).size] = '\0';
    if (strlen(copy) == os_root_size(slice_of(copy)) && copy[0])
        return copy;
    struct slice folder = without_final_slashes(slice_between(copy, path_name(copy)));
    copy[folder.size] = '\0';
    return folder.size > 0 ? copy : ".";
}

const char *path_join(struct arena *arena, const char *folder, const char *name)
{
    if (!folder || !name)
        return NULL;
    /* Alone, such a name would mean standard input or a drive. */
    bool needs_dot = strcmp(name, "-") == 0 || (name[0] != '/' && os_root_size(slice_of(name)) > 0);
    if (folder[0] == '\0' || (strcmp(folder, ".") == 0 && !needs_dot))
        return path_copy(arena, name);
    bool has_slash = path_name(folder)[0] == '\0';
    return os_use_slashes(arena_printf(arena, "%s%s%s", folder, has_slash ? "" : "/", name));
}

rpg_status path_resolve(const char *path, struct arena *arena, const char **out, rpg_error *err)
{
    char *real = os_real_path(path);
    if (real) {
        *out = arena_text(arena, slice_of(real));
    } else {
        if (errno != ENOENT || path_name(path)[0] == '\0')
            return fail_errno(err, "find it", path);
        if (os_is_link(path))
            return error_at(err, fail(err, RPG_ERR_IO, "it is a link that leads nowhere"), path);
        const char *folder = path_folder(arena, path);
        if (!folder)
            return fail_memory(err);
        real = os_real_path(folder);
        if (!real)
            return fail_errno(err, "find its folder", path);
        *out = path_join(arena, real, path_name(path));
    }
    free(real);
    return *out ? RPG_OK : fail_memory(err);
}

rpg_status folder_make(const char *path, struct arena *arena, rpg_error *err)
{
    if (!path)
        return fail_memory(err);
    if (path_exists(path))
        return RPG_OK;
    const char *above = path_folder(arena, path);
    if (!above || strcmp(above, path) != 0)
        TRY(folder_make(above, arena, err));
    return os_make_folder(path, err);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool paths_add(struct arena *arena, struct paths *paths, const char *path)
{
    if (!path || !ARENA_ROOM(arena, paths))
        return false;
    paths->items[paths->count++] = path;
    return true;
}

void paths_sort(struct paths *paths)
{
    if (paths->count == 0)
        return;
    qsort(paths->items, paths->count, sizeof *paths->items, compare_names);
    size_t last = 0;
    for (size_t i = 1; i < paths->count; i++)
        if (strcmp(paths->items[i], paths->items[last]) != 0)
            paths->items[++last] = paths->items[i];
    paths->count = last + 1;
}

struct lister {
    struct arena *arena;
    struct paths *files;
    struct paths *others;
};

static bool add_name(void *context, const char *name, bool is_file)
{
    struct lister *lister = context;
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
           paths_add(lister->arena, is_file ? lister->files : lister->others,
                     arena_text(lister->arena, slice_of(name)));
}

rpg_status folder_split(const char *path, struct arena *arena, struct paths *files,
                        struct paths *others, rpg_error *err)
{
    return os_list(path, add_name, &(struct lister){ arena, files, others }, err);
}

rpg_status folder_list(const char *path, struct arena *arena, const char ***names, size_t *count,
                       rpg_error *err)
{
    struct paths all = { 0 };
    rpg_status status = folder_split(path, arena, &all, &all, err);
    paths_sort(&all);
    *names = all.items;
    *count = status == RPG_OK ? all.count : 0;
    return status;
}
