/* What the reports that search a whole game share. */
#pragma once

#include "base/doc.h"
#include "rpgmaker/db/uses.h"

/* Adds "unreadable": the files that a search had to leave out. */
void report_unreadable(const struct uses *uses, struct doc root);
