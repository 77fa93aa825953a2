/* Changing equipment as the menu does: by trading with the bag. */
#ifndef RPG_RPGMAKER_RULES_EQUIP_H
#define RPG_RPGMAKER_RULES_EQUIP_H

#include "rpgmaker/rules/party.h"

/* Game_Actor.isEquipChangeOk. Whether the actor has this slot, and no trait locks or seals it. */
bool slot_is_open(const struct catalog *catalog, const struct actor *actor, size_t slot);

/* Game_Actor.changeEquip. Puts gear from the bag into a slot that the actor has, or empties it if
 * gear is NULL. The caller has checked that the bag holds it, and that it fits. */
void party_equip(struct party *party, struct actor *actor, size_t slot, const struct record *gear);

/* Game_Actor.optimizeEquipments. Fills each open slot with the wearable gear whose parameters add
 * up to the most. */
void party_optimize(struct party *party, struct actor *actor);

#endif
