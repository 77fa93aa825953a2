/* What the library asks of the operating system. Paths are UTF-8, and files are read and written
 * as bytes. A call that takes no rpg_error leaves the cause of its failure in errno. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <time.h>

#include "base/buffer.h"

/* A failure from errno, as "cannot ACTION: reason" at path. ENOENT gives RPG_ERR_NOT_FOUND. */
rpg_status fail_errno(rpg_error *err, const char *action, const char *path);

/* How much of a path is its root: "/", and on Windows also "C:/", "C:" and "//server/share/". */
size_t os_root_size(struct slice path);
/* What follows the last slash, or on Windows the last backslash or the drive. */
const char *os_last_step(const char *path);
/* Respells each separator as a slash, in place. Returns the path, which may be NULL. */
char *os_use_slashes(char *path);
/* Whether two paths are spelt alike, as the system sees it: Windows ignores letter case. */
bool os_same_name(struct slice a, struct slice b);

struct os_permissions {
    unsigned mode;
    long owner; /* -1 leaves it to the system, here and for the group. */
    long group;
};

struct os_file_info {
    bool is_file; /* Not a pipe or a device. */
    bool is_folder;
    bool is_link;
    int64_t size;
    time_t modified;
    struct os_permissions permissions;
};

/* Follows links. */
bool os_stat(const char *path, struct os_file_info *info);
/* Does not follow a link. */
bool os_stat_link(const char *path, struct os_file_info *info);

static inline bool os_is_link(const char *path)
{
    struct os_file_info info;
    return os_stat_link(path, &info) && info.is_link;
}

bool os_is_read_only(const char *path);
/* The absolute path of something that exists, with every link followed. The caller frees it. */
char *os_real_path(const char *path);

/* Adds a whole file to an empty buffer; "-" is standard input. RPG_ERR_LIMIT past LIMIT_FILE. */
rpg_status os_read(const char *path, struct buffer *out, rpg_error *err);
/* For reading parts of a file. Child processes do not inherit the stream. */
FILE *os_open(const char *path);
/* is_file is false also for a link, and where the folder does not say. False when out of memory. */
typedef bool os_entry_fn(void *context, const char *name, bool is_file);
/* Passes each name in a folder, in no order, to add. */
rpg_status os_list(const char *path, os_entry_fn *add, void *context, rpg_error *err);

/* Writes and syncs a new file. NULL gives it the usual permissions. On failure nothing is left,
 * and err has no place yet. */
rpg_status os_create(const char *path, struct slice content, const struct os_permissions *like,
                     rpg_error *err);
/* Renames a file, in one step even if another has the name. On Windows, reading, replacing and
 * removing wait briefly for a program that holds the file; RPG_ERR_CHANGED if it writes to it. */
rpg_status os_replace(const char *from, const char *to, rpg_error *err);
rpg_status os_remove(const char *path, rpg_error *err);
/* The folder may exist already. */
rpg_status os_make_folder(const char *path, rpg_error *err);
void os_remove_empty_folder(const char *path);
/* Flushes a folder's renames to disk, where the file system can. */
void os_sync_folder(const char *path);

/* Waits until no other process has the folder. The lock ends with the process, if not before. */
rpg_status os_lock(const char *folder, intptr_t *handle, rpg_error *err);
bool os_lock_covers(intptr_t handle, const char *folder);
void os_unlock(intptr_t handle);

/* Holds back signals, such as that of Ctrl-C, until run returns. */
rpg_status os_uninterrupted(rpg_status (*run)(void *context, rpg_error *err), void *context,
                            rpg_error *err);

/* A locale whose characters are UTF-8, for libraries that go by the locale. NULL if none. */
struct os_locale *os_utf8_locale(void);
/* Sets the calling thread's locale, unless given NULL, and returns the one before. */
struct os_locale *os_use_locale(struct os_locale *locale);
void os_free_locale(struct os_locale *locale);

unsigned long os_process_id(void);
size_t os_processor_count(void); /* At least 1. */
struct tm os_utc(time_t moment);
