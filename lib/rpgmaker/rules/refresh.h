/* States, and the refresh that the engine runs after any change to an actor. */
#ifndef RPG_RPGMAKER_RULES_REFRESH_H
#define RPG_RPGMAKER_RULES_REFRESH_H

#include "rpgmaker/rules/party.h"

/* Game_Actor.refresh. Sends unfit gear to the bag, drops resisted states, clamps HP, MP and TP, and
 * matches the death state to HP. A rule that actor->before already broke is not enforced. */
void actor_refresh(struct party *party, struct actor *actor);

enum state_verdict {
    STATE_ADDABLE,
    STATE_UNKNOWN,
    STATE_ACTOR_DOWN,
    STATE_RESISTED,
    STATE_RESTRICTED, /* It ends when its bearer is restricted, as the actor is. */
};

/* Game_Battler.isStateAddable */
enum state_verdict state_judge(const struct catalog *catalog, const struct actor *actor, int state);

/* Game_Battler.addState. Does nothing unless the state is addable. */
void actor_add_state(struct party *party, struct actor *actor, int state);
void actor_remove_state(struct party *party, struct actor *actor, int state);

/* Game_BattlerBase.recoverAll, except that it never lowers HP or MP. */
void actor_recover(const struct catalog *catalog, struct actor *actor);

#endif
