#include "io/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "io/file.h"

/* Nothing of the target's name: a game must not take the file for a slot or for its own .bak. */
#define TEMPORARY_PREFIX ".rpgkit-tmp-"

enum { PERMISSION_BITS = 07777, PRIVATE_MODE = 0600, ORDINARY_MODE = 0666 };

/* Past this limit a write kills the process, which could then not clean up. */
static bool within_size_limit(size_t size)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY ||
           size <= limit.rlim_cur;
}

static bool write_all(int descriptor, struct slice content)
{
    if (!within_size_limit(content.size)) {
        errno = EFBIG;
        return false;
    }
    for (size_t done = 0; done < content.size;) {
        ssize_t written = write(descriptor, content.data + done, content.size - done);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0)
            done += (size_t)written;
    }
    return true;
}

/* Only root may give a file away, and a memory card has no modes: neither stops a write. */
static bool copy_permissions(int descriptor, const struct stat *like)
{
    mode_t mode = like->st_mode & PERMISSION_BITS;
    if (fchown(descriptor, like->st_uid, like->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, like->st_gid) != 0)
        mode &= ~(mode_t)(S_ISUID | S_ISGID);
    return fchmod(descriptor, mode) == 0 || errno == EPERM || errno == ENOTSUP || errno == ENOSYS;
}

rpg_status temporary_write(const char *target, struct slice content, const struct stat *like,
                           struct arena *arena, const char **out, rpg_error *err)
{
    const char *folder = path_folder(arena, target);
    const char *path = NULL;
    int descriptor = -1;
    for (unsigned attempt = 0; descriptor < 0; attempt++) {
        path = path_join(arena, folder,
                         arena_printf(arena, TEMPORARY_PREFIX "%ld-%u", (long)getpid(), attempt));
        if (!path)
            return fail_memory(err);
        descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          like ? PRIVATE_MODE : ORDINARY_MODE);
        if (descriptor < 0 && errno != EEXIST)
            return fail_errno(err, "write in its folder", "");
    }
    rpg_status status = RPG_OK;
    if (!write_all(descriptor, content) || (like && !copy_permissions(descriptor, like)) ||
        fsync(descriptor) != 0)
        status = fail_errno(err, "write it", "");
    if (close(descriptor) != 0 && status == RPG_OK)
        status = fail_errno(err, "write it", "");
    if (status == RPG_OK)
        *out = path;
    else
        unlink(path);
    return status;
}

rpg_status temporary_install(const char *target, struct slice content, const struct stat *like,
                             struct arena *arena, rpg_error *err)
{
    const char *path = "";
    TRY(error_at(err, temporary_write(target, content, like, arena, &path, err), target));
    if (rename(path, target) == 0)
        return RPG_OK;
    rpg_status status = fail_errno(err, "write it", target);
    unlink(path);
    return status;
}

void temporary_sweep(const char *folder)
{
    struct arena arena = { 0 };
    const char **names;
    size_t count;
    if (folder_list_starting(folder, TEMPORARY_PREFIX, &arena, &names, &count, NULL) != RPG_OK)
        count = 0;
    for (size_t i = 0; i < count; i++) {
        const char *path = path_join(&arena, folder, names[i]);
        if (path)
            unlink(path);
    }
    arena_free(&arena);
}

void folder_sync(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}
