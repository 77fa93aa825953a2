/* Bug Fables' verbs for HP, TP, stat bonuses and rank. */
#include "bugfables/edit/edit.h"

#include <math.h>

#include "base/number.h"

/* The maximum is not stored, and what TP Plus adds to it is not known. */
static double most_tp(struct edit *edit)
{
    if (fable_medal_count(edit, MEDAL_TP_PLUS, TARGET_PARTY) > 0)
        return INFINITY;
    return fable_get(edit, fable_global(edit), "base_tp");
}

static rpg_status lower_to(struct edit *edit, struct node *record, const char *key, double most)
{
    return fable_get(edit, record, key) > most ? fable_put(edit, record, key, most) : RPG_OK;
}

static rpg_status raise_to(struct edit *edit, struct node *record, const char *key,
                           const char *most_key)
{
    double most = fable_get(edit, record, most_key);
    return fable_get(edit, record, key) >= most ? RPG_OK : fable_put(edit, record, key, most);
}

rpg_status fable_clamp_hp(struct edit *edit, struct node *record)
{
    return lower_to(edit, record, "hp", fable_get(edit, record, "max_hp"));
}

rpg_status fable_clamp_tp(struct edit *edit)
{
    return lower_to(edit, fable_global(edit), "tp", most_tp(edit));
}

static bool anyone_stands(struct edit *edit)
{
    struct node *party = ex_find(edit->ex, "/party");
    for (size_t i = 0; i < ex_length(edit->ex, party); i++)
        if (fable_get(edit, ex_at(edit->ex, party, i), "hp") > 0)
            return true;
    return false;
}

static rpg_status set_hp(struct edit *edit)
{
    int member;
    TRY(fable_member(edit, 0, &member));
    struct node *record = fable_record(edit, member);
    struct quantity hp = { .label = "HP", .most = fable_get(edit, record, "max_hp") };
    bool anyone_stood = anyone_stands(edit);
    TRY(fable_set_amount(edit, 1, record, "hp", hp));
    if (anyone_stood && !anyone_stands(edit) && !edit->force)
        return refuse(edit->err, "nobody in the party would be alive; --force does it anyway");
    return RPG_OK;
}

static rpg_status set_tp(struct edit *edit)
{
    struct quantity tp = { .label = "TP", .most = most_tp(edit) };
    return fable_set_amount(edit, 0, fable_global(edit), "tp", tp);
}

static rpg_status heal(struct edit *edit)
{
    if (!edit_says(edit, 0, "all")) {
        int member;
        TRY(fable_member(edit, 0, &member));
        return raise_to(edit, fable_record(edit, member), "hp", "max_hp");
    }
    struct node *party = ex_find(edit->ex, "/party");
    for (size_t i = 0; i < ex_length(edit->ex, party); i++)
        TRY(raise_to(edit, ex_at(edit->ex, party, i), "hp", "max_hp"));
    return raise_to(edit, fable_global(edit), "tp", "base_tp");
}

static const struct stat_keys {
    const char *word;
    const char *other_word; /* As RPG Maker's verb has it. */
    const char *base;
    const char *total;
} stats[] = {
    [STAT_HP] = { "hp", "mhp", "base_hp", "max_hp" },
    [STAT_ATTACK] = { "attack", "atk", "base_atk", "atk" },
    [STAT_DEFENCE] = { "defence", "def", "base_def", "def" },
    [STAT_TP] = { "tp", "mtp", NULL, NULL },
    [STAT_MP] = { "mp", "mmp", NULL, NULL },
};

struct bonus {
    enum bugfables_stat stat;
    int target;
};

static rpg_status read_bonus(struct edit *edit, struct bonus *bonus)
{
    TRY(fable_target(edit, 0, &bonus->target));
    for (bonus->stat = STAT_HP; bonus->stat <= STAT_MP; bonus->stat++) {
        const struct stat_keys *keys = &stats[bonus->stat];
        if (!edit_says(edit, 1, keys->word) && !edit_says(edit, 1, keys->other_word))
            continue;
        if (!keys->base && bonus->target != TARGET_PARTY)
            return refuse(edit->err, "the party shares that; write 'bonus party %s'", keys->word);
        return RPG_OK;
    }
    return refuse(edit->err, "a bonus is to hp, atk, def, tp or mp, not '%s'",
                  edit->words.items[1].text);
}

/* 0 for the record of another bonus. */
static double amount_of(struct edit *edit, struct node *record, struct bonus bonus)
{
    bool matches = fable_get(edit, record, "type") == (double)bonus.stat &&
                   fable_get(edit, record, "target") == bonus.target;
    return matches ? fable_get(edit, record, "amount") : 0;
}

