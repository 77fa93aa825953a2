/* What must hold after any verb, whichever way it came about. */
#ifndef RPG_RPGMAKER_EDIT_OUTCOME_H
#define RPG_RPGMAKER_EDIT_OUTCOME_H

#include "core/edit/script.h"
#include "rpgmaker/edit/edit.h"

/* Turns gains of independent items into copies, and refuses a bag over its caps or a party that
 * has just been wiped out. */
rpg_status edit_conclude(struct edit *edit);

struct quantity edit_purse(const struct edit *edit);

/* What the bag holds of a record, as an AMOUNT sees it: an original counts its copies too. */
struct quantity edit_stock(struct edit *edit, struct match goods);

/* Brings what edit_stock counts to a new value. */
rpg_status edit_set_stock(struct edit *edit, struct match goods, double count);

#endif
