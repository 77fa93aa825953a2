/* Why the equipment menu would not do something, in words. */
#ifndef RPG_EDIT_GEAR_H
#define RPG_EDIT_GEAR_H

#include "save/model.h"

/* NULL if the actor can put this gear in this slot, or, with NULL gear, empty it. The model owns
 * the text. */
const char *gear_objection(struct model *model, const struct actor *actor, size_t slot,
                           const struct record *gear);

#endif
