/* Verbs for who is in the party, and in what order. */
#include "rpgmaker/edit/edit.h"

static rpg_status join(struct edit *edit)
{
    return edit_act(edit, (struct action){ ACTION_ADD_ACTOR, .actor = edit->values[0].id });
}

static rpg_status leave(struct edit *edit)
{
    return edit_act(edit, (struct action){ ACTION_REMOVE_ACTOR, .actor = edit->values[0].id });
}

static const char *actor_label(struct edit *edit, int id)
{
    return edit_label(edit, RPG_ACTORS, id);
}

static rpg_status swap(struct edit *edit)
{
    struct action action = { .kind = ACTION_SET_ORDER };
    struct party_facts party;
    TRY(edit_party_facts(edit, &party));
    TRY(order_swapped(edit, &party.members, &action.order));
    return edit_act(edit, action);
}

static rpg_status put_first(struct edit *edit)
{
    struct action action = { .kind = ACTION_SET_ORDER };
    struct party_facts party;
    TRY(edit_party_facts(edit, &party));
    TRY(order_named_first(edit, &party.members, actor_label, &action.order));
    return edit_act(edit, action);
}

const struct verb formation_verbs[] = {
    { "join", "add an actor to the end of the party", join, .arguments = { ARG(newcomer_type) } },
    { "leave", "take a member out of the party", leave, .arguments = { ARG(member_type) } },
    { "swap", "exchange two members' places", swap,
      .arguments = { ARG(member_type), ARG(member_type) } },
    { "leader", "move a member to the front", put_first, .arguments = { ARG(member_type) } },
    { "order", "put members first, in this order", put_first,
      .arguments = { ARG(member_type, .repeats = true) } },
    { 0 },
};
