#include "io/layout.h"

#include <strings.h>

#include "io/file.h"
#include "io/unpack.h"

enum { FOLDERS_ABOVE = 3 };

/* A failed allocation sticks in the arena. */
struct search {
    const struct layout *layout;
    struct arena *arena;
    const char *found;
    const char *unreadable; /* The first file that may hide the game, for the message. */
};

rpg_status fail_no_game(const struct layout *layout, rpg_error *err)
{
    return fail(err, RPG_ERR_NOT_FOUND, "there is no %s data in it (%s and so on)", layout->engine,
                layout->examples);
}

static bool has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static const char *data_folder(struct search *search, const char *folder, const char *root)
{
    return path_join(search->arena, folder,
                     arena_printf(search->arena, "%s%s", root, search->layout->data_folder));
}

static bool folder_has(struct search *search, const char *folder, const char *name)
{
    const char *path = path_join(search->arena, folder, name);
    return path && path_exists(path);
}

static void try_system(struct search *search, const char *data)
{
    if (folder_has(search, data, search->layout->system_file))
        search->found = data;
}

static rpg_status try_any_table(struct search *search, const char *data, rpg_error *err)
{
    const char **names = NULL;
    size_t count = 0;
    /* The system file with another extension may be encrypted. */
    const char *system = search->layout->system_file;
    size_t stem = strcspn(system, ".") + 1;
    if (data && path_is_folder(data))
        TRY(folder_list(data, search->arena, &names, &count, err));
    for (size_t i = 0; i < count; i++) {
        if (search->layout->name_of(names[i]) != DATA_NAME_OTHER)
            search->found = data;
        else if (strncmp(names[i], system, stem) == 0 && !search->unreadable)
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
    while (status == RPG_OK && member.name &&
           strcmp(path_name(member.name), search->layout->system_file) != 0)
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
    for (const char *const *root = search->layout->roots; *root && !search->found; root++)
        try_system(search, data_folder(search, folder, *root));
}

static void try_packages(struct search *search, const char *folder)
{
    for (const char *const *name = search->layout->packages; *name && !search->found; name++)
        try_archive(search, path_join(search->arena, folder, *name));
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

rpg_status layout_find(const struct layout *layout, const char *folder, struct arena *arena,
                       const char **out, rpg_error *err)
{
    struct search search = { .layout = layout, .arena = arena };
    const char *itself = arena_text(arena, without_final_slashes(slice_of(folder)));
    /* The system file decides first, so that a stray table in a game's root hides nothing. */
    try_system(&search, itself);
    try_roots(&search, folder);
    if (!search.found)
        TRY(try_any_table(&search, itself, err));
    for (size_t i = 0; layout->roots[i] && !search.found; i++)
        TRY(try_any_table(&search, data_folder(&search, folder, layout->roots[i]), err));
    try_packages(&search, folder);
    try_programs(&search, folder);
    TRY(arena_status(arena, err));
    *out = search.found;
    if (search.found)
        return RPG_OK;
    if (!search.unreadable)
        return fail_no_game(layout, err);
    return fail(err, RPG_ERR_NOT_FOUND,
                "there is no %s data in it that can be read; %s may be encrypted, "
                "packed in another way, damaged or from another engine",
                layout->engine, search.unreadable);
}

rpg_status layout_find_near(const struct layout *layout, const char *folder, struct arena *arena,
                            const char **out, rpg_error *err)
{
    struct search search = { .layout = layout, .arena = arena };
    for (int above = 0; folder && !search.found && above <= FOLDERS_ABOVE; above++) {
        try_roots(&search, folder);
        try_packages(&search, folder);
        /* Only beside NW.js: in a folder of downloads, a program may be another game. */
        if (folder_has(&search, folder, "nw.dll") || folder_has(&search, folder, "nw.pak"))
            try_programs(&search, folder);
        folder = path_join(arena, folder, "..");
    }
    TRY(arena_status(arena, err));
    *out = search.found;
    return search.found ? RPG_OK : fail(err, RPG_ERR_NOT_FOUND, "there is no data folder near it");
}

const char *layout_root_of(const struct layout *layout, struct arena *arena, const char *data)
{
    const char *name = path_name(data);
    bool is_named = strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
    const char *beside_link = path_folder(arena, data);
    const char *scripts = path_join(arena, beside_link, layout->script_folder);
    if (!scripts)
        return NULL;
    return is_named && path_is_folder(scripts) ? beside_link : path_join(arena, data, "..");
}
