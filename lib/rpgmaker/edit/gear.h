/* The equipment menu's rules, with their refusals in words. */
#ifndef RPG_RPGMAKER_EDIT_GEAR_H
#define RPG_RPGMAKER_EDIT_GEAR_H

#include "rpgmaker/save/model.h"

/* NULL if the actor can put this gear in this slot, or, with NULL gear, empty it. The model owns
 * the text. */
const char *gear_objection(struct model *model, const struct actor *actor, size_t slot,
                           const struct record *gear);

struct gear_change {
    struct party *party; /* The model's own party and actor, or copies to try it on. */
    struct actor *actor;
    size_t slot;
    const struct record *gear; /* Which is in the bag. NULL empties the slot. */
    bool force;
};

/* Trades with the bag, or refuses. A refusal may leave the party and the actor half changed. */
rpg_status gear_change(struct model *model, struct gear_change change, rpg_error *err);

#endif
