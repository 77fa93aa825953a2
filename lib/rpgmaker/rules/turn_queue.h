/* Numbers for the conditional-turn queue, where the user gives none. */
#ifndef RPG_RPGMAKER_RULES_TURN_QUEUE_H
#define RPG_RPGMAKER_RULES_TURN_QUEUE_H

#include <rpgkit/turns.h>

/* From the maximum at no agility down to 1 at the best. */
int queue_priority(double agility, double best_agility, int maximum);

/* The unit's share of the maximum, so that turns are shared out roughly as agility is. */
int queue_speed(double agility, double total_agility, int maximum);

/* From 1 to the maximum. The state starts as the seed. */
int queue_roll(uint64_t *state, int maximum);

#endif
