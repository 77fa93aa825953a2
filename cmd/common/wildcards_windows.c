/* Expanding * and ?, which cmd.exe and PowerShell leave to each program. No file's name can hold
 * them, so quotes make no difference. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <windows.h>

#include "print.h"
#include "saves.h"
#include "wide_windows.h"

#define WILDCARDS "*?"

struct paths {
    char **items;
    size_t count;
    size_t capacity;
};

/* Takes over the path. */
static void add_path(struct paths *paths, char *path)
{
    if (paths->count == paths->capacity) {
        paths->capacity = paths->capacity * 2 + 1;
        paths->items =
            (char **)cli_need(realloc((void *)paths->items, paths->capacity * sizeof path));
    }
    paths->items[paths->count++] = path;
}

static int32_t take_folded(const char **text)
{
    return utf8proc_toupper(take_character(text));
}

/* Windows' own matching also tries the short 8.3 names, so *1* would find FILE20~1.RPG. */
static bool matches(const char *pattern, const char *name)
{
    const char *after_star = NULL;
    const char *star_end = NULL; /* Where in the name that star stops, for now. */
    while (*name) {
        int32_t wanted = *pattern ? take_folded(&pattern) : 0;
        if (wanted == '*') {
            after_star = pattern;
            star_end = name;
        } else if (take_folded(&name) != wanted && wanted != '?') {
            if (!after_star)
                return false;
            take_character(&star_end);
            pattern = after_star;
            name = star_end;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

/* Adds each name in a folder that matches a pattern, with the folder before it and rest after. */
static void add_entries(struct paths *paths, const char *folder, const char *pattern,
                        const char *rest)
{
    char *everything = text_format("%s*", folder);
    wchar_t *wide = wide_path(everything);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    free(wide);
    free(everything);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        char *name = narrow_text(entry.cFileName);
        bool is_link = strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
        bool is_hidden = name[0] == '.' && pattern[0] != '.';
        if (!is_link && !is_hidden && matches(pattern, name))
            add_path(paths, text_format("%s%s%s", folder, name, rest));
        free(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

static void add_matches(struct paths *paths, const char *path)
{
    size_t plain = strcspn(path, WILDCARDS);
    if (!path[plain]) {
        if (file_exists(path))
            add_path(paths, cli_need(strdup(path)));
        return;
    }
    const char *rest = path + plain + strcspn(path + plain, "/");
    char *first_level = text_prefix(path, (size_t)(rest - path));
    const char *pattern = file_name(first_level);
    char *folder = text_prefix(path, (size_t)(pattern - first_level));
    struct paths entries = { 0 };
    add_entries(&entries, folder, pattern, rest);
    for (size_t i = 0; i < entries.count; i++) {
        /* Under Wine a name can hold a wildcard after all, and would match itself for ever. */
        if (strcspn(entries.items[i], WILDCARDS) >= strlen(entries.items[i]) - strlen(rest))
            add_matches(paths, entries.items[i]);
        free(entries.items[i]);
    }
    free((void *)entries.items);
    free(folder);
    free(first_level);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void expand(struct paths *paths, const char *pattern)
{
    size_t first = paths->count;
    add_matches(paths, pattern);
    if (paths->count == first) {
        cli_warn("%s: no file matches", pattern);
        exit(EXIT_TROUBLE);
    }
    qsort((void *)(paths->items + first), paths->count - first, sizeof pattern, compare_paths);
}

struct cli_operands file_operands(struct cli_operands files)
{
    if (files.count == 0)
        return files;
    struct paths paths = { 0 };
    for (size_t i = 0; i < files.count; i++) {
        char *path = portable_path(files.items[i]);
        if (strpbrk(path, WILDCARDS)) {
            expand(&paths, path);
            free(path);
        } else {
            add_path(&paths, path);
        }
    }
    return (struct cli_operands){ (const char *const *)paths.items, paths.count };
}
