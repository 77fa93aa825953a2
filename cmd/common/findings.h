/* Printing a checker's report, and the exit status that it calls for. */
#ifndef CMD_COMMON_FINDINGS_H
#define CMD_COMMON_FINDINGS_H

#include <rpgkit/doc.h>

#include "cli.h"

enum grade { GRADE_ERROR, GRADE_WARNING, GRADE_NOTE };

/* The argument of --fail-on. Exits on misuse. */
enum grade findings_parse_grade(const char *word);

/* A line a finding, then the summary. Paths start with the report's "folder", if it has one. */
void findings_print(const rpg_doc *report);

/* EXIT_FINDINGS if the report has anything of that grade or worse. */
enum exit_status findings_status(const rpg_doc *report, enum grade fail_on);

#endif
