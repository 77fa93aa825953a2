/* Bug Fables' verbs for who is in the party, and in what order. */
#include "bugfables/edit/edit.h"

#include <rpgkit/formation.h>

static const char *member_label(struct edit *edit, int id)
{
    return entry_label(edit, BUGFABLES_MEMBERS, id);
}

static rpg_status check_party(struct edit *edit)
{
    struct ids members = party_trueids(edit);
    char reason[192];
    rpg_order order = rpg_formation_judge(members.items, members.count, reason, sizeof reason);
    if (order >= RPG_ORDER_HANGS)
        return refuse(edit->err, "%s", reason);
    if (order == RPG_ORDER_MISALIGNS && !edit->force)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE, "%s", reason);
    if (members.count == 1 && !edit->force)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE,
                         "the game's scenes expect at least Vi and Kabbu");
    return RPG_OK;
}

static rpg_status reorder(struct edit *edit, struct ids members, struct ids order)
{
    struct node *party = ex_find(edit->ex, AT_PARTY);
    bool moved = false;
    for (size_t place = 0; place < order.count; place++) {
        size_t from = place;
        while (from < members.count && members.items[from] != order.items[place])
            from++;
        if (from == place || from == members.count)
            continue;
        tree_exchange(&edit->ex->tree, ex_at(edit->ex, party, place), ex_at(edit->ex, party, from));
        members.items[from] = members.items[place];
        moved = true;
    }
    return moved ? check_party(edit) : RPG_OK;
}

static rpg_status swap(struct edit *edit)
{
    struct ids members = party_trueids(edit);
    struct ids order;
    TRY(order_swapped(edit, &members, &order));
    return reorder(edit, members, order);
}

static rpg_status put_first(struct edit *edit)
{
    struct ids members = party_trueids(edit);
    struct ids order;
    TRY(order_named_first(edit, &members, member_label, &order));
    return reorder(edit, members, order);
}

/* As ChangeParty builds it, at full HP. */
static const char *new_record(struct edit *edit, int id)
{
    double hp = bugfables_base(edit->ex, STAT_HP, id);
    double most = hp + HP_PLUS_GAIN * (double)medals_on(edit, MEDAL_HP_PLUS, id);
    double attack = bugfables_base(edit->ex, STAT_ATTACK, id);
    double defence = bugfables_base(edit->ex, STAT_DEFENCE, id);
    return arena_printf(edit->arena,
                        "{\"trueid\":%d,\"hp\":%.0f,\"max_hp\":%.0f,\"base_hp\":%.0f,\"atk\":%.0f,"
                        "\"base_atk\":%.0f,\"def\":%.0f,\"base_def\":%.0f}",
                        id, most, most, hp, attack, attack, defence, defence);
}

static rpg_status join(struct edit *edit)
{
    struct tree *tree = &edit->ex->tree;
    struct node *party = ex_find(edit->ex, AT_PARTY);
    struct ids members = party_trueids(edit);
    int id = edit->values[0].id;
    if (ids_has(&members, id))
        return refuse(edit->err, "%s is already in the party", member_label(edit, id));
    const char *json = new_record(edit, id);
    struct node *record = json ? tree_parse(tree, slice_of(json)) : NULL;
    if (!record || !node_is(party, JSON_ARRAY))
        return refuse(edit->err, "the stats cannot be worked out in this save; savecheck says why");
    if (tree_count(tree, tree_at(tree, party, 0)) > tree_count(tree, record))
        return refuse(edit->err, "this save's members have a mod's own fields, which are unknown");
    /* The game takes a member's id for its index. */
    size_t place = 0;
    while (place < members.count && members.items[place] < id)
        place++;
    tree_insert(tree, party, place, NULL, record);
    TRY(check_party(edit));
    if (id != MEMBER_LEIF)
        return RPG_OK;
    TRY(store_flag(edit, FLAG_LEIF_MET, true));
    return store_flag(edit, FLAG_LEIF_FIGHTS, true);
}

static bool wears_a_medal(struct edit *edit, int member)
{
    struct node *medals = ex_find(edit->ex, AT_MEDALS);
    for (size_t i = 0; i < ex_length(edit->ex, medals); i++)
        if (stored_number(edit, ex_at(edit->ex, medals, i), "target") == member)
            return true;
    return false;
}

static rpg_status leave(struct edit *edit)
{
    struct ids members = party_trueids(edit);
    int id = edit->values[0].id;
    ex_remove_at(edit->ex, ex_find(edit->ex, AT_PARTY), ids_find(&members, id));
    TRY(check_party(edit));
    if (wears_a_medal(edit, id))
        return refuse(edit->err, "%s wears medals, whose MP would stay taken; unequip them first",
                      member_label(edit, id));
    if (id != MEMBER_LEIF)
        return RPG_OK;
    if (stored_number(edit, global_line(edit), "icons") > 0 && !edit->force)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE,
                         "the story is past its first chapter, and its scenes break without Leif");
    return store_flag(edit, FLAG_LEIF_FIGHTS, false);
}

const struct verb bugfables_party_verbs[] = {
    { "join", "add a member to the party", join, .arguments = { ARG(any_member_type) } },
    { "leave", "take a member out of the party", leave, .arguments = { ARG(party_member_type) } },
    { "swap", "exchange two members' places, if that is safe", swap,
      .arguments = { ARG(party_member_type), ARG(party_member_type) } },
    { "leader", "move a member to the front, if that is safe", put_first,
      .arguments = { ARG(party_member_type) } },
    { "order", "put members first, if that is safe", put_first,
      .arguments = { ARG(party_member_type, .repeats = true) } },
    { 0 },
};
