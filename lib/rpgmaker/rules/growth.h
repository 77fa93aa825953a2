/* Experience, levels and classes. Each change ends with a refresh. */
#ifndef RPG_RPGMAKER_RULES_GROWTH_H
#define RPG_RPGMAKER_RULES_GROWTH_H

#include "rpgmaker/rules/party.h"

int actor_max_level(const struct party *party, const struct actor *actor);

/* Whether the level is the one that the class's stock curve gives for the experience. */
bool actor_on_curve(const struct party *party, const struct actor *actor);

/* Game_Actor.changeExp. Steps to the level that the total gives, learning on the way up. */
void actor_change_exp(struct party *party, struct actor *actor, double exp);

/* Game_Actor.changeLevel. Holds the level between 1 and the actor's maximum. */
void actor_change_level(struct party *party, struct actor *actor, int level);

/* Game_Actor.changeClass. Keeps the experience. */
void actor_change_class(struct party *party, struct actor *actor, int class_id);

#endif
