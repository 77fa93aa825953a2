/* Bug Fables' verbs for HP, TP, stat bonuses and rank. */
#include "bugfables/edit/edit.h"

#include <math.h>

#include "base/number.h"

/* The maximum is not stored, and what TP Plus adds to it is not known. */
static double most_tp(struct edit *edit)
{
    if (medals_on(edit, MEDAL_TP_PLUS, TARGET_PARTY) > 0)
        return INFINITY;
    return stored_number(edit, global_line(edit), "base_tp");
}

static rpg_status lower_to(struct edit *edit, struct node *record, const char *key, double most)
{
    return stored_number(edit, record, key) > most ? store_number(edit, record, key, most) : RPG_OK;
}

static rpg_status raise_to(struct edit *edit, struct node *record, const char *key,
                           const char *most_key)
{
    double most = stored_number(edit, record, most_key);
    return stored_number(edit, record, key) >= most ? RPG_OK
                                                    : store_number(edit, record, key, most);
}

rpg_status clamp_hp(struct edit *edit, struct node *record)
{
    return lower_to(edit, record, "hp", stored_number(edit, record, "max_hp"));
}

rpg_status clamp_tp(struct edit *edit)
{
    return lower_to(edit, global_line(edit), "tp", most_tp(edit));
}

static bool anyone_stands(struct edit *edit)
{
    struct node *party = ex_find(edit->ex, AT_PARTY);
    for (size_t i = 0; i < ex_length(edit->ex, party); i++)
        if (stored_number(edit, ex_at(edit->ex, party, i), "hp") > 0)
            return true;
    return false;
}

static rpg_status set_hp(struct edit *edit)
{
    struct node *record = member_record(edit, edit->values[0].id);
    struct quantity hp = { .label = "HP", .most = stored_number(edit, record, "max_hp") };
    bool anyone_stood = anyone_stands(edit);
    TRY(store_amount(edit, 1, record, "hp", hp));
    if (anyone_stood && !anyone_stands(edit) && !edit->force)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE, "nobody in the party would be alive");
    return RPG_OK;
}

static rpg_status set_tp(struct edit *edit)
{
    struct quantity tp = { .label = "TP", .most = most_tp(edit) };
    return store_amount(edit, 0, global_line(edit), "tp", tp);
}

static rpg_status heal(struct edit *edit)
{
    if (!edit_says(edit, 0, "all"))
        return raise_to(edit, member_record(edit, edit->values[0].id), "hp", "max_hp");
    struct node *party = ex_find(edit->ex, AT_PARTY);
    for (size_t i = 0; i < ex_length(edit->ex, party); i++)
        TRY(raise_to(edit, ex_at(edit->ex, party, i), "hp", "max_hp"));
    return raise_to(edit, global_line(edit), "tp", "base_tp");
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
    bonus->target = first_target(edit);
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
    bool matches = stored_number(edit, record, "type") == (double)bonus.stat &&
                   stored_number(edit, record, "target") == bonus.target;
    return matches ? stored_number(edit, record, "amount") : 0;
}

/* A gain is a new record, and a loss comes off the newest ones. */
static rpg_status change_records(struct edit *edit, struct bonus bonus, double change)
{
    struct node *list = ex_find(edit->ex, AT_BONUSES);
    if (change > 0)
        append_json(edit, list,
                    arena_printf(edit->arena, "{\"type\":%d,\"amount\":%s,\"target\":%d}",
                                 (int)bonus.stat, number_text(change).text, bonus.target));
    for (size_t i = ex_length(edit->ex, list); change < 0 && i-- > 0;) {
        struct node *record = ex_at(edit->ex, list, i);
        double amount = amount_of(edit, record, bonus);
        if (amount > -change)
            return store_sum(edit, record, "amount", change);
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
    struct node *record = member_record(edit, member);
    double base = bugfables_base(edit->ex, stat, member);
    TRY(store_sum(edit, record, stats[stat].total,
                  base - stored_number(edit, record, stats[stat].base)));
    TRY(store_number(edit, record, stats[stat].base, base));
    return stat == STAT_HP ? clamp_hp(edit, record) : RPG_OK;
}

static rpg_status change_mp(struct edit *edit, double change)
{
    struct node *global = global_line(edit);
    double free_mp = stored_number(edit, global, "free_mp");
    if (change < 0 && free_mp + change < 0 && !edit->force)
        return refuse(edit->err, "only %.0f MP are free; unequip medals first", free_mp);
    TRY(store_sum(edit, global, "max_mp", change));
    return store_sum(edit, global, "free_mp", change);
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
        TRY(store_number(edit, global_line(edit), "base_tp",
                         bugfables_base(edit->ex, STAT_TP, TARGET_PARTY)));
        return clamp_tp(edit);
    }
    struct ids members = party_trueids(edit);
    for (size_t i = 0; i < members.count; i++)
        if (bonus.target == TARGET_PARTY || bonus.target == members.items[i])
            TRY(restate_member(edit, members.items[i], bonus.stat));
    return RPG_OK;
}

static rpg_status set_rank(struct edit *edit)
{
    struct node *global = global_line(edit);
    double before = stored_number(edit, global, "rank");
    struct quantity ranks = { .label = "the rank", .least = 1, .most = LAST_RANK };
    TRY(store_amount(edit, 0, global, "rank", ranks));
    int rank = number_to_int(stored_number(edit, global, "rank"));
    if (rank == before)
        return RPG_OK;
    double needed = bugfables_needed_exp(edit->ex, rank);
    TRY(store_number(edit, global, "needed_exp", needed));
    if (rank >= LAST_RANK)
        return store_number(edit, global, "exp", needed);
    return stored_number(edit, global, "exp") < needed ? RPG_OK
                                                       : store_number(edit, global, "exp", 0);
}

static rpg_status set_exp(struct edit *edit)
{
    struct node *global = global_line(edit);
    double needed = stored_number(edit, global, "needed_exp");
    if (stored_number(edit, global, "rank") >= LAST_RANK && !edit->force)
        return refuse(edit->err, "at the last rank the game keeps the experience full");
    struct quantity exp = { .label = "the experience within this rank", .most = needed - 1 };
    return store_amount(edit, 0, global, "exp", exp);
}

static void offer_stats(struct completion *completion)
{
    static const char *const words[] = { "hp", "atk", "def", "tp", "mp" };
    offer_keywords(completion, words, COUNT_OF(words));
}

static const struct argument_type stat_type = { "STAT", .offer = offer_stats };

const struct verb bugfables_stat_verbs[] = {
    { "hp", "set HP", set_hp, .arguments = { ARG(party_member_type), ARG(amount_type) } },
    { "tp", "set the party's TP", set_tp, .arguments = { ARG(amount_type) } },
    { "heal", "fill HP; all fills TP too", heal, .arguments = { ARG(party_member_type, "all") } },
    { "bonus", "set the lasting bonus to a stat", set_bonus,
      .arguments = { ARG(party_member_type, "party"), ARG(stat_type), ARG(amount_type) } },
    { "rank", "set the rank, which grants no bonuses", set_rank,
      .arguments = { ARG(amount_type) } },
    { "exp", "set the experience within the rank", set_exp, .arguments = { ARG(amount_type) } },
    { 0 },
};
