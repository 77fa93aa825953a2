/* The walk over an RPG Maker game. */
#ifndef RPG_RPGMAKER_DB_WALK_H
#define RPG_RPGMAKER_DB_WALK_H

#include "rpgmaker/db/commands.h"
#include "rpgmaker/db/game.h"
#include "rpgmaker/db/script.h"
#include "schema/walk.h"

#endif
