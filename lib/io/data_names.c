#include "io/data_names.h"

#include "base/buffer.h"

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
