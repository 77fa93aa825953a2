/* Printing a checker's report, and the exit status that it calls for. */
#pragma once

#include <rpgkit/findings.h>

#include "cli.h"

enum format { FORMAT_TEXT, FORMAT_JSON, FORMAT_SARIF, FORMAT_GITHUB };

struct presentation {
    const char *tool;
    enum format format;
    bool fold;     /* In text, show only the first few findings of a kind. */
    bool remedies; /* In text, say once a rule how to mend it. */
};

/* The argument of --fail-on. Exits on misuse. */
rpg_severity findings_parse_severity(const char *word);

/* The argument of --format, or NULL, and whether --json was given. Exits on misuse. */
enum format findings_parse_format(const char *word, bool json);

/* Exits when out of memory. */
void findings_print(const rpg_doc *report, const struct presentation *how);

/* EXIT_FINDINGS if the report has anything of that severity or worse. */
enum exit_status findings_status(const rpg_doc *report, rpg_severity fail_on);
