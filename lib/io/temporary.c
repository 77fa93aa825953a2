#include "io/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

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

/* Only root may give a file away, and memory cards and network shares may have no modes: neither
 * stops a write. */
static void copy_permissions(int descriptor, const struct stat *like)
{
    mode_t mode = like->st_mode & PERMISSION_BITS;
    if (fchown(descriptor, like->st_uid, like->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, like->st_gid) != 0)
        mode &= ~(mode_t)(S_ISUID | S_ISGID);
    fchmod(descriptor, mode);
}

rpg_status temporary_write(const char *path, struct slice content, const struct stat *like,
                           rpg_error *err)
{
    int descriptor =
        open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, like ? PRIVATE_MODE : ORDINARY_MODE);
    if (descriptor < 0)
        return fail_errno(err, "write in its folder", "");
    bool written = write_all(descriptor, content);
    if (written && like)
        copy_permissions(descriptor, like);
    rpg_status status = RPG_OK;
    if (!written || fsync(descriptor) != 0)
        status = fail_errno(err, "write it", "");
    if (close(descriptor) != 0 && status == RPG_OK)
        status = fail_errno(err, "write it", "");
    if (status != RPG_OK)
        unlink(path);
    return status;
}

rpg_status file_rename(const char *from, const char *to, rpg_error *err)
{
    return rename(from, to) == 0 ? RPG_OK : fail_errno(err, "replace it", to);
}

rpg_status file_remove(const char *path, rpg_error *err)
{
    return unlink(path) == 0 ? RPG_OK : fail_errno(err, "remove it", path);
}

void folder_remove_if_empty(const char *folder)
{
    rmdir(folder);
}

void folder_sync(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}
