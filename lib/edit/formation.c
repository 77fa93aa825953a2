/* Verbs for who is in the party, and in what order. */
#include "edit/verb.h"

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
    TRY(edit_actor(edit, 0, &actor));
    const char *name = edit_label(edit, RPG_ACTORS, actor->id);
    rpg_game *game = edit->save->game;
    if (ids_has(&edit->party->members, actor->id))
        return refuse(edit->err, "%s is already in the party", name);
    if (game_knows(game, RPG_CLASSES) && !game_record(game, RPG_CLASSES, actor->class_id))
        return refuse(edit->err, "%s has class %d, which does not exist; the game would crash",
                      name, actor->class_id);
    int most = ex_int(edit->model->ex, ex_find(edit->model->ex, "/party"), "_maxPartyMembers");
    if (!edit->force && most > 0 && edit->party->members.count >= (size_t)most)
        return refuse(edit->err, "this game's party holds %d at most; --force lifts that", most);
    party_join(edit->party, actor->id);
    return RPG_OK;
}

static rpg_status leave(struct edit *edit)
{
    int id;
    TRY(edit_member(edit, 0, &id));
    party_leave(edit->party, id);
    if (edit->party->members.count == 0)
        return refuse(edit->err, "%s is the last member, and cannot leave",
                      edit_label(edit, RPG_ACTORS, id));
    return check_locks(edit, false);
}

static rpg_status reorder(struct edit *edit, struct ids order)
{
    TRY(arena_status(edit->party->arena, edit->err));
    party_reorder(edit->party, order);
    return check_locks(edit, true);
}

static rpg_status swap(struct edit *edit)
{
    int first;
    int second;
    TRY(edit_member(edit, 0, &first));
    TRY(edit_member(edit, 1, &second));
    const struct ids *members = &edit->party->members;
    struct ids order = ids_copy(edit->party->arena, members);
    if (order.count > 0) {
        order.items[ids_find(members, first)] = second;
        order.items[ids_find(members, second)] = first;
    }
    return reorder(edit, order);
}

/* Those who are named go first; the rest keep their order behind them. */
static rpg_status put_first(struct edit *edit)
{
    const struct ids *members = &edit->party->members;
    struct ids order = { 0 };
    for (size_t i = 0; i < edit->words.count; i++) {
        int id;
        TRY(edit_member(edit, i, &id));
        if (ids_has(&order, id))
            return refuse(edit->err, "%s is named twice", edit_label(edit, RPG_ACTORS, id));
        ids_add(edit->party->arena, &order, id);
    }
    struct ids named = order;
    for (size_t i = 0; i < members->count; i++)
        if (!ids_has(&named, members->items[i]) || ids_find(members, members->items[i]) != i)
            ids_add(edit->party->arena, &order, members->items[i]);
    return reorder(edit, order);
}

const struct verb formation_verbs[] = {
    { "join", "ACTOR", "add an actor to the end of the party", 1, 1, .apply = join },
    { "leave", "ACTOR", "take a member out of the party", 1, 1, .apply = leave },
    { "swap", "ACTOR ACTOR", "exchange two members' places", 2, 2, .apply = swap },
    { "leader", "ACTOR", "move a member to the front", 1, 1, .apply = put_first },
    { "order", "ACTOR...", "put members first, in this order", 1, SIZE_MAX, .apply = put_first },
    { 0 },
};
