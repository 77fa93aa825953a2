/* What Bug Fables works out from a save's bonuses, medals and flags. A sum is NaN if a field that
 * it needs cannot be read. */
#pragma once

#include "core/save.h"

enum { MEMBER_VI, MEMBER_KABBU, MEMBER_LEIF };
/* A medal's or a bonus's target is one of these, or a member. */
enum { TARGET_NOBODY = -2, TARGET_PARTY = -1 };
/* A bonus record's type. */
enum bugfables_stat { STAT_HP, STAT_ATTACK, STAT_DEFENCE, STAT_TP, STAT_MP };

enum {
    FLAG_LEIF_FIGHTS = 16,
    FLAG_LEIF_MET = 27,
    FLAG_RUIGEE = 613,
    FLAG_MOREFARM = 656,
    FLAG_MYSTERY = 681,
    FLAG_VERSION_1_1 = 694,
    FLAG_VERSION_1_2 = 715,
};
enum { FLAGVAR_CRYSTALS = 14, FLAGVAR_BANK = 26, FLAGVAR_TOKENS = 27 };
enum { MOST_BERRIES = 999, MOST_BANKED = 10000, MOST_TOKENS = 9999, LAST_RANK = 27 };

/* A record's whole number, or NaN. */
double bugfables_field(struct jsonex *ex, struct node *record, const char *key);
bool bugfables_flag(struct jsonex *ex, size_t id);

/* The sum of the bonus records that have just this target. */
double bugfables_bonus(struct jsonex *ex, enum bugfables_stat stat, int target);

/* A stat before medals: its starting value and its bonuses. TP and MP are TARGET_PARTY's. */
double bugfables_base(struct jsonex *ex, enum bugfables_stat stat, int member);

/* The cost that is known, else the last that was typed, else BUGFABLES_UNKNOWN_COST. */
int bugfables_cost_in(const rpg_save *save, int medal);

/* What a medal of this cost takes from free MP, which RUIGEE caps. */
int bugfables_charge(struct jsonex *ex, int cost);

struct medal_load {
    size_t equipped;
    size_t unknown; /* Those whose cost is not known. */
    double cost;    /* Of the others. */
};

struct medal_load bugfables_medal_load(struct jsonex *ex);

/* The experience needed to go from this rank to the next, if it was reached by playing. */
double bugfables_needed_exp(struct jsonex *ex, int rank);
