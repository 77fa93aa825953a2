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
    if (troop->member_count == 0)
        return 1;
    double sum = 0;
    for (size_t i = 0; i < troop->member_count; i++)
        sum += members[i].params[PARAM_AGI];
    double mean = sum / (double)troop->member_count;
    return isnan(mean) ? mean : fmax(mean, troop->engine->least_agility);
}

struct rewards troop_rewards(const struct troop *troop, const bool *fallen,
                             const struct unit_facts *party)
{
    struct rewards rewards = { 0 };
    for (size_t i = 0; i < troop->member_count; i++) {
        if (fallen[i]) {
            rewards.exp += troop->members[i].enemy->enemy.exp;
            rewards.gold += troop->members[i].enemy->enemy.gold;
        }
    }
    if (party->abilities[ABILITY_GOLD_DOUBLE])
        rewards.gold *= 2;
    return rewards;
}

double drop_chance(const struct drop *drop, bool doubled)
{
    double rate = doubled ? 2 : 1;
    return drop->denominator <= rate ? 1 : rate / drop->denominator;
}

struct first_strike troop_first_strike(double agility, const struct unit_facts *party)
{
    if (isnan(party->agility))
        return (struct first_strike){ NAN, NAN };
    bool is_faster = party->agility >= agility;
    struct first_strike rates = { is_faster ? 0.05 : 0.03, is_faster ? 0.03 : 0.05 };
    if (party->abilities[ABILITY_RAISE_PREEMPTIVE])
        rates.preemptive *= 4;
    if (party->abilities[ABILITY_CANCEL_SURPRISE])
        rates.surprise = 0;
    return rates;
}
