/* Where each engine keeps a game's files. */
#pragma once

#include "io/layout.h"

/* MV's and MZ's, as the editor, NW.js, Electron and Android lay them out. */
extern const struct layout rpgmaker_layout;
extern const struct layout vxace_layout;
extern const struct layout vx_layout;
extern const struct layout xp_layout;

/* All of them, and NULL. */
extern const struct layout *const rpgmaker_layouts[];

/* As rpg_game_locate. */
rpg_status locate_game(const char *save_path, char **out, rpg_error *err);
