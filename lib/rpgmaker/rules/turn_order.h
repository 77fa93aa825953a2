/* The engine's order of action: by rolled speed in rounds, or by gauge in time-progress battles. */
#pragma once

#include <rpgkit/turns.h>

#include "base/arena.h"

/* The speeds lowest, lowest + 1 and so on, each as likely as the next. */
struct speed_range {
    double lowest;
    double rolls;
};

/* The bonus is the skill's speed and the battler's attack speed. */
struct speed_range speed_range_of(double agility, double bonus);

/* The chance that battler a acts before battler b. Ranges are in the engine's order, party first,
 * and a tie goes to the earlier one. */
double chance_before(const struct speed_range *ranges, size_t a, size_t b);

struct likely_order {
    size_t *places; /* Into the ranges, first to act first. NULL when out of memory. */
    double chance;  /* Of exactly this order; NaN if the ranges are too wide to work it out. */
    bool proven;    /* The search ended within its budget, so no order is more likely. */
};

struct likely_order most_likely_order(struct arena *arena, const struct speed_range *ranges,
                                      size_t count);

/* A time-progress gauge, in frames. */
struct gauge {
    double fill; /* From empty to full. */
    double cast; /* From full to the action. */
    double next; /* When it is next full. */
};

struct gauge_rules {
    double base_agility; /* The party's best, before rates and buffs. */
    bool active;         /* Time runs on during input, and gauges fill more slowly. */
};

/* The gauge starts at the mean of the engine's roll, or empty for a restricted battler. */
struct gauge gauge_start(struct gauge_rules rules, double agility, double skill_speed,
                         bool restricted);

/* The place of the gauge that fills next, and its frame. That gauge then casts and starts again. */
size_t gauge_take_turn(struct gauge *gauges, size_t count, double *frame);

/* Numbers for the conditional-turn queue, where the user gives none. */

/* From the maximum at no agility down to 1 at the best. */
int queue_priority(double agility, double best_agility, int maximum);

/* The unit's share of the maximum, so that turns are shared out roughly as agility is. */
int queue_speed(double agility, double total_agility, int maximum);

/* From 1 to the maximum. The state starts as the seed. */
int queue_roll(uint64_t *state, int maximum);
