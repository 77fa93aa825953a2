/* What the reports that search a whole game share. */
#pragma once

#include "base/doc.h"
#include "rpgmaker/db/uses.h"

/* Adds "folder", "unreadable", and under the key a list of {"file", "pointer", "line", "column",
 * "where"}, to each of which describe adds the rest. */
void report_places(rpg_game *game, const struct uses *uses, const char *key,
                   void (*describe)(struct doc entry, const struct use *use), struct doc root);

/* Adds "unreadable": the files that a search had to leave out. */
void report_unreadable(const struct uses *uses, struct doc root);
