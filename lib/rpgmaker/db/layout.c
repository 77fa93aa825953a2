#include "rpgmaker/db/layout.h"

#include "rpgmaker/db/tables.h"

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

enum data_name data_name_of(const char *name)
{
    const struct field *root = schema_root_by_name(&json_schema, name);
    if (!root)
        return DATA_NAME_OTHER;
    if (root == json_schema.system)
        return DATA_NAME_SYSTEM;
    return root == json_schema.map ? DATA_NAME_MAP : DATA_NAME_TABLE;
}

const struct layout rpgmaker_layout = {
    .engine = "RPG Maker MV or MZ",
    .examples = "System.json, Actors.json",
    .roots = roots,
    .packages = packages,
    .data_folder = "data",
    .script_folder = "js",
    .system_file = SYSTEM_FILE,
    .plugin_file = "plugins.js",
    .name_of = data_name_of,
};
