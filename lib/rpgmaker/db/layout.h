/* Where MV and MZ keep their files, as the editor, NW.js, Electron and Android lay them out. */
#ifndef RPG_RPGMAKER_DB_LAYOUT_H
#define RPG_RPGMAKER_DB_LAYOUT_H

#include "io/layout.h"

#define SYSTEM_FILE "System.json"

extern const struct layout rpgmaker_layout;

enum data_name data_name_of(const char *name);

#endif
