/* Where in a save folder a file may be written. */
#ifndef RPG_RPGMAKER_SAVE_TARGET_H
#define RPG_RPGMAKER_SAVE_TARGET_H

#include "core/save.h"

/* The path at which the game reads a slot, beside an MV or MZ save. RPG_ERR_REFUSED if it would not
 * read the save there, or, unless forced, if the folder leaves the name in doubt. */
rpg_status slot_path_beside(rpg_save *save, int slot, bool force, const char **out, rpg_error *err);

/* RPG_ERR_REFUSED if path is a slot or a global file, and the save is another kind of file. */
rpg_status check_replaceable(rpg_save *save, const char *path, rpg_error *err);

#endif
