/* What each rule means. */
#include "rpgmaker/check/rules.h"

#include "rpgmaker/db/tables.h"

_Static_assert(RULE_MISSING_EQUIPMENT_TYPE - RULE_MISSING_ACTOR + 1 == TABLE_COUNT,
               "each table needs a rule");

const struct rule_info rpgmaker_rules[RULE_COUNT + 1] = {
#define RULE(name, ...) { __VA_ARGS__ },
#include "rpgmaker/check/rule_list.h"
#undef RULE
};
