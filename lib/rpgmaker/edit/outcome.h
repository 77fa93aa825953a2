/* What must hold after any verb, whichever way it came about. */
#ifndef RPG_RPGMAKER_EDIT_OUTCOME_H
#define RPG_RPGMAKER_EDIT_OUTCOME_H

#include "core/edit/verb.h"

/* Turns gains of independent items into copies, and refuses a bag over its caps or a party that
 * has just been wiped out. */
rpg_status edit_conclude(struct edit *edit);

/* Refuses if the save's file cannot hold it, or it has an error that it did not have
 * at a mark of its journal. */
rpg_status edit_check_loadable(rpg_save *save, size_t mark, rpg_error *err);

struct quantity edit_purse(const struct edit *edit);

/* What the bag holds of a record, as an AMOUNT sees it: an original counts its copies too. */
struct quantity edit_stock(struct edit *edit, struct match goods);

/* Brings what edit_stock counts to a new value. */
rpg_status edit_set_stock(struct edit *edit, struct match goods, double count);

/* A flag for rpg_edit, for a caller that makes many edits and then calls edit_check_loadable once.
 */
#define EDIT_UNCHECKED (1U << 31)

#endif
