/* What can be found wrong with a game or a save. */
#pragma once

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

/* Whether the game turns on a plugin that is not among these. */
bool enables_other_plugin(rpg_game *game, const char *const *names, size_t count);
bool is_one_of(struct slice name, const char *const *names, size_t count);
