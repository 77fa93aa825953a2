/* A tiny game of VX and one of XP, made from the JSON files beside this one. */
#pragma once

#include "save/fixture.h"

/* Writes the game of "vx" or "xp" into the scratch folder, and gives its save's path. */
const char *write_older(const char *format);
/* The same, and opens the save. */
rpg_save *open_older(const char *format);
