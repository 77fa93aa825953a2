/* Reading files and taking paths apart. */
#pragma once

#include "base/arena.h"
#include "os/os.h"

enum { LONGEST_PATH = 4096 }; /* On Windows PATH_MAX is only 260. */

/* Replaces out with a file's bytes; "-" is standard input. RPG_ERR_NOT_FOUND if it is absent,
 * RPG_ERR_LIMIT past LIMIT_FILE. Failures name the path in err->where. */
rpg_status file_read(const char *path, struct buffer *out, rpg_error *err);

bool path_exists(const char *path);
bool path_is_file(const char *path); /* Not a pipe or a device. */
bool path_is_folder(const char *path);

/* The root's slash stays. */
struct slice without_final_slashes(struct slice path);
/* What follows the last separator. */
const char *path_name(const char *path);
/* In any letter case. The extension has its dot. */
bool path_has_extension(const char *path, const char *extension);

/* These return NULL when out of memory, and when given NULL. Their separators are slashes. */

const char *path_copy(struct arena *arena, const char *path);
/* The folder that holds path; "." if it names none. */
const char *path_folder(struct arena *arena, const char *path);
const char *path_join(struct arena *arena, const char *folder, const char *name);

/* The absolute path, with every link followed. The file itself need not exist. */
rpg_status path_resolve(const char *path, struct arena *arena, const char **out, rpg_error *err);

/* Makes a folder, and those above it, unless they exist. A NULL path is a failed allocation. */
rpg_status folder_make(const char *path, struct arena *arena, rpg_error *err);

/* Grows in an arena. */
struct paths {
    const char **items;
    size_t count;
    size_t capacity;
};

/* False when out of memory, which a NULL path stands for too. */
bool paths_add(struct arena *arena, struct paths *paths, const char *path);
/* Puts them in strcmp order, and drops those that repeat. */
void paths_sort(struct paths *paths);

/* Adds the names in a folder, in no order: those known to be plain files, and the others. */
rpg_status folder_split(const char *path, struct arena *arena, struct paths *files,
                        struct paths *others, rpg_error *err);
/* The names in a folder, without "." and "..", in strcmp order. All is allocated in the arena. */
rpg_status folder_list(const char *path, struct arena *arena, const char ***names, size_t *count,
                       rpg_error *err);
