#include "io/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/limits.h"

enum { READ_STEP = 64 << 10 };

static rpg_status fail_too_large(rpg_error *err)
{
    return fail(err, RPG_ERR_LIMIT, "it is larger than the limit of %d MiB", LIMIT_FILE >> 20);
}

static rpg_status read_to_end(int descriptor, const char *path, struct buffer *out, rpg_error *err)
{
    struct stat info;
    if (fstat(descriptor, &info) != 0)
        return fail_errno(err, "read it", path);
    size_t expected = 0;
    if (S_ISREG(info.st_mode)) {
        if (info.st_size > LIMIT_FILE)
            return fail_too_large(err);
        expected = (size_t)info.st_size;
    }
    while (out->size <= LIMIT_FILE) {
        /* One byte more than expected shows the end without growing the buffer. */
        size_t step = expected > 0 && out->size <= expected ? expected - out->size + 1 : READ_STEP;
        char *room = buffer_reserve(out, step);
        if (!room)
            return fail_memory(err);
        ssize_t got = read(descriptor, room, step);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            return fail_errno(err, "read it", path);
        buffer_commit(out, (size_t)got);
        if (got == 0)
            return RPG_OK;
    }
    return fail_too_large(err);
}

rpg_status file_read(const char *path, struct buffer *out, rpg_error *err)
{
    buffer_truncate(out, 0);
    if (strcmp(path, "-") == 0)
        return error_at(err, read_to_end(STDIN_FILENO, path, out, err), path);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_errno(err, "open it", path);
    rpg_status status = read_to_end(descriptor, path, out, err);
    close(descriptor);
    return error_at(err, status, path);
}

bool path_exists(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0;
}

bool path_is_file(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

bool path_is_folder(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* A lone slash stays: it is the root. */
static struct slice without_final_slashes(struct slice path)
{
    while (path.size > 1 && path.data[path.size - 1] == '/')
        path.size--;
    return path;
}

const char *path_folder(struct arena *arena, const char *path)
{
    if (!path)
        return NULL;
    struct slice folder = without_final_slashes(slice_of(path));
    while (folder.size > 0 && folder.data[folder.size - 1] != '/')
        folder.size--;
    return folder.size > 0 ? arena_text(arena, without_final_slashes(folder)) : ".";
}

const char *path_join(struct arena *arena, const char *folder, const char *name)
{
    if (!folder || !name)
        return NULL;
    if (folder[0] == '\0' || (strcmp(folder, ".") == 0 && strcmp(name, "-") != 0))
        return arena_text(arena, slice_of(name));
    bool has_slash = folder[strlen(folder) - 1] == '/';
    return arena_printf(arena, "%s%s%s", folder, has_slash ? "" : "/", name);
}

rpg_status path_resolve(const char *path, struct arena *arena, const char **out, rpg_error *err)
{
    char *real = realpath(path, NULL);
    if (real) {
        *out = arena_text(arena, slice_of(real));
    } else {
        struct stat info;
        if (errno != ENOENT || path_name(path)[0] == '\0')
            return fail_errno(err, "find it", path);
        if (lstat(path, &info) == 0)
            return error_at(err, fail(err, RPG_ERR_IO, "it is a link that leads nowhere"), path);
        const char *folder = path_folder(arena, path);
        if (!folder)
            return fail_memory(err);
        real = realpath(folder, NULL);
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
    return mkdir(path, 0777) == 0 || errno == EEXIST ? RPG_OK : fail_errno(err, "make it", path);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

struct name_list {
    const char *prefix;
    const char **items;
    size_t count;
    size_t capacity;
};

static rpg_status read_names(DIR *folder, const char *path, struct arena *arena,
                             struct name_list *list, rpg_error *err)
{
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry)
            return errno == 0 ? RPG_OK : fail_errno(err, "list it", path);
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0 ||
            !slice_starts(slice_of(entry->d_name), list->prefix))
            continue;
        const char *name = arena_text(arena, slice_of(entry->d_name));
        if (!name || !ARENA_ROOM(arena, list))
            return fail_memory(err);
        list->items[list->count++] = name;
    }
}

rpg_status folder_list(const char *path, struct arena *arena, const char ***names, size_t *count,
                       rpg_error *err)
{
    return folder_list_starting(path, "", arena, names, count, err);
}

rpg_status folder_list_starting(const char *path, const char *prefix, struct arena *arena,
                                const char ***names, size_t *count, rpg_error *err)
{
    *names = NULL;
    *count = 0;
    DIR *folder = opendir(path);
    if (!folder)
        return fail_errno(err, "list it", path);
    struct name_list list = { .prefix = prefix };
    rpg_status status = read_names(folder, path, arena, &list, err);
    closedir(folder);
    TRY(status);
    if (list.count > 0)
        qsort(list.items, list.count, sizeof *list.items, compare_names);
    *names = list.items;
    *count = list.count;
    return RPG_OK;
}
