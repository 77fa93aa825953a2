#include "schema/tables.h"

#include <string.h>

#include "base/error.h"

const struct table_info table_infos[TABLE_COUNT] = {
    [RPG_ACTORS] = { "actor", "actors", NULL },
    [RPG_CLASSES] = { "class", "classes", NULL },
    [RPG_SKILLS] = { "skill", "skills", NULL },
    [RPG_ITEMS] = { "item", "items", NULL },
    [RPG_WEAPONS] = { "weapon", "weapons", NULL },
    [RPG_ARMORS] = { "armor", "armors", NULL },
    [RPG_ENEMIES] = { "enemy", "enemies", NULL },
    [RPG_TROOPS] = { "troop", "troops", NULL },
    [RPG_STATES] = { "state", "states", NULL },
    [RPG_ANIMATIONS] = { "animation", "animations", NULL },
    [RPG_TILESETS] = { "tileset", "tilesets", NULL },
    [RPG_COMMON_EVENTS] = { "common event", "common events", NULL },
    [RPG_MAPS] = { "map", "maps", NULL },
    [RPG_SWITCHES] = { "switch", "switches", "switches" },
    [RPG_VARIABLES] = { "variable", "variables", "variables" },
    [RPG_ELEMENTS] = { "element", "elements", "elements" },
    [RPG_SKILL_TYPES] = { "skill type", "skill types", "skillTypes" },
    [RPG_WEAPON_TYPES] = { "weapon type", "weapon types", "weaponTypes" },
    [RPG_ARMOR_TYPES] = { "armor type", "armor types", "armorTypes" },
    [RPG_EQUIP_TYPES] = { "equipment type", "equipment types", "equipTypes" },
};

const char *rpg_table_noun(rpg_table table)
{
    return (unsigned)table < TABLE_COUNT ? table_infos[table].noun : "record";
}

/* "Common-Event", "common_event" and "CommonEvent" all name "common event". */
static bool word_names(const char *word, const char *noun)
{
    for (;; word++, noun++) {
        word += strspn(word, " -_");
        noun += strspn(noun, " ");
        if (*word == '\0' || *noun == '\0' || (*word | 0x20) != *noun)
            return *word == *noun;
    }
}

rpg_status rpg_table_parse(const char *word, rpg_table *out, rpg_error *err)
{
    for (int table = 0; table < TABLE_COUNT; table++) {
        const struct table_info *info = &table_infos[table];
        if (word_names(word, info->noun) || word_names(word, info->plural)) {
            *out = (rpg_table)table;
            return RPG_OK;
        }
    }
    return fail(err, RPG_ERR_USAGE,
                "there is no table called \"%s\"; try actors, items, troops, maps or switches",
                word);
}
