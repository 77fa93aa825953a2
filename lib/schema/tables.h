/* The tables of a database: where each is kept, and what it is called. */
#pragma once

#include <rpgkit/game.h>
#include <stdbool.h>

enum { TABLE_FILE_COUNT = RPG_MAPS + 1, TABLE_COUNT = RPG_EQUIP_TYPES + 1 };

struct table_info {
    const char *noun;
    const char *plural;
    const char *system_key; /* For a list of names in System.json; otherwise NULL. */
};

extern const struct table_info table_infos[TABLE_COUNT];
