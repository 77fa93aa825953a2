/* A save's report, for a person to read. */
#ifndef CMD_SAVEINFO_TEXT_H
#define CMD_SAVEINFO_TEXT_H

#include <rpgkit/report.h>

#include "common/print.h"

void print_summary(const rpg_doc *report);

/* One line that starts with yes or no, after the file's name if that is wanted. */
void print_answer(const rpg_doc *report, rpg_query query, bool with_file);

/* A report's playtime as hh:mm:ss. */
struct label playtime_label(const rpg_doc *report);

/* The map at a path of a report: its name, or else "map #id". */
struct label map_label(const rpg_doc *report, const char *path);

#endif
