/* The engine's methods that change a member of the party. Any of them may move gear to the bag. */
#pragma once

#include "rpgmaker/rules/gear.h"
#include "rpgmaker/rules/party.h"

/* Game_Actor.refresh. Sends unfit gear to the bag, drops resisted states, clamps HP, MP and TP, and
 * matches the death state to HP. A rule that actor->before already broke is not enforced. */
void actor_refresh(struct party *party, struct actor *actor);

/* Game_Battler.isStateAddable. NULL if it is; otherwise why not, in words that go between the
 * actor's name and the state's. */
const char *state_objection(const struct catalog *catalog, const struct actor *actor, int state);

/* Game_Battler.addState. Does nothing unless the state is addable. */
void actor_add_state(struct party *party, struct actor *actor, int state);
void actor_remove_state(struct party *party, struct actor *actor, int state);

/* Game_BattlerBase.recoverAll, except that it never lowers HP or MP. */
void actor_recover(const struct catalog *catalog, struct actor *actor);

int actor_max_level(const struct party *party, const struct actor *actor);

/* Whether the level is the one that the class's stock curve gives for the experience. */
bool actor_on_curve(const struct party *party, const struct actor *actor);

/* Game_Actor.changeExp. Steps to the level that the total gives, learning on the way up. */
void actor_change_exp(struct party *party, struct actor *actor, double exp);

/* Game_Actor.changeLevel. Holds the level between 1 and the actor's maximum. */
void actor_change_level(struct party *party, struct actor *actor, int level);

/* Game_Actor.changeClass. Keeps the experience. */
void actor_change_class(struct party *party, struct actor *actor, int class_id);

/* Game_Actor.isEquipChangeOk. Whether the actor has this slot, and no trait locks or seals it. */
bool slot_is_open(const struct catalog *catalog, const struct actor *actor, size_t slot);

/* Game_Actor.changeEquip. Puts gear from the bag into a slot that the actor has, or empties it if
 * gear is NULL. The caller has checked that the bag holds it, and that it fits. */
void party_equip(struct party *party, struct actor *actor, size_t slot, const struct record *gear);

/* Game_Actor.optimizeEquipments. Fills each open slot with the wearable gear whose parameters add
 * up to the most. */
void party_optimize(struct party *party, struct actor *actor);

/* NULL if the menu lets the party choose this item; otherwise why not, to follow its name. */
const char *item_menu_objection(const struct party *party, const struct record *item);

/* Whether the menu asks for one member to use it on. */
bool item_needs_target(const struct party *party, const struct record *item);

/* Applies an item to which the menu has no objection, without spending it. Returns NULL, or why the
 * outcome is nothing or cannot be known, to follow its name; the party is then half changed. */
const char *item_apply(struct party *party, const struct record *item, struct actor *target);
