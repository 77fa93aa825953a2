/* What each rule means. */
#include "bugfables/check/check.h"

const struct rule_info bugfables_rules[RULE_COUNT + 1] = {
#define RULE(name, ...) { __VA_ARGS__ },
#include "bugfables/check/rule_list.h"
#undef RULE
};
