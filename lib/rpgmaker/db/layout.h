/* Where MV and MZ keep their files, as the editor, NW.js, Electron and Android lay them out. */
#pragma once

#include "io/layout.h"

#define SYSTEM_FILE "System.json"

extern const struct layout rpgmaker_layout;

enum data_name data_name_of(const char *name);