/* A gain is a new record, and a loss comes off the newest ones. */
static rpg_status change_records(struct edit *edit, struct bonus bonus, double change)
{
    struct node *list = ex_find(edit->ex, "/bonuses");
    if (change > 0)
        fable_append(edit, list,
                     arena_printf(edit->arena, "{\"type\":%d,\"amount\":%s,\"target\":%d}",
                                  (int)bonus.stat, number_text(change).text, bonus.target));
    for (size_t i = ex_length(edit->ex, list); change < 0 && i-- > 0;) {
        struct node *record = ex_at(edit->ex, list, i);
        double amount = amount_of(edit, record, bonus);
        if (amount > -change)
            return fable_add(edit, record, "amount", change);
        if (amount > 0) {
            ex_remove_at(edit->ex, list, i);
            change += amount;
        }
    }
    return RPG_OK;
}

/* Loading clamps HP by the stored values before it works them out afresh. */
static rpg_status restate_member(struct edit *edit, int member, enum bugfables_stat stat)
{
    struct node *record = fable_record(edit, member);
    double base = bugfables_base(edit->ex, stat, member);
    TRY(fable_add(edit, record, stats[stat].total,
                  base - fable_get(edit, record, stats[stat].base)));
    TRY(fable_put(edit, record, stats[stat].base, base));
    return stat == STAT_HP ? fable_clamp_hp(edit, record) : RPG_OK;
}

static rpg_status change_mp(struct edit *edit, double change)
{
    struct node *global = fable_global(edit);
    double free_mp = fable_get(edit, global, "free_mp");
    if (change < 0 && free_mp + change < 0 && !edit->force)
        return refuse(edit->err, "only %.0f MP are free; unequip medals first", free_mp);
    TRY(fable_add(edit, global, "max_mp", change));
    return fable_add(edit, global, "free_mp", change);
}

static rpg_status set_bonus(struct edit *edit)
{
    struct bonus bonus;
    TRY(read_bonus(edit, &bonus));
    struct quantity sum = { .label = "the bonus",
                            .value = bugfables_bonus(edit->ex, bonus.stat, bonus.target),
                            .most = INFINITY };
    double wanted;
    TRY(edit_amount(edit, 2, sum, &wanted));
    if (wanted == sum.value)
        return RPG_OK;
    TRY(change_records(edit, bonus, wanted - sum.value));
    if (bonus.stat == STAT_MP)
        return change_mp(edit, wanted - sum.value);
    if (bonus.stat == STAT_TP) {
        TRY(fable_put(edit, fable_global(edit), "base_tp",
                      bugfables_base(edit->ex, STAT_TP, TARGET_PARTY)));
        return fable_clamp_tp(edit);
    }
    struct ids members = fable_members(edit);
    for (size_t i = 0; i < members.count; i++)
        if (bonus.target == TARGET_PARTY || bonus.target == members.items[i])
            TRY(restate_member(edit, members.items[i], bonus.stat));
    return RPG_OK;
}

static rpg_status set_rank(struct edit *edit)
{
    struct node *global = fable_global(edit);
    double before = fable_get(edit, global, "rank");
    struct quantity ranks = { .label = "the rank", .least = 1, .most = LAST_RANK };
    TRY(fable_set_amount(edit, 0, global, "rank", ranks));
    int rank = number_to_int(fable_get(edit, global, "rank"));
    if (rank == before)
        return RPG_OK;
    double needed = bugfables_needed_exp(edit->ex, rank);
    TRY(fable_put(edit, global, "needed_exp", needed));
    if (rank >= LAST_RANK)
        return fable_put(edit, global, "exp", needed);
    return fable_get(edit, global, "exp") < needed ? RPG_OK : fable_put(edit, global, "exp", 0);
}

static rpg_status set_exp(struct edit *edit)
{
    struct node *global = fable_global(edit);
    double needed = fable_get(edit, global, "needed_exp");
    if (fable_get(edit, global, "rank") >= LAST_RANK && !edit->force)
        return refuse(edit->err, "at the last rank the game keeps the experience full");
    struct quantity exp = { .label = "the experience within this rank", .most = needed - 1 };
    return fable_set_amount(edit, 0, global, "exp", exp);
}

const struct verb bugfables_stat_verbs[] = {
    { "hp", "MEMBER AMOUNT", "set HP", 2, 2, .apply = set_hp },
    { "tp", "AMOUNT", "set the party's TP", 1, 1, .apply = set_tp },
    { "heal", "MEMBER|all", "fill HP; all fills TP too", 1, 1, .apply = heal },
    { "bonus", "MEMBER|party STAT AMOUNT", "set the lasting bonus to a stat", 3, 3,
      .apply = set_bonus },
    { "rank", "AMOUNT", "set the rank, which grants no bonuses", 1, 1, .apply = set_rank },
    { "exp", "AMOUNT", "set the experience within the rank", 1, 1, .apply = set_exp },
    { 0 },
};
