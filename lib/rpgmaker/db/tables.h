/* The tables of a database: where each is kept, and what it is called. */
#ifndef RPG_RPGMAKER_DB_TABLES_H
#define RPG_RPGMAKER_DB_TABLES_H

#include <rpgkit/game.h>
#include <stdbool.h>

#include "io/data_names.h"

enum { TABLE_FILE_COUNT = RPG_MAPS + 1, TABLE_COUNT = RPG_EQUIP_TYPES + 1 };

struct table_info {
    const char *noun;
    const char *plural;
    const char *file;
    const char *system_key; /* For a list of names in System.json; otherwise NULL. */
};

extern const struct table_info table_infos[TABLE_COUNT];

struct map_file {
    char name[24];
};

/* "Map007.json". The result lasts until the end of the statement. */
struct map_file map_file_of(int id);

/* Whether a name is exactly the one under which the engine loads some map, and that map's id. */
bool map_file_id(const char *name, int *id);

#endif
