/* --list-rules and --explain. */
#ifndef CMD_DBCHECK_RULES_H
#define CMD_DBCHECK_RULES_H

#include "common/cli.h"

/* Explains one rule, or lists them all if id is NULL. */
enum exit_status show_rules(const char *id, bool json);

#endif
