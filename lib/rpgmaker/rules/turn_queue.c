#include "rpgmaker/rules/turn_order.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"

/* By insertion, which is stable, and quick on a queue that is nearly in order. */
static void sort_by_priority(rpg_queue_unit *units, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        rpg_queue_unit unit = units[i];
        size_t place = i;
        for (; place > 0 && units[place - 1].priority > unit.priority; place--)
            units[place] = units[place - 1];
        units[place] = unit;
    }
}

static int take_turn(rpg_queue_unit *units, size_t count, int maximum)
{
    rpg_queue_unit acting = units[0];
    acting.priority = maximum;
    memmove(units, units + 1, (count - 1) * sizeof(*units));
    units[count - 1] = acting;
    for (size_t i = 0; i < count; i++) {
        int dropped = units[i].priority - units[i].speed;
        units[i].priority = dropped > 1 ? dropped : 1;
    }
    sort_by_priority(units, count);
    return acting.id;
}

rpg_status rpg_queue_play(rpg_queue_unit *units, size_t count, int maximum, int *order,
                          size_t turns, rpg_error *err)
{
    if (maximum < 1)
        return fail(err, RPG_ERR_USAGE, "the maximum priority must be 1 or more, not %d", maximum);
    if (count == 0 && turns > 0)
        return fail(err, RPG_ERR_USAGE, "the queue has no units");
    for (size_t i = 0; i < count; i++) {
        if (units[i].priority < 1 || units[i].priority > maximum)
            return fail(err, RPG_ERR_USAGE, "unit %d: the priority must be from 1 to %d, not %d",
                        units[i].id, maximum, units[i].priority);
        if (units[i].speed < 0)
            return fail(err, RPG_ERR_USAGE, "unit %d: the speed must be 0 or more, not %d",
                        units[i].id, units[i].speed);
    }
    sort_by_priority(units, count);
    for (size_t turn = 0; turn < turns; turn++)
        order[turn] = take_turn(units, count, maximum);
    return RPG_OK;
}

int queue_priority(double agility, double best_agility, int maximum)
{
    double lead = best_agility > 0 ? agility / best_agility : 1;
    return maximum - number_to_int(number_round(lead * (maximum - 1)));
}

int queue_speed(double agility, double total_agility, int maximum)
{
    double share = total_agility > 0 ? agility / total_agility : 0;
    return number_to_int(fmax(number_round(share * maximum), 1));
}

/* SplitMix64. */
int queue_roll(uint64_t *state, int maximum)
{
    *state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = *state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    bits ^= bits >> 31;
    return 1 + (int)(bits % (uint64_t)maximum);
}
