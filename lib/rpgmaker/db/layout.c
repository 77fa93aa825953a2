#include "rpgmaker/db/layout.h"

#include <stdio.h>

#include "io/backup_tar.h"
#include "io/file.h"
#include "rpgmaker/db/tables.h"
#include "rpgmaker/engines/engine.h"

#define WITH_WWW(folder) folder, folder "www/"

static const char *const roots[] = {
    WITH_WWW(""),
    "assets/www/",
    WITH_WWW("package.nw/"),
    WITH_WWW("resources/app/"),
    WITH_WWW("Contents/Resources/app.nw/"),
    WITH_WWW("Contents/Resources/app/"),
    NULL,
};

static const char *const packages[] = {
    "package.nw", "resources/app.asar", "Contents/Resources/app.nw", "Contents/Resources/app.asar",
    NULL,
};

/* Every engine has MV's files, under its own extension. */
static enum data_name data_name_of(const char *name, const char *wanted)
{
    const char *extension = strrchr(name, '.');
    if (!extension || strcmp(extension, wanted) != 0)
        return DATA_NAME_OTHER;
    char as_json[FILENAME_MAX];
    snprintf(as_json, sizeof as_json, "%.*s.json", (int)(extension - name), name);
    const struct field *root = schema_root_by_name(&json_schema, as_json);
    if (!root)
        return DATA_NAME_OTHER;
    if (root == json_schema.system)
        return DATA_NAME_SYSTEM;
    return root == json_schema.map ? DATA_NAME_MAP : DATA_NAME_TABLE;
}

static enum data_name json_name_of(const char *name)
{
    return data_name_of(name, ".json");
}

static enum data_name vxace_name_of(const char *name)
{
    return data_name_of(name, ".rvdata2");
}

static enum data_name vx_name_of(const char *name)
{
    return data_name_of(name, ".rvdata");
}

static enum data_name xp_name_of(const char *name)
{
    return data_name_of(name, ".rxdata");
}

const struct layout rpgmaker_layout = {
    .engine = "RPG Maker MV or MZ",
    .examples = "System.json, Actors.json",
    .roots = roots,
    .packages = packages,
    .data_folder = "data",
    .script_folder = "js",
    .system_file = "System.json",
    .plugin_file = "plugins.js",
    .name_of = json_name_of,
};

#define RGSS_LAYOUT(name, extension, package, namer)                                               \
    {                                                                                              \
        .engine = "RPG Maker " name, .examples = "System" extension ", Actors" extension,          \
        .roots = (const char *const[]){ "", NULL },                                                \
        .packages = (const char *const[]){ "Game" package, NULL }, .package_extension = (package), \
        .data_folder = "Data", .system_file = "System" extension, .settings_file = "Game.ini",     \
        .ignores_folder_case = true, .name_of = (namer),                                           \
    }

const struct layout vxace_layout = RGSS_LAYOUT("VX Ace", ".rvdata2", ".rgss3a", vxace_name_of);
const struct layout vx_layout = RGSS_LAYOUT("VX", ".rvdata", ".rgss2a", vx_name_of);
const struct layout xp_layout = RGSS_LAYOUT("XP", ".rxdata", ".rgssad", xp_name_of);

const struct layout *const rpgmaker_layouts[] = { &rpgmaker_layout, &vxace_layout, &vx_layout,
                                                  &xp_layout, NULL };

/* NULL unless the save's extension tells. */
static const struct layout *layout_of_save(const char *path)
{
    for (size_t row = 0; row < ENGINE_COUNT; row++)
        if (path_has_extension(path, engines[row]->save_extension))
            return engines[row]->schema->layout;
    return NULL;
}

rpg_status locate_game(const char *save_path, char **out, rpg_error *err)
{
    struct arena arena = { 0 };
    const char *folder = path_is_folder(save_path) ? save_path : path_folder(&arena, save_path);
    /* A backup's game is looked for from where its save is. */
    const char *backups = folder ? strstr(folder, BACKUP_FOLDER "/") : NULL;
    if (backups && (backups == folder || backups[-1] == '/'))
        folder = backups == folder ? "." : arena_text(&arena, slice_between(folder, backups));
    const struct layout *own[] = { layout_of_save(save_path), NULL };
    struct found_game found;
    rpg_status status =
        layout_find_near(own[0] ? own : rpgmaker_layouts, folder, &arena, &found, err);
    *out = status == RPG_OK ? strdup(found.path) : NULL;
    arena_free(&arena);
    if (status == RPG_OK && !*out)
        return fail_memory(err);
    return error_at(err, status, save_path);
}
