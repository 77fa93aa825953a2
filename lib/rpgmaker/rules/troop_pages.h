/* Which of a troop's battle event pages run, and when. */
#ifndef RPG_RPGMAKER_RULES_TROOP_PAGES_H
#define RPG_RPGMAKER_RULES_TROOP_PAGES_H

#include "rpgmaker/rules/troop.h"

/* How things stand with what one page tests. An HP rate is NaN if there is no such battler. */
struct page_subjects {
    double enemy_percent;
    double actor_percent;
    bool switch_is_on;
};

struct battle_moment {
    int turn;
    bool turn_end;
    const struct page_subjects *subjects; /* For each page. */
};

enum page_state {
    PAGE_UNMET,
    PAGE_SPENT,   /* Its conditions hold, but it has run within its span. */
    PAGE_RUNS,    /* The first that can. */
    PAGE_FOLLOWS, /* It runs next, unless an earlier page changes what it tests. */
    PAGE_BLOCKED, /* An earlier page runs again and again for as long as its conditions hold. */
};

/* The turn test alone. */
bool page_fits_turn(const struct troop_page *page, int turn);

/* Sets a flag in spent for each page that ran before a moment and cannot run again yet, if the
 * subjects were the same throughout. */
void pages_replay(const struct troop *troop, const struct battle_moment *until, bool *spent);

/* Fills in a state for each page. */
void pages_judge(const struct troop *troop, const struct battle_moment *moment, const bool *spent,
                 enum page_state *states);

#endif
