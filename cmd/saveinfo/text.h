/* A save's report, for a person to read. */
#ifndef CMD_SAVEINFO_TEXT_H
#define CMD_SAVEINFO_TEXT_H

#include <rpgkit/doc.h>

void print_summary(const rpg_doc *report);

#endif
