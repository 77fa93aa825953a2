/* What the reports that search a whole game share. */
#ifndef RPG_RPGMAKER_VIEW_DB_USES_H
#define RPG_RPGMAKER_VIEW_DB_USES_H

#include "base/doc.h"
#include "rpgmaker/db/uses.h"

/* Adds "unreadable": the files that a search had to leave out. */
void report_unreadable(const struct uses *uses, struct doc root);

#endif
