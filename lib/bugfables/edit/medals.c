/* Equipping Bug Fables' medals. Only the game's pause menu keeps free MP right, so these must. */
#include "bugfables/edit/edit.h"

#include <math.h>

enum { MOST_COST = 99 };

struct fitting {
    int target;
    int id;
    const char *name;
    int charge; /* In MP, or BUGFABLES_UNKNOWN_COST. */
};

static rpg_status remember_cost(struct edit *edit, int id, int cost)
{
    struct history *history = &edit->save->history;
    struct typed_cost *typed = arena_alloc(&edit->save->arena, 1, sizeof *typed);
    if (!typed)
        return fail_memory(edit->err);
    *typed = (struct typed_cost){ id, cost, history->costs };
    history->costs = typed;
    return RPG_OK;
}

static rpg_status read_fitting(struct edit *edit, struct fitting *fitting)
{
    fitting->target = first_target(edit);
    fitting->id = edit->values[1].id;
    fitting->name = entry_label(edit, BUGFABLES_MEDALS, fitting->id);
    int known = bugfables_charge(edit->ex, bugfables_medal_cost(fitting->id));
    fitting->charge = bugfables_charge(edit->ex, bugfables_cost_in(edit->save, fitting->id));
    if (edit->words.count < 3)
        return RPG_OK;
    int cost;
    TRY(edit_integer(edit, 2, 0, MOST_COST, &cost));
    fitting->charge = bugfables_charge(edit->ex, cost);
    if (known != BUGFABLES_UNKNOWN_COST && known != fitting->charge && !edit->force)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE, "%s costs %d MP", fitting->name,
                         known);
    return remember_cost(edit, fitting->id, cost);
}

static rpg_status ask_for_cost(struct edit *edit, const struct fitting *fitting)
{
    return refuse(edit->err,
                  "what %s costs is not known; write the MP that the game shows after its name",
                  fitting->name);
}

/* Gives one of the medals that have a target another. False if there is none. */
static bool retarget(struct edit *edit, int id, int from, int to)
{
    struct node *medals = ex_find(edit->ex, AT_MEDALS);
    for (size_t i = 0; i < ex_length(edit->ex, medals); i++) {
        struct node *medal = ex_at(edit->ex, medals, i);
        if (stored_number(edit, medal, "id") == id &&
            stored_number(edit, medal, "target") == from) {
            ex_put_number(edit->ex, medal, "target", to);
            return true;
        }
    }
    return false;
}

/* The game works out the other medals' effects as it loads. */
static rpg_status apply_effect(struct edit *edit, const struct fitting *fitting, int sign)
{
    struct node *wearer = member_record(edit, fitting->target);
    if (fitting->id == MEDAL_HP_PLUS && wearer) {
        TRY(store_sum(edit, wearer, "max_hp", sign * HP_PLUS_GAIN));
        return clamp_hp(edit, wearer);
    }
    return fitting->id == MEDAL_TP_PLUS ? clamp_tp(edit) : RPG_OK;
}

static rpg_status equip(struct edit *edit)
{
    struct fitting fitting;
    TRY(read_fitting(edit, &fitting));
    enum medal_scope scope = bugfables_medal_scope(fitting.id);
    enum medal_scope wrong = fitting.target == TARGET_PARTY ? MEDAL_FOR_MEMBER : MEDAL_FOR_PARTY;
    if (scope == wrong && !edit->force)
        return refuse(edit->err, "%s goes on %s", fitting.name,
                      scope == MEDAL_FOR_PARTY ? "the whole party; write 'equip party'"
                                               : "one member; name which");
    if (!retarget(edit, fitting.id, TARGET_NOBODY, fitting.target))
        return refuse(edit->err, "the party has no spare %s; add one with 'medal'", fitting.name);
    if (fitting.charge == BUGFABLES_UNKNOWN_COST)
        return ask_for_cost(edit, &fitting);
    double free_mp = stored_number(edit, global_line(edit), "free_mp");
    if (fitting.charge > fmax(free_mp, 0) && !edit->force)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE,
                         "%s takes %d MP, and the party has %.0f free", fitting.name,
                         fitting.charge, free_mp);
    TRY(store_sum(edit, global_line(edit), "free_mp", -fitting.charge));
    return apply_effect(edit, &fitting, 1);
}

static rpg_status refund(struct edit *edit, const struct fitting *fitting)
{
    struct node *global = global_line(edit);
    struct medal_load rest = bugfables_medal_load(edit->ex);
    double most = stored_number(edit, global, "max_mp") - rest.cost;
    /* What the other medals leave is surer than a cost that was typed earlier. */
    if (edit->words.count < 3 && rest.unknown == 0 &&
        bugfables_medal_cost(fitting->id) == BUGFABLES_UNKNOWN_COST)
        return store_number(edit, global, "free_mp", most);
    if (fitting->charge == BUGFABLES_UNKNOWN_COST)
        return ask_for_cost(edit, fitting);
    double free_mp = stored_number(edit, global, "free_mp") + fitting->charge;
    if (free_mp > most && !edit->force)
        return refuse(edit->err,
                      "that would make %.0f MP free, but the other medals leave at most %.0f; "
                      "check the cost, or start afresh with 'unequip all'",
                      free_mp, most);
    return store_number(edit, global, "free_mp", free_mp);
}

static rpg_status unequip_all(struct edit *edit)
{
    struct jsonex *ex = edit->ex;
    struct node *medals = ex_find(ex, AT_MEDALS);
    struct node *party = ex_find(ex, AT_PARTY);
    struct node *global = global_line(edit);
    for (size_t i = 0; i < ex_length(ex, medals); i++)
        TRY(store_number(edit, ex_at(ex, medals, i), "target", TARGET_NOBODY));
    for (size_t i = 0; i < ex_length(ex, party); i++) {
        struct node *record = ex_at(ex, party, i);
        TRY(store_number(edit, record, "max_hp", stored_number(edit, record, "base_hp")));
        TRY(store_number(edit, record, "atk", stored_number(edit, record, "base_atk")));
        TRY(store_number(edit, record, "def", stored_number(edit, record, "base_def")));
        TRY(clamp_hp(edit, record));
    }
    TRY(store_number(edit, global, "free_mp", stored_number(edit, global, "max_mp")));
    return clamp_tp(edit);
}

static rpg_status unequip(struct edit *edit)
{
    if (edit->words.count == 1)
        return unequip_all(edit);
    struct fitting fitting;
    TRY(read_fitting(edit, &fitting));
    if (!retarget(edit, fitting.id, fitting.target, TARGET_NOBODY))
        return refuse(edit->err, "%s is not equipped on %s", fitting.name,
                      fitting.target == TARGET_PARTY
                          ? "the party as a whole"
                          : entry_label(edit, BUGFABLES_MEMBERS, fitting.target));
    TRY(refund(edit, &fitting));
    return apply_effect(edit, &fitting, -1);
}

static const struct argument_type cost_type = { .name = "COST" };

const struct verb bugfables_medal_verbs[] = {
    { "equip", "put a medal on, for its cost in MP", equip,
      .arguments = { ARG(wearer_type, "party"), ARG(medal_type), ARG(cost_type, .optional = true) },
      .imply = imply_party },
    { "unequip", "take one off; or 'unequip all'", unequip,
      .arguments = { ARG(wearer_type, "party"), ARG(medal_type), ARG(cost_type, .optional = true) },
      .alone = "all", .imply = imply_party },
    { 0 },
};
