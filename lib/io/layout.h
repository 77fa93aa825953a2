/* Where a game keeps its files, as the editor, NW.js, Electron and Android lay them out. */
#ifndef RPG_IO_LAYOUT_H
#define RPG_IO_LAYOUT_H

#include "base/arena.h"

/* Where data/, js/ and save/ may be, from the top of a game: "", "www/" and so on. NULL ends it. */
extern const char *const layout_roots[];

/* The data folder of a game that the user named, or the archive that holds it. Any standard data
 * file makes a data folder, so that a broken game or a mod is found too. */
rpg_status layout_find(const char *folder, struct arena *arena, const char **out, rpg_error *err);

/* The same for the whole game that is nearest to a folder of saves. */
rpg_status layout_find_above(const char *folder, struct arena *arena, const char **out,
                             rpg_error *err);

/* The folder that holds js/ and img/, even if the data folder is a link. NULL without memory. */
const char *layout_root_of(struct arena *arena, const char *data);

rpg_status fail_no_game(rpg_error *err);

#endif
