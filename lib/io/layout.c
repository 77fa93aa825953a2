#include "io/layout.h"

#include <strings.h>

#include "io/file.h"
#include "io/unpack.h"

enum { FOLDERS_ABOVE = 3 };

/* A failed allocation sticks in the arena. */
struct search {
    const struct layout *const *layouts;
    const struct layout *layout; /* The one being tried, or that was found. */
    struct arena *arena;
    bool is_named;     /* The user named the folder. */
    rpg_status status; /* Of listing a data folder. */
    rpg_error *err;
    const char *found;
    const char *unreadable;         /* The first file that may hide the game, for the message. */
    const struct layout *suspected; /* Whose game that would be. */
};

rpg_status fail_no_game(const struct layout *const *layouts, rpg_error *err)
{
    struct buffer others = { 0 };
    for (size_t i = 1; layouts[i]; i++)
        buffer_printf(&others, ", nor %s", layouts[i]->system_file);
    rpg_status status =
        others.failed ? fail_memory(err)
                      : fail(err, RPG_ERR_NOT_FOUND, "there is no %s data in it (%s and so on)%s",
                             layouts[0]->engine, layouts[0]->examples, buffer_text(&others));
    buffer_free(&others);
    return status;
}

static struct paths names_in(struct search *search, const char *folder)
{
    struct paths names = { 0 };
    if (folder_list(folder, search->arena, &names.items, &names.count, NULL) == RPG_ERR_NOMEM)
        search->arena->failed = true;
    return names;
}

