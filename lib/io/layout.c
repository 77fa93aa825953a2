#include "io/layout.h"

#include <strings.h>

#include "io/data_names.h"
#include "io/file.h"
#include "io/unpack.h"

enum { FOLDERS_ABOVE = 3 };

#define WITH_WWW(folder) folder, folder "www/"

const char *const layout_roots[] = {
    WITH_WWW(""),
    "assets/www/",
    WITH_WWW("package.nw/"),
    WITH_WWW("resources/app/"),
    WITH_WWW("Contents/Resources/app.nw/"),
    WITH_WWW("Contents/Resources/app/"),
    NULL,
};

static const char *const packages[] = {
    "package.nw",
    "resources/app.asar",
    "Contents/Resources/app.nw",
    "Contents/Resources/app.asar",
};

/* A failed allocation sticks in the arena. */
struct search {
    struct arena *arena;
    const char *found;
    const char *unreadable; /* The first file that may hide the game, for the message. */
};

rpg_status fail_no_game(rpg_error *err)
{
    return fail(err, RPG_ERR_NOT_FOUND,
                "there is no RPG Maker MV or MZ data in it (System.json, Actors.json and so on)");
}

static bool has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static const char *data_folder(struct search *search, const char *folder, const char *root)
{
    return path_join(search->arena, folder, arena_printf(search->arena, "%sdata", root));
}

static void try_system(struct search *search, const char *data)
{
    const char *system = path_join(search->arena, data, SYSTEM_FILE);
    if (system && path_exists(system))
        search->found = data;
}

static rpg_status try_any_table(struct search *search, const char *data, rpg_error *err)
{
    const char **names = NULL;
    size_t count = 0;
    if (data && path_is_folder(data))
        TRY(folder_list(data, search->arena, &names, &count, err));
    for (size_t i = 0; i < count; i++) {
        if (data_name_of(names[i]) != DATA_NAME_OTHER)
            search->found = data;
        else if (slice_starts(slice_of(names[i]), "System.") && !search->unreadable)
            search->unreadable = path_join(search->arena, data, names[i]);
    }
    return RPG_OK;
}

static void try_archive(struct search *search, const char *path)
{
    if (!path || !path_is_file(path))
        return;
    struct unpacker unpacker;
    struct unpacked member = { .name = "" };
    rpg_status status = unpack_open(&unpacker, path, NULL);
    while (status == RPG_OK && member.name && strcmp(path_name(member.name), SYSTEM_FILE) != 0)
        status = unpack_next(&unpacker, &member, NULL);
    unpack_close(&unpacker);
    search->arena->failed |= status == RPG_ERR_NOMEM;
    if (status == RPG_OK && member.name)
        search->found = path;
    else if (!search->unreadable)
        search->unreadable = path;
}

static void try_roots(struct search *search, const char *folder)
{
    for (size_t i = 0; layout_roots[i] && !search->found; i++)
        try_system(search, data_folder(search, folder, layout_roots[i]));
}

static void try_packages(struct search *search, const char *folder)
{
    for (size_t i = 0; i < COUNT_OF(packages) && !search->found; i++)
        try_archive(search, path_join(search->arena, folder, packages[i]));
}

/* NW.js lets the package be appended to the program, which may have any name. */
static void try_programs(struct search *search, const char *folder)
{
    const char **names = NULL;
    size_t count = 0;
    if (!search->found && folder_list(folder, search->arena, &names, &count, NULL) == RPG_ERR_NOMEM)
        search->arena->failed = true;
    for (size_t i = 0; i < count && !search->found; i++) {
        if (has_extension(names[i], ".exe")) {
            try_archive(search, path_join(search->arena, folder, names[i]));
        } else if (has_extension(names[i], ".app")) {
            try_roots(search, path_join(search->arena, folder, names[i]));
            try_packages(search, path_join(search->arena, folder, names[i]));
        }
    }
}

rpg_status layout_find(const char *folder, struct arena *arena, const char **out, rpg_error *err)
{
    struct search search = { .arena = arena };
    struct slice trimmed = slice_of(folder);
    while (trimmed.size > 1 && trimmed.data[trimmed.size - 1] == '/')
        trimmed.size--;
    const char *itself = arena_text(arena, trimmed);
    /* System.json decides first, so that a stray table in a game's root does not hide data/. */
    try_system(&search, itself);
    try_roots(&search, folder);
    if (!search.found)
        TRY(try_any_table(&search, itself, err));
    for (size_t i = 0; layout_roots[i] && !search.found; i++)
        TRY(try_any_table(&search, data_folder(&search, folder, layout_roots[i]), err));
    try_packages(&search, folder);
    try_programs(&search, folder);
    TRY(arena_status(arena, err));
    *out = search.found;
    if (search.found)
        return RPG_OK;
    if (!search.unreadable)
        return fail_no_game(err);
    return fail(err, RPG_ERR_NOT_FOUND,
                "there is no RPG Maker MV or MZ data in it that can be read; %s may be encrypted, "
                "packed in another way, damaged or from another engine",
                search.unreadable);
}

static bool holds_nwjs(struct search *search, const char *folder)
{
    static const char *const parts[] = { "nw.dll", "nw.pak" };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const char *path = path_join(search->arena, folder, parts[i]);
        if (path && path_exists(path))
            return true;
    }
    return false;
}

rpg_status layout_find_above(const char *folder, struct arena *arena, const char **out,
                             rpg_error *err)
{
    struct search search = { .arena = arena };
    for (int above = 0; folder && !search.found && above <= FOLDERS_ABOVE; above++) {
        try_roots(&search, folder);
        try_packages(&search, folder);
        /* Elsewhere, as among downloads, a program may well be another game. */
        if (holds_nwjs(&search, folder))
            try_programs(&search, folder);
        folder = path_join(arena, folder, "..");
    }
    TRY(arena_status(arena, err));
    *out = search.found;
    return search.found ? RPG_OK : fail(err, RPG_ERR_NOT_FOUND, "there is no data folder near it");
}

const char *layout_root_of(struct arena *arena, const char *data)
{
    const char *name = path_name(data);
    bool is_named = strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
    const char *beside_link = path_folder(arena, data);
    const char *scripts = path_join(arena, beside_link, "js");
    if (!scripts)
        return NULL;
    return is_named && path_is_folder(scripts) ? beside_link : path_join(arena, data, "..");
}
