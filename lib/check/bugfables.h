/* The parts of the check of a Bug Fables save. */
#ifndef RPG_CHECK_BUGFABLES_H
#define RPG_CHECK_BUGFABLES_H

#include "check/save_checker.h"

void check_bugfables(struct save_checker *checker);

/* Reports what the game could not parse, and is true if it could parse everything. */
bool check_bugfables_lines(struct save_checker *checker);

/* A value as JSON, for a fix. Never NULL. */
const char *save_json(struct save_checker *checker, struct node *node);

#endif
