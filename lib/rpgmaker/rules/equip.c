/* Changing equipment as the menu does: by trading with the bag. */
#include "rpgmaker/rules/changes.h"

enum { WORST_PERFORMANCE = -1000 };

bool slot_is_open(const struct catalog *catalog, const struct actor *actor, size_t slot)
{
    return slot < actor->equip_count && slot < catalog->slot_count &&
           !actor_slot_blocker(catalog, actor, slot);
}

void party_equip(struct party *party, struct actor *actor, size_t slot, const struct record *gear)
{
    const struct record *old = actor_worn(party->catalog, actor, slot);
    if (old)
        party_gain(party, old->table, old->id, 1);
    if (gear)
        party_gain(party, gear->table, gear->id, -1);
    /* An empty slot has several spellings, and keeps the one that it has. */
    if (gear || actor->equips[slot].id != 0)
        actor->equips[slot] = worn_of(gear);
    actor_refresh(party, actor);
}

/* Gear that is unfit or unknown by stock rules was put there by a plugin, so it stays. */
static bool can_rearrange(const struct catalog *catalog, const struct actor *actor, size_t slot)
{
    if (!slot_is_open(catalog, actor, slot))
        return false;
    const struct record *gear = actor_worn(catalog, actor, slot);
    return gear ? gear_judge(catalog, actor, slot, gear) == GEAR_FITS : actor->equips[slot].id == 0;
}

/* Game_Actor.calcEquipItemPerformance, or RPG::Weapon#performance and RPG::Armor#performance. */
static double performance_of(const struct engine *engine, const struct record *gear)
{
    const double *params = gear->params;
    double sum = 0;
    for (size_t param = 0; param < PARAM_COUNT; param++)
        sum += params[param];
    if (!engine->weighs_gear)
        return sum;
    sum += gear->table == RPG_WEAPONS ? params[PARAM_ATK] + params[PARAM_MAT]
                                      : params[PARAM_DEF] + params[PARAM_MDF];
    return sum < 0 ? WORST_PERFORMANCE : sum;
}

static const struct record *best_gear(const struct party *party, const struct actor *actor,
                                      size_t slot)
{
    const struct record *best = NULL;
    double best_performance = WORST_PERFORMANCE;
    for (rpg_table table = RPG_WEAPONS; table <= RPG_ARMORS; table++) {
        const struct bag *bag = &party->bags[bag_place(table)];
        for (size_t i = 0; i < bag->count; i++) {
            const struct record *gear = catalog_find(party->catalog, table, bag->items[i].id);
            if (!gear || bag->items[i].count < 1 ||
                gear_judge(party->catalog, actor, slot, gear) != GEAR_FITS)
                continue;
            double performance = performance_of(party->catalog->engine, gear);
            if (performance > best_performance) {
                best_performance = performance;
                best = gear;
            }
        }
    }
    return best;
}

void party_optimize(struct party *party, struct actor *actor)
{
    for (size_t slot = 0; slot < actor->equip_count; slot++)
        if (can_rearrange(party->catalog, actor, slot))
            party_equip(party, actor, slot, NULL);
    for (size_t slot = 0; slot < actor->equip_count; slot++)
        if (can_rearrange(party->catalog, actor, slot))
            party_equip(party, actor, slot, best_gear(party, actor, slot));
}
