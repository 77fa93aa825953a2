/* What the reports that search a whole game share. */
#pragma once

#include "base/doc.h"
#include "rpgmaker/db/uses.h"

/* Adds {"file", "pointer", "line", "column", "where"} to a list, and returns it for more. */
struct doc report_place(rpg_game *game, struct doc list, const struct use *use);

/* Adds "unreadable": the files that a search had to leave out. */
void report_unreadable(const struct uses *uses, struct doc root);
