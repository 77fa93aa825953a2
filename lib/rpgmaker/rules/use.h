/* Using an item from the menu. */
#ifndef RPG_RPGMAKER_RULES_USE_H
#define RPG_RPGMAKER_RULES_USE_H

#include "rpgmaker/rules/party.h"

/* NULL if the menu lets the party choose this item; otherwise why not, to follow its name. */
const char *item_menu_objection(const struct party *party, const struct record *item);

/* Whether the menu asks for one member to use it on. */
bool item_needs_target(const struct party *party, const struct record *item);

/* Applies an item to which the menu has no objection, without spending it. Returns NULL, or why the
 * outcome is nothing or cannot be known, to follow its name; the party is then half changed. */
const char *item_apply(struct party *party, const struct record *item, struct actor *target);

#endif
