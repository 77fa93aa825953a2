#include "rpgmaker/rules/troop.h"

#include <math.h>
#include <stdlib.h>

enum { LETTER_COUNT = 26 };

/* By enemy name, and then by place in the troop. */
static int compare_members(const void *left, const void *right)
{
    const struct troop_member *a = *(struct troop_member *const *)left;
    const struct troop_member *b = *(struct troop_member *const *)right;
    int order = strcmp(a->enemy->name, b->enemy->name);
    return order != 0 ? order : (a > b) - (a < b);
}

static void add_letter(struct arena *arena, struct troop_member *member, bool full_width)
{
    int letter = (int)(member->namesakes_before % LETTER_COUNT);
    /* U+FF21 to U+FF3A differ only in their last byte, and take no space before them. */
    const char *name = full_width ? arena_printf(arena, "%s\xEF\xBC%c", member->name, 0xA1 + letter)
                                  : arena_printf(arena, "%s %c", member->name, 'A' + letter);
    if (name)
        member->name = name;
}

void troop_name_members(struct arena *arena, struct troop *troop, bool full_width)
{
    struct troop_member **seen =
        arena_alloc(arena, troop->member_count, sizeof(struct troop_member *));
    size_t count = 0;
    for (size_t i = 0; i < troop->member_count; i++) {
        struct troop_member *member = &troop->members[i];
        member->name = member->enemy->name;
        if (seen && !member->hidden)
            seen[count++] = member;
    }
    if (count < 2)
        return;
    qsort(seen, count, sizeof(struct troop_member *), compare_members);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(seen[end]->enemy->name, seen[first]->enemy->name) == 0)
            end++;
        for (size_t i = first; end - first > 1 && i < end; i++) {
            seen[i]->namesakes_before = i - first;
            add_letter(arena, seen[i], full_width);
        }
    }
}

double troop_agility(const struct troop *troop, const struct battler_facts *members)
{
    double sum = 0;
    for (size_t i = 0; i < troop->member_count; i++)
        sum += members[i].params[PARAM_AGI];
    return unit_agility(troop->engine, sum, troop->member_count);
}

double drop_chance(const struct drop *drop, bool doubled)
{
    double rate = doubled ? 2 : 1;
    return drop->denominator <= rate ? 1 : rate / drop->denominator;
}

static struct spoils spoils_of(struct arena *arena, const struct enemy_record *enemy, bool doubled)
{
    struct spoils spoils = { .exp = enemy->exp, .gold = enemy->gold };
    spoils.drops = arena_alloc(arena, enemy->drop_count, sizeof *spoils.drops);
    for (size_t i = 0; spoils.drops && i < enemy->drop_count; i++) {
        const struct drop *drop = &enemy->drops[i];
        spoils.drops[spoils.drop_count++] =
            (struct likely_drop){ drop->table, drop->id, drop_chance(drop, doubled) };
    }
    return spoils;
}

/* Game_Party.ratePreemptive and rateSurprise. */
static void rate_first_strikes(const struct unit_facts *party, struct encounter *encounter)
{
    bool is_faster = party->agility >= encounter->agility;
    encounter->preemptive = is_faster ? 0.05 : 0.03;
    encounter->surprise = is_faster ? 0.03 : 0.05;
    if (party->abilities[ABILITY_RAISE_PREEMPTIVE])
        encounter->preemptive *= 4;
    if (party->abilities[ABILITY_CANCEL_SURPRISE])
        encounter->surprise = 0;
}

struct encounter troop_encounter(struct arena *arena, const struct troop *troop,
                                 const struct battler_facts *members,
                                 const struct unit_facts *party)
{
    struct encounter encounter = {
        .spoils = arena_alloc(arena, troop->member_count, sizeof *encounter.spoils),
        .gold_rate = party->abilities[ABILITY_GOLD_DOUBLE] ? 2 : 1,
        .agility = troop_agility(troop, members),
        .preemptive = NAN,
        .surprise = NAN,
    };
    for (size_t i = 0; encounter.spoils && i < troop->member_count; i++)
        encounter.spoils[i] = spoils_of(arena, &troop->members[i].enemy->enemy,
                                        party->abilities[ABILITY_DROP_ITEM_DOUBLE]);
    if (!isnan(party->agility))
        rate_first_strikes(party, &encounter);
    return encounter;
}
