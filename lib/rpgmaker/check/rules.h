/* What can be found wrong with a game or a save. */
#ifndef RPG_RPGMAKER_CHECK_RULES_H
#define RPG_RPGMAKER_CHECK_RULES_H

#include <rpgkit/game.h>

#include "core/check/findings.h"

enum rule {
#define RULE(name, ...) RULE_##name,
#include "rpgmaker/check/rule_list.h"
#undef RULE
    RULE_COUNT
};

extern const struct rule_info rpgmaker_rules[];

/* The rule for a dangling reference into a table. */
static inline enum rule missing_rule(rpg_table table)
{
    return (enum rule)(RULE_MISSING_ACTOR + (int)table);
}

#endif
