/* The event commands. */
#ifndef RPG_RPGMAKER_DB_COMMANDS_H
#define RPG_RPGMAKER_DB_COMMANDS_H

#include "schema/commands.h"

#endif
