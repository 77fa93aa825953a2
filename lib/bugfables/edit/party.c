/* Bug Fables' verbs for who is in the party, and in what order. */
#include "bugfables/edit/edit.h"

#include <rpgkit/formation.h>
#include <stdint.h>

#include "core/edit/order.h"

static const char *member_label(struct edit *edit, int id)
{
    return fable_label(edit, BUGFABLES_MEMBERS, id);
}

static rpg_status check_party(struct edit *edit)
{
    struct ids members = fable_members(edit);
    char reason[192];
    rpg_order order = rpg_formation_judge(members.items, members.count, reason, sizeof reason);
    if (order >= RPG_ORDER_HANGS)
        return refuse(edit->err, "%s", reason);
    if (order == RPG_ORDER_MISALIGNS && !edit->force)
        return refuse(edit->err, "%s; --force does it anyway", reason);
    if (members.count == 1 && !edit->force)
        return refuse(edit->err, "the game's scenes expect at least Vi and Kabbu; --force does it "
                                 "anyway");
    return RPG_OK;
}

static rpg_status reorder(struct edit *edit,
                          rpg_status (*arrange)(struct edit *, struct roster, struct ids *))
{
    struct node *party = ex_find(edit->ex, "/party");
    struct ids members = fable_members(edit);
    struct ids order;
    bool moved = false;
    TRY(arrange(edit, (struct roster){ &members, fable_member, member_label }, &order));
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
    return reorder(edit, order_swapped);
}

static rpg_status put_first(struct edit *edit)
{
    return reorder(edit, order_named_first);
}

/* As ChangeParty builds it, at full HP. */
static const char *new_record(struct edit *edit, int id)
{
    double hp = bugfables_base(edit->ex, STAT_HP, id);
    double most = hp + HP_PLUS_GAIN * (double)fable_medal_count(edit, MEDAL_HP_PLUS, id);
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
    struct node *party = ex_find(edit->ex, "/party");
    struct ids members = fable_members(edit);
    int id;
    TRY(fable_id(edit, 0, BUGFABLES_MEMBERS, &id));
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
    TRY(fable_put_flag(edit, FLAG_LEIF_MET, true));
    return fable_put_flag(edit, FLAG_LEIF_FIGHTS, true);
}

static bool wears_a_medal(struct edit *edit, int member)
{
    struct node *medals = ex_find(edit->ex, "/medals");
    for (size_t i = 0; i < ex_length(edit->ex, medals); i++)
        if (fable_get(edit, ex_at(edit->ex, medals, i), "target") == member)
            return true;
    return false;
}

static rpg_status leave(struct edit *edit)
{
    struct ids members = fable_members(edit);
    int id;
    TRY(fable_member(edit, 0, &id));
    ex_remove_at(edit->ex, ex_find(edit->ex, "/party"), ids_find(&members, id));
    TRY(check_party(edit));
    if (wears_a_medal(edit, id))
        return refuse(edit->err, "%s wears medals, whose MP would stay taken; unequip them first",
                      member_label(edit, id));
    if (id != MEMBER_LEIF)
        return RPG_OK;
    if (fable_get(edit, fable_global(edit), "icons") > 0 && !edit->force)
        return refuse(edit->err, "the story is past its first chapter, and its scenes break "
                                 "without Leif; --force does it anyway");
    return fable_put_flag(edit, FLAG_LEIF_FIGHTS, false);
}

const struct verb bugfables_party_verbs[] = {
    { "join", "MEMBER", "add a member to the party", 1, 1, .apply = join },
    { "leave", "MEMBER", "take a member out of the party", 1, 1, .apply = leave },
    { "swap", "MEMBER MEMBER", "exchange two members' places, if that is safe", 2, 2,
      .apply = swap },
    { "leader", "MEMBER", "move a member to the front, if that is safe", 1, 1, .apply = put_first },
    { "order", "MEMBER...", "put members first, if that is safe", 1, SIZE_MAX, .apply = put_first },
    { 0 },
};
