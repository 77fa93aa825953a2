/* The parts of the check of a Bug Fables save. */
#ifndef RPG_BUGFABLES_CHECK_CHECK_H
#define RPG_BUGFABLES_CHECK_CHECK_H

#include "core/check/save_checker.h"
#include "core/save.h"

enum rule {
    RULE_OUT_OF_RANGE,
    RULE_OVER_CAP,
    RULE_UNPARSABLE_FIELD,
    RULE_SHORT_LINE,
    RULE_COMMA_DECIMAL,
    RULE_SWAPPED_LINES,
    RULE_UNPLAYABLE_PARTY,
    RULE_MISALIGNED_PARTY,
    RULE_PARTY_FLAG,
    RULE_STAT_AGAINST_BONUSES,
    RULE_MP_AGAINST_MEDALS,
    RULE_BAD_UPGRADE,
    RULE_COUNT
};

extern const struct rule_info bugfables_rules[];

/* Reports what the game could not parse, and is true if it could parse everything. */
bool check_bugfables_lines(struct save_checker *checker);

/* A value as JSON, for a fix. Never NULL. */
const char *save_json(struct save_checker *checker, struct node *node);

#endif
