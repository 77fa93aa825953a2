#include "rpgmaker/rules/actor.h"

#include <math.h>

#include "base/number.h"

struct actor actor_copy(struct arena *arena, const struct actor *actor)
{
    struct actor copy = *actor;
    copy.states = ids_copy(arena, &actor->states);
    copy.renewed = ids_copy(arena, &actor->renewed);
    copy.skills = ids_copy(arena, &actor->skills);
    copy.equips = arena_copy(arena, actor->equips, actor->equip_count, sizeof *copy.equips);
    if (!copy.equips)
        copy.equip_count = 0;
    return copy;
}

const struct record *actor_worn(const struct catalog *catalog, const struct actor *actor,
                                size_t slot)
{
    if (slot >= actor->equip_count || actor->equips[slot].kind == WORN_NOTHING)
        return NULL;
    return catalog_find(catalog, worn_table(actor->equips[slot]), actor->equips[slot].id);
}

struct trait_walk battler_traits(struct battler battler, enum trait_code code)
{
    return (struct trait_walk){ .battler = battler, .code = code, .holder = battler.enemy };
}

static const struct record *holder_at(struct battler battler, size_t place)
{
    const struct actor *actor = battler.actor;
    if (place < actor->states.count)
        return catalog_find(battler.catalog, RPG_STATES, actor->states.items[place]);
    place -= actor->states.count;
    if (place == 0)
        return catalog_find(battler.catalog, RPG_ACTORS, actor->id);
    if (place == 1)
        return catalog_find(battler.catalog, RPG_CLASSES, actor->class_id);
    return actor_worn(battler.catalog, actor, place - 2);
}

const struct trait *trait_next(struct trait_walk *walk)
{
    const struct actor *actor = walk->battler.actor;
    for (;;) {
        while (walk->holder && walk->next_trait < walk->holder->trait_count) {
            const struct trait *trait = &walk->holder->traits[walk->next_trait++];
            if (trait->code == (int)walk->code)
                return trait;
        }
        if (!actor || walk->next_holder == actor->states.count + 2 + actor->equip_count)
            return NULL;
        walk->holder = holder_at(walk->battler, walk->next_holder++);
        walk->next_trait = 0;
    }
}

const struct record *battler_trait_holder(struct battler battler, enum trait_code code, int data_id)
{
    struct trait_walk walk = battler_traits(battler, code);
    for (const struct trait *trait; (trait = trait_next(&walk));)
        if (trait->data_id == data_id)
            return walk.holder;
    return NULL;
}

double battler_trait_sum(struct battler battler, enum trait_code code, int data_id)
{
    double sum = 0;
    struct trait_walk walk = battler_traits(battler, code);
    for (const struct trait *trait; (trait = trait_next(&walk));)
        if (trait->data_id == data_id)
            sum += trait->value;
    return sum;
}

double battler_trait_product(struct battler battler, enum trait_code code, int data_id)
{
    double product = 1;
    struct trait_walk walk = battler_traits(battler, code);
    for (const struct trait *trait; (trait = trait_next(&walk));)
        if (trait->data_id == data_id)
            product *= trait->value;
    return product;
}

int battler_trait_highest(struct battler battler, enum trait_code code)
{
    int highest = 0;
    struct trait_walk walk = battler_traits(battler, code);
    for (const struct trait *trait; (trait = trait_next(&walk));)
        if (trait->data_id > highest)
            highest = trait->data_id;
    return highest;
}

double battler_param_base(struct battler battler, enum param param)
{
    const struct catalog *catalog = battler.catalog;
    const struct actor *actor = battler.actor;
    if (!actor)
        return battler.enemy->params[param];
    const struct record *class = catalog_find(catalog, RPG_CLASSES, actor->class_id);
    if (!class || actor->level < 0 || (size_t)actor->level >= class->class.level_count)
        return NAN;
    double plus = actor->bonuses[param];
    for (size_t slot = 0; slot < actor->equip_count; slot++) {
        const struct record *gear = actor_worn(catalog, actor, slot);
        if (gear)
            plus += gear->params[param];
    }
    return class->class.params[param][actor->level] + plus;
}

double mv_param_cap(enum param param)
{
    return param <= PARAM_MMP ? 9999 : 999;
}

double battler_param_cap(struct battler battler, enum param param)
{
    if (!battler.catalog->engine->caps_params)
        return INFINITY;
    if (battler.actor && battler.catalog->actor_caps[param] > 0)
        return battler.catalog->actor_caps[param];
    if (!battler.actor && param == PARAM_MHP)
        return 999999;
    return mv_param_cap(param);
}

double battler_buff_rate(struct battler battler, enum param param)
{
    return battler.actor ? battler.actor->buffs[param] * 0.25 + 1 : 1;
}

double battler_param(struct battler battler, enum param param)
{
    double base = battler_param_base(battler, param);
    double rate = battler_trait_product(battler, TRAIT_PARAM, (int)param);
    double buff_rate = battler_buff_rate(battler, param);
    if (isnan(base) || isnan(rate))
        return NAN;
    if (!battler.catalog->engine->caps_params)
        return number_round(fmax(fmax(base, 0) * rate * buff_rate, param == PARAM_MHP ? 1 : 0));
    double value = fmax(base * (rate * buff_rate), param == PARAM_MMP ? 0 : 1);
    value = fmin(value, battler_param_cap(battler, param));
    return battler.catalog->engine->truncates ? trunc(value) : number_round(value);
}

double class_exp_for_level(const struct record *class, int level)
{
    if (!class)
        return NAN;
    const double *curve = class->class.exp_params;
    double at = level;
    double rising = curve[0] * pow(at - 1, 0.9 + curve[2] / 250) * at * (at + 1);
    return number_round(rising / (6 + at * at / 50 / curve[3]) + (at - 1) * curve[1]);
}

void actor_learn(struct arena *arena, struct actor *actor, int skill)
{
    size_t place = 0;
    while (place < actor->skills.count && actor->skills.items[place] < skill)
        place++;
    if (!ids_has(&actor->skills, skill))
        ids_insert(arena, &actor->skills, place, skill);
}

bool actor_is_alive(const struct actor *actor)
{
    return !actor->hidden && !ids_has(&actor->states, DEATH_STATE);
}

int actor_restriction(const struct catalog *catalog, const struct actor *actor)
{
    int strictest = 0;
    for (size_t i = 0; i < actor->states.count; i++) {
        const struct record *state = catalog_find(catalog, RPG_STATES, actor->states.items[i]);
        if (state && state->state.restriction > strictest)
            strictest = state->state.restriction;
    }
    return strictest;
}

bool actor_can_move(const struct catalog *catalog, const struct actor *actor)
{
    return !actor->hidden && actor_restriction(catalog, actor) < RESTRICTION_CANNOT_MOVE;
}
