#include "rpgmaker/db/layout.h"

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

static const char *const tables[] = {
    "Actors.json",   "Animations.json", "Armors.json",   "Classes.json", "CommonEvents.json",
    "Enemies.json",  "Items.json",      "MapInfos.json", "Skills.json",  "States.json",
    "Tilesets.json", "Troops.json",     "Weapons.json",
};

enum data_name data_name_of(const char *name)
{
    if (strcmp(name, SYSTEM_FILE) == 0)
        return DATA_NAME_SYSTEM;
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        if (strcmp(name, tables[i]) == 0)
            return DATA_NAME_TABLE;
    if (!slice_starts(slice_of(name), "Map"))
        return DATA_NAME_OTHER;
    const char *number = name + strlen("Map");
    size_t digits = strspn(number, "0123456789");
    return digits > 0 && strcmp(number + digits, ".json") == 0 ? DATA_NAME_MAP : DATA_NAME_OTHER;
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
