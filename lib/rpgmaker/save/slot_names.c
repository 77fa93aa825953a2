#include "rpgmaker/save/slot_names.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <strings.h>

#include "base/number.h"
#include "io/file.h"

struct file_name file_name_of(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    const char *end = dot ? dot : path + strlen(path);
    const char *digits = end;
    while (digits > path && isdigit((unsigned char)digits[-1]))
        digits--;
    return (struct file_name){ slice_between(path, digits), slice_between(digits, end), end };
}

bool has_save_extension(const char *path)
{
    const char *extension = file_name_of(path).extension;
    return strcasecmp(extension, MV_EXTENSION) == 0 || strcasecmp(extension, MZ_EXTENSION) == 0;
}

/* Whether a stem ends in a word, and what comes before that. */
static bool ends_in(struct slice stem, const char *word, struct slice *prefix)
{
    size_t size = strlen(word);
    *prefix = (struct slice){ stem.data, stem.size < size ? 0 : stem.size - size };
    return stem.size >= size && strncasecmp(stem.data + prefix->size, word, size) == 0;
}

bool global_of_path(const char *path, struct slice *prefix)
{
    struct file_name name = file_name_of(path);
    return ends_in(name.stem, "global", prefix) && name.digits.size == 0 &&
           has_save_extension(path);
}

bool slot_of_path(const char *path, int *slot)
{
    struct file_name name = file_name_of(path);
    struct slice prefix;
    bool is_padded = name.digits.size > 1 && name.digits.data[0] == '0';
    if (!has_save_extension(path) || !ends_in(name.stem, "file", &prefix) || is_padded ||
        !number_parse_id(name.digits, slot))
        return false;
    if (path + prefix.size == path_name(path))
        return true;
    /* Otherwise it may be a player's copy, such as old-file1. */
    char global[PATH_MAX];
    int size =
        snprintf(global, sizeof global, "%.*sglobal%s", (int)prefix.size, path, name.extension);
    return size < PATH_MAX && path_exists(global);
}

bool bugfables_slot_of_path(const char *path, int *slot)
{
    const char *name = path_name(path);
    return slice_starts(slice_of(name), "save") && name[4] && strcmp(name + 5, ".dat") == 0 &&
           number_parse_id(slice_between(name + 4, name + 5), slot);
}

const char *slot_behind(struct arena *arena, const char *path)
{
    int slot;
    const char *real;
    if (slot_of_path(path, &slot) || path_resolve(path, arena, &real, NULL) != RPG_OK)
        return path;
    return slot_of_path(real, &slot) ? real : path;
}

const char *slot_global_path(struct arena *arena, const char *path)
{
    struct file_name name = file_name_of(path);
    struct slice prefix;
    ends_in(name.stem, "file", &prefix);
    return arena_printf(arena, "%.*sglobal%s", (int)prefix.size, path, name.extension);
}
