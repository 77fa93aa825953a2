#include "bugfables/save/stats.h"

#include "base/number.h"
#include "bugfables/rules/names.h"
#include "bugfables/save/values.h"

double bugfables_field(struct jsonex *ex, struct node *record, const char *key)
{
    return bugfables_int(ex_get(ex, record, key));
}

bool bugfables_flag(struct jsonex *ex, size_t id)
{
    return bugfables_is_true(ex_at(ex, ex_find(ex, AT_FLAGS), id));
}

static double starting_value(struct jsonex *ex, enum bugfables_stat stat, int member)
{
    switch (stat) {
    case STAT_HP:
        return member == MEMBER_KABBU ? 9 : 7;
    case STAT_ATTACK:
        return 2;
    case STAT_TP:
        return 10;
    case STAT_MP:
        return bugfables_flag(ex, FLAG_RUIGEE) ? 4 : 5;
    default:
        return 0;
    }
}

/* With shared, the party's bonuses count for a member too, and every member's for the party. */
static double sum_bonuses(struct jsonex *ex, enum bugfables_stat stat, int whose, bool shared)
{
    struct node *bonuses = ex_find(ex, AT_BONUSES);
    double sum = 0;
    for (size_t i = 0; i < ex_length(ex, bonuses); i++) {
        struct node *bonus = ex_at(ex, bonuses, i);
        double target = bugfables_field(ex, bonus, "target");
        bool is_shared = shared && (target == TARGET_PARTY || whose == TARGET_PARTY);
        if (bugfables_field(ex, bonus, "type") == (double)stat && (target == whose || is_shared))
            sum += bugfables_field(ex, bonus, "amount");
    }
    return sum;
}

double bugfables_bonus(struct jsonex *ex, enum bugfables_stat stat, int target)
{
    return sum_bonuses(ex, stat, target, false);
}

double bugfables_base(struct jsonex *ex, enum bugfables_stat stat, int member)
{
    return starting_value(ex, stat, member) + sum_bonuses(ex, stat, member, true);
}

int bugfables_cost_in(const rpg_save *save, int medal)
{
    int cost = bugfables_medal_cost(medal);
    const struct typed_cost *typed = save->history.costs;
    for (; typed && cost == BUGFABLES_UNKNOWN_COST; typed = typed->older)
        if (typed->id == medal)
            cost = typed->cost;
    return cost;
}

int bugfables_charge(struct jsonex *ex, int cost)
{
    return cost > 1 && bugfables_flag(ex, FLAG_RUIGEE) ? 1 : cost;
}

struct medal_load bugfables_medal_load(struct jsonex *ex)
{
    struct node *medals = ex_find(ex, AT_MEDALS);
    struct medal_load load = { 0 };
    for (size_t i = 0; i < ex_length(ex, medals); i++) {
        struct node *medal = ex_at(ex, medals, i);
        if (bugfables_field(ex, medal, "target") == TARGET_NOBODY)
            continue;
        int cost = bugfables_medal_cost(number_to_int(bugfables_field(ex, medal, "id")));
        load.equipped++;
        if (cost == BUGFABLES_UNKNOWN_COST)
            load.unknown++;
        else
            load.cost += bugfables_charge(ex, cost);
    }
    return load;
}

double bugfables_needed_exp(struct jsonex *ex, int rank)
{
    bool more_farm = bugfables_flag(ex, FLAG_MOREFARM);
    double needed = 100;
    /* Reaching the last rank adds nothing. */
    for (int reached = 2; reached <= rank && reached < LAST_RANK; reached++)
        needed += more_farm ? 5 : 1 + (reached >= 15) + (reached >= 24);
    return needed;
}
