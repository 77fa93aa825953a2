/* What the commands that take edits share. */
#ifndef CMD_COMMON_EDITING_H
#define CMD_COMMON_EDITING_H

#include <rpgkit/doc.h>

#include "cli.h"

/* The lines of each file, and then those that were typed, which it takes. Free it
 * with free(). Exits on failure. */
char *script_gather(const struct cli_list *paths, char *typed);

/* A line of --help for {"verb", "arguments", "help"}. */
void print_verb(const rpg_doc *verb);

void print_backups(const rpg_doc *backups);

#endif