static const char *data_folder(struct search *search, const char *folder, const char *root)
{
    const char *name = search->layout->data_folder;
    const char *top = *root ? path_join(search->arena, folder, root) : folder;
    const char *path =
        path_join(search->arena, folder, arena_printf(search->arena, "%s%s", root, name));
    if (!search->layout->ignores_folder_case || !path || !top || path_exists(path))
        return path;
    struct paths names = names_in(search, top);
    for (size_t i = 0; i < names.count; i++)
        if (strcasecmp(names.items[i], name) == 0)
            return path_join(search->arena, top, names.items[i]);
    return path;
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

static void note_unreadable(struct search *search, const char *path)
{
    if (search->unreadable)
        return;
    search->unreadable = path;
    search->suspected = search->layout;
}

static void try_any_table(struct search *search, const char *data)
{
    const char **names = NULL;
    size_t count = 0;
    /* The system file with another extension may be encrypted. */
    const char *system = search->layout->system_file;
    size_t stem = strcspn(system, ".") + 1;
    if (data && search->status == RPG_OK && path_is_folder(data))
        search->status = folder_list(data, search->arena, &names, &count, search->err);
    for (size_t i = 0; i < count; i++) {
        if (search->layout->name_of(names[i]) != DATA_NAME_OTHER)
            search->found = data;
        else if (strncmp(names[i], system, stem) == 0)
            note_unreadable(search, path_join(search->arena, data, names[i]));
    }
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
    else
        note_unreadable(search, path);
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
    struct paths names = names_in(search, folder);
    for (size_t i = 0; i < names.count && !search->found; i++) {
        const char *name = names.items[i];
        if (path_has_extension(name, ".exe")) {
            try_archive(search, path_join(search->arena, folder, name));
        } else if (path_has_extension(name, ".app")) {
            try_roots(search, path_join(search->arena, folder, name));
            try_packages(search, path_join(search->arena, folder, name));
        }
    }
}

static const char *settings_file_of(const struct layout *layout, struct arena *arena,
                                    const char *package)
{
    const char *name = path_name(package);
    const char *dot = strrchr(name, '.');
    return arena_printf(arena, "%.*s%s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name,
                        strrchr(layout->settings_file, '.'));
}

/* A renamed program has its package and its settings file renamed with it. */
static void try_renamed_packages(struct search *search, const char *folder)
{
    const struct layout *layout = search->layout;
    struct paths names = names_in(search, folder);
    for (size_t i = 0; i < names.count && !search->found; i++) {
        const char *name = names.items[i];
        if (path_has_extension(name, layout->package_extension) &&
            folder_has(search, folder, settings_file_of(layout, search->arena, name)))
            try_archive(search, path_join(search->arena, folder, name));
    }
}

/* The steps of a search. Each is tried with every layout before the next. */

static void find_system(struct search *search, const char *folder)
{
    try_system(search, folder);
    try_roots(search, folder);
}

/* Loose data files beside such a package are strays: the game does not read them. */
static void find_partial_package(struct search *search, const char *folder)
{
    if (!search->layout->package_extension)
        return;
    try_packages(search, folder);
    if (!search->found)
        try_renamed_packages(search, folder);
}

static void find_any_table(struct search *search, const char *folder)
{
    try_any_table(search, folder);
    for (const char *const *root = search->layout->roots; *root && !search->found; root++)
        try_any_table(search, data_folder(search, folder, *root));
}

static void find_whole_package(struct search *search, const char *folder)
{
    if (search->layout->package_extension)
        return;
    try_packages(search, folder);
    /* In a folder of downloads, a program that is not beside NW.js may be another game. */
    if (!search->found && (search->is_named || folder_has(search, folder, "nw.dll") ||
                           folder_has(search, folder, "nw.pak")))
        try_programs(search, folder);
}

static void run_step(struct search *search, void (*step)(struct search *, const char *),
                     const char *folder)
{
    for (size_t i = 0; search->layouts[i] && !search->found && search->status == RPG_OK; i++) {
        search->layout = search->layouts[i];
        step(search, folder);
    }
}

rpg_status layout_find(const struct layout *const *layouts, const char *folder, struct arena *arena,
                       struct found_game *out, rpg_error *err)
{
    struct search search = { .layouts = layouts, .arena = arena, .is_named = true, .err = err };
    folder = arena_text(arena, without_final_slashes(slice_of(folder)));
    TRY(arena_status(arena, err));
    /* The system file decides first, so that a stray table in a game's root hides nothing. */
    run_step(&search, find_system, folder);
    run_step(&search, find_partial_package, folder);
    run_step(&search, find_any_table, folder);
    run_step(&search, find_whole_package, folder);
    TRY(search.status);
    TRY(arena_status(arena, err));
    *out = (struct found_game){ search.layout, search.found };
    if (search.found)
        return RPG_OK;
    if (!search.unreadable)
        return fail_no_game(layouts, err);
    return fail(err, RPG_ERR_NOT_FOUND,
                "there is no %s data in it that can be read; %s may be encrypted, "
                "packed in another way, damaged or from another engine",
                search.suspected->engine, search.unreadable);
}

rpg_status layout_find_near(const struct layout *const *layouts, const char *folder,
                            struct arena *arena, struct found_game *out, rpg_error *err)
{
    struct search search = { .layouts = layouts, .arena = arena };
    for (int above = 0; folder && !search.found && above <= FOLDERS_ABOVE; above++) {
        run_step(&search, try_roots, folder);
        run_step(&search, find_partial_package, folder);
        run_step(&search, find_whole_package, folder);
        folder = path_join(arena, folder, "..");
    }
    TRY(arena_status(arena, err));
    *out = (struct found_game){ search.layout, search.found };
    return search.found ? RPG_OK : fail(err, RPG_ERR_NOT_FOUND, "there is no data folder near it");
}

const char *layout_root_of(const struct layout *layout, struct arena *arena, const char *data)
{
    const char *name = path_name(data);
    bool is_named = strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
    const char *beside_link = path_folder(arena, data);
    const char *sign = path_join(
        arena, beside_link, layout->script_folder ? layout->script_folder : layout->settings_file);
    if (!sign)
        return NULL;
    return is_named && path_exists(sign) ? beside_link : path_join(arena, data, "..");
}
