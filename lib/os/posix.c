#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/limits.h"
#include "os/os.h"

enum { READ_STEP = 64 << 10, PERMISSION_BITS = 07777, PRIVATE_MODE = 0600, ORDINARY_MODE = 0666 };

rpg_status fail_errno(rpg_error *err, const char *action, const char *path)
{
    int cause = errno;
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return fail_memory(err);
    rpg_status code = RPG_ERR_IO;
    if (cause == ENOENT || cause == ENOMEM)
        code = cause == ENOENT ? RPG_ERR_NOT_FOUND : RPG_ERR_NOMEM;
    /* Unlike strerror, this is safe on a worker thread. */
    error_set(err, code, "cannot %s: %s", action, strerror_l(cause, plain));
    freelocale(plain);
    return error_at(err, code, path);
}

size_t os_root_size(struct slice path)
{
    return slice_starts(path, "/");
}

const char *os_last_step(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *os_use_slashes(char *path)
{
    return path;
}

bool os_same_name(struct slice a, struct slice b)
{
    return slice_equal(a, b);
}

static bool stat_with(int flags, const char *path, struct os_file_info *info)
{
    struct stat found;
    if (fstatat(AT_FDCWD, path, &found, flags) != 0)
        return false;
    *info = (struct os_file_info){
        .is_file = S_ISREG(found.st_mode),
        .is_folder = S_ISDIR(found.st_mode),
        .is_link = S_ISLNK(found.st_mode),
        .size = found.st_size,
        .modified = found.st_mtime,
        .permissions = { found.st_mode & PERMISSION_BITS, (long)found.st_uid, (long)found.st_gid },
    };
    return true;
}

bool os_stat(const char *path, struct os_file_info *info)
{
    return stat_with(0, path, info);
}

bool os_stat_link(const char *path, struct os_file_info *info)
{
    return stat_with(AT_SYMLINK_NOFOLLOW, path, info);
}

/* access() lets root write any file, so check the mode too. */
bool os_is_read_only(const char *path)
{
    struct stat info;
    return (stat(path, &info) == 0 && (info.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) ||
           (access(path, W_OK) != 0 && errno == EACCES);
}

char *os_real_path(const char *path)
{
    return realpath(path, NULL);
}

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

rpg_status os_read(const char *path, struct buffer *out, rpg_error *err)
{
    if (strcmp(path, "-") == 0)
        return read_to_end(STDIN_FILENO, path, out, err);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_errno(err, "open it", path);
    rpg_status status = read_to_end(descriptor, path, out, err);
    close(descriptor);
    return status;
}

FILE *os_open(const char *path)
{
    return fopen(path, "rbe");
}

rpg_status os_list(const char *path, os_entry_fn *add, void *context, rpg_error *err)
{
    DIR *folder = opendir(path);
    if (!folder)
        return fail_errno(err, "list it", path);
    const struct dirent *entry;
    do {
        errno = 0;
        entry = readdir(folder);
    } while (entry && add(context, entry->d_name, entry->d_type == DT_REG));
    rpg_status status = RPG_OK;
    if (entry)
        status = fail_memory(err);
    else if (errno != 0)
        status = fail_errno(err, "list it", path);
    closedir(folder);
    return status;
}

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
static void copy_permissions(int descriptor, const struct os_permissions *like)
{
    mode_t mode = (mode_t)like->mode;
    if (fchown(descriptor, (uid_t)like->owner, (gid_t)like->group) != 0 &&
        fchown(descriptor, (uid_t)-1, (gid_t)like->group) != 0)
        mode &= ~(mode_t)(S_ISUID | S_ISGID);
    fchmod(descriptor, mode);
}

rpg_status os_create(const char *path, struct slice content, const struct os_permissions *like,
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

rpg_status os_replace(const char *from, const char *to, rpg_error *err)
{
    return rename(from, to) == 0 ? RPG_OK : fail_errno(err, "replace it", to);
}

rpg_status os_remove(const char *path, rpg_error *err)
{
    return unlink(path) == 0 ? RPG_OK : fail_errno(err, "remove it", path);
}

rpg_status os_make_folder(const char *path, rpg_error *err)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST ? RPG_OK : fail_errno(err, "make it", path);
}

void os_remove_empty_folder(const char *path)
{
    rmdir(path);
}

void os_sync_folder(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

rpg_status os_lock(const char *folder, intptr_t *handle, rpg_error *err)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_errno(err, "lock it", folder);
    while (flock(descriptor, LOCK_EX) != 0) {
        /* Network shares may have no locks on folders. The comparison of content remains. */
        if (errno == ENOLCK || errno == ENOTSUP || errno == EBADF)
            break;
        if (errno != EINTR) {
            rpg_status status = fail_errno(err, "lock it", folder);
            close(descriptor);
            return status;
        }
    }
    *handle = descriptor;
    return RPG_OK;
}

bool os_lock_covers(intptr_t handle, const char *folder)
{
    struct stat locked;
    struct stat wanted;
    return fstat((int)handle, &locked) == 0 && stat(folder, &wanted) == 0 &&
           locked.st_dev == wanted.st_dev && locked.st_ino == wanted.st_ino;
}

void os_unlock(intptr_t handle)
{
    close((int)handle);
}

rpg_status os_uninterrupted(rpg_status (*run)(void *context, rpg_error *err), void *context,
                            rpg_error *err)
{
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    rpg_status status = run(context, err);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return status;
}

struct os_locale *os_utf8_locale(void)
{
    return (struct os_locale *)newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

struct os_locale *os_use_locale(struct os_locale *locale)
{
    return (struct os_locale *)uselocale((locale_t)locale);
}

void os_free_locale(struct os_locale *locale)
{
    if (locale)
        freelocale((locale_t)locale);
}

unsigned long os_process_id(void)
{
    return (unsigned long)getpid();
}

size_t os_processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (size_t)count : 1;
}

struct tm os_utc(time_t moment)
{
    struct tm parts = { 0 };
    gmtime_r(&moment, &parts);
    return parts;
}
