/* A save's report, for a person to read. */
#pragma once

#include <rpgkit/report.h>

#include "common/print.h"

void print_summary(const rpg_doc *report);

/* One line that starts with yes or no, after the file's name if that is wanted. */
void print_answer(const rpg_doc *report, rpg_query query, bool with_file);
