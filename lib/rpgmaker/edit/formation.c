/* Verbs for who is in the party, and in what order. */
#include "rpgmaker/edit/edit.h"

#include <stdint.h>

/* Party plugins can pin a member to a position, or to the battle party. */
static rpg_status check_locks(struct edit *edit, bool reordered)
{
    const struct party *before = &edit->model->party_before;
    struct ids fought = party_fighters(before);
    struct ids fighters = party_fighters(edit->party);
    for (size_t i = 0; i < before->members.count && !edit->force; i++) {
        const struct actor *actor = party_member(before, i);
        size_t place = actor ? ids_find(&edit->party->members, actor->id) : i;
        if (actor && actor->locked && (reordered ? place != i : place == SIZE_MAX))
            return refuse(edit->err, "the game has locked %s in place; --force lifts that",
                          edit_label(edit, RPG_ACTORS, actor->id));
        if (actor && actor->required && ids_has(&fought, actor->id) &&
            !ids_has(&fighters, actor->id))
            return refuse(edit->err, "the game requires %s in battle; --force lifts that",
                          edit_label(edit, RPG_ACTORS, actor->id));
    }
    return RPG_OK;
}

static rpg_status join(struct edit *edit)
{
    struct actor *actor;
    actor = model_actor(edit->model, edit->values[0].id);
    const char *name = edit_label(edit, RPG_ACTORS, actor->id);
    rpg_game *game = edit->save->game;
    if (ids_has(&edit->party->members, actor->id))
        return refuse(edit->err, "%s is already in the party", name);
    if (game_knows(game, RPG_CLASSES) && !game_record(game, RPG_CLASSES, actor->class_id))
        return refuse(edit->err, "%s has class %d, which does not exist; the game would crash",
                      name, actor->class_id);
    int most = ex_int(edit->model->ex, ex_find(edit->model->ex, AT_PARTY), KEY_MAX_PARTY_MEMBERS);
    if (!edit->force && most > 0 && edit->party->members.count >= (size_t)most)
        return refuse(edit->err, "this game's party holds %d at most; --force lifts that", most);
    party_join(edit->party, actor->id);
    return RPG_OK;
}

static rpg_status leave(struct edit *edit)
{
    int id;
    id = edit->values[0].id;
    party_leave(edit->party, id);
    if (edit->party->members.count == 0)
        return refuse(edit->err, "%s is the last member, and cannot leave",
                      edit_label(edit, RPG_ACTORS, id));
    return check_locks(edit, false);
}

static const char *actor_label(struct edit *edit, int id)
{
    return edit_label(edit, RPG_ACTORS, id);
}

static rpg_status reorder(struct edit *edit, struct ids order)
{
    order = ids_copy(edit->party->arena, &order);
    TRY(arena_status(edit->party->arena, edit->err));
    party_reorder(edit->party, order);
    return check_locks(edit, true);
}

static rpg_status swap(struct edit *edit)
{
    struct ids order;
    TRY(order_swapped(edit, &edit->model->party.members, &order));
    return reorder(edit, order);
}

static rpg_status put_first(struct edit *edit)
{
    struct ids order;
    TRY(order_named_first(edit, &edit->model->party.members, actor_label, &order));
    return reorder(edit, order);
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
