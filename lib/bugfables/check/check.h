/* The parts of the check of a Bug Fables save. */
#pragma once

#include "bugfables/save/keys.h"
#include "core/check/save_checker.h"
#include "core/save.h"

enum rule {
#define RULE(name, ...) RULE_##name,
#include "bugfables/check/rule_list.h"
#undef RULE
    RULE_COUNT
};

extern const struct rule_info bugfables_rules[];

/* Reports what the game could not parse, and is true if it could parse everything. */
bool check_bugfables_lines(struct save_checker *checker);

/* A value as JSON, for a fix. Never NULL. */
const char *save_json(struct save_checker *checker, struct node *node);
