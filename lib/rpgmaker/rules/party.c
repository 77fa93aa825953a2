#include "rpgmaker/rules/party.h"

#include <math.h>
#include <stdint.h>

const struct limits stock_limits = {
    .gold = 99999999,
    .held = { 99, 99, 99 },
    .tp = 100,
    .fighters = 4,
};

/* The place of the first entry whose id is not lower. */
static size_t bag_seek(const struct bag *bag, int id)
{
    size_t low = 0;
    for (size_t high = bag->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (bag->items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool bag_lists(const struct bag *bag, size_t place, int id)
{
    return place < bag->count && bag->items[place].id == id;
}

double bag_held(const struct bag *bag, int id)
{
    size_t place = bag_seek(bag, id);
    return bag_lists(bag, place, id) ? bag->items[place].count : 0;
}

static void bag_insert(struct arena *arena, struct bag *bag, size_t place, struct bag_entry entry)
{
    if (!ARENA_ROOM(arena, bag))
        return;
    memmove(&bag->items[place + 1], &bag->items[place], (bag->count - place) * sizeof entry);
    bag->items[place] = entry;
    bag->count++;
}

/* Moves the shorter side, so that emptying a bag from either end is quick. */
static void bag_remove(struct bag *bag, size_t place)
{
    size_t after = --bag->count - place;
    if (after <= place) {
        memmove(&bag->items[place], &bag->items[place + 1], after * sizeof *bag->items);
        return;
    }
    memmove(&bag->items[1], bag->items, place * sizeof *bag->items);
    bag->items++;
    bag->capacity--;
}

void bag_set(struct arena *arena, struct bag *bag, int id, double count)
{
    size_t place = bag_seek(bag, id);
    bool listed = bag_lists(bag, place, id);
    if (listed && count != 0)
        bag->items[place].count = count;
    else if (listed)
        bag_remove(bag, place);
    else if (count != 0)
        bag_insert(arena, bag, place, (struct bag_entry){ id, count });
}

struct bag bag_copy(struct arena *arena, const struct bag *bag)
{
    struct bag_entry *items = arena_copy(arena, bag->items, bag->count, sizeof *items);
    size_t count = items ? bag->count : 0;
    return (struct bag){ items, count, count };
}

struct party party_copy(const struct party *party)
{
    struct party copy = *party;
    copy.members = ids_copy(party->arena, &party->members);
    copy.lineup = ids_copy(party->arena, &party->lineup);
    for (size_t i = 0; i < BAG_COUNT; i++) {
        copy.bags[i] = bag_copy(party->arena, &party->bags[i]);
        copy.touched[i] = bag_copy(party->arena, &party->touched[i]);
    }
    return copy;
}

double party_held(const struct party *party, rpg_table table, int id)
{
    return table_is_bag(table) ? bag_held(&party->bags[bag_place(table)], id) : 0;
}

void party_gain(struct party *party, rpg_table table, int id, double amount)
{
    struct bag *bag = &party->bags[bag_place(table)];
    struct bag *touched = &party->touched[bag_place(table)];
    struct bag_entry old = { id, bag_held(bag, id) };
    size_t place = bag_seek(touched, id);
    if (!bag_lists(touched, place, id))
        bag_insert(party->arena, touched, place, old);
    if (bag_lists(touched, place, id))
        bag_set(party->arena, bag, id, old.count + amount);
}

void party_gain_unworn(struct party *party, const struct actor *actor)
{
    for (size_t i = 0; i < actor->unworn_count; i++) {
        rpg_table table = worn_table(actor->unworn[i]);
        if (party_held(party, table, actor->unworn[i].id) < party->limits.held[bag_place(table)])
            party_gain(party, table, actor->unworn[i].id, 1);
    }
}

struct ids party_fighters(const struct party *party)
{
    const struct ids *places = party->has_lineup ? &party->lineup : &party->members;
    struct ids fighters = { 0 };
    for (size_t i = 0; i < places->count; i++) {
        if (!party->has_lineup && (double)i >= party->limits.fighters)
            break;
        int id = places->items[i];
        const struct actor *actor = party_actor(party, id);
        if (id != 0 && !(actor && actor->hidden) && ids_has(&party->members, id))
            ids_add(party->arena, &fighters, id);
    }
    return fighters;
}

static size_t places_taken(const struct ids *lineup)
{
    size_t taken = 0;
    for (size_t i = 0; i < lineup->count; i++)
        taken += lineup->items[i] != 0;
    return taken;
}

/* Party plugins keep the battle members at the front of the party, in the order of their places. */
static void fill_lineup(struct party *party)
{
    size_t next = 0;
    for (size_t i = 0; i < party->lineup.count; i++)
        if (party->lineup.items[i] != 0)
            party->lineup.items[i] = next < party->members.count ? party->members.items[next++] : 0;
}

void party_join(struct party *party, int id)
{
    bool everyone_fights = places_taken(&party->lineup) == party->members.count;
    ids_add(party->arena, &party->members, id);
    if (!party->has_lineup || !everyone_fights)
        return;
    size_t empty = ids_find(&party->lineup, 0);
    if (empty != SIZE_MAX)
        party->lineup.items[empty] = id;
    else if ((double)party->lineup.count < party->limits.fighters)
        ids_add(party->arena, &party->lineup, id);
    fill_lineup(party);
}

void party_leave(struct party *party, int id)
{
    ids_remove(&party->members, id);
    size_t place = ids_find(&party->lineup, id);
    /* The place stays empty, unless that would leave nobody to fight. */
    if (place != SIZE_MAX && places_taken(&party->lineup) > 1)
        party->lineup.items[place] = 0;
    fill_lineup(party);
}

void party_reorder(struct party *party, struct ids order)
{
    party->members = order;
    fill_lineup(party);
}

bool party_all_dead(const struct party *party)
{
    for (size_t i = 0; i < party->members.count; i++) {
        const struct actor *actor = party_member(party, i);
        if (!actor || actor_is_alive(actor))
            return false;
    }
    return party->members.count > 0;
}

double unit_agility(const struct engine *engine, double sum, size_t count)
{
    if (count == 0)
        return 1;
    double mean = engine->truncates ? floor(sum / (double)count) : sum / (double)count;
    return isnan(mean) ? mean : fmax(mean, engine->least_agility);
}

double party_agility(const struct party *party)
{
    double sum = 0;
    for (size_t i = 0; i < party->members.count; i++) {
        const struct actor *actor = party_member(party, i);
        sum += actor ? actor_param(party->catalog, actor, PARAM_AGI) : NAN;
    }
    return unit_agility(party->catalog->engine, sum, party->members.count);
}

double party_highest_level(const struct party *party)
{
    double highest = NAN;
    for (size_t i = 0; i < party->members.count; i++) {
        const struct actor *actor = party_member(party, i);
        if (!actor)
            return NAN;
        highest = fmax(highest, actor->level);
    }
    return highest;
}
