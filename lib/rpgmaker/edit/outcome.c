#include "rpgmaker/edit/outcome.h"

/* Each copy is a whole record in the save, so a slip of the finger could make it unloadable. */
enum { MOST_NEW_COPIES = 1000 };

struct quantity edit_purse(const struct edit *edit)
{
    return (struct quantity){ "gold", edit->party->gold, 0, edit->party->limits.gold,
                              RPG_REFUSAL_GOLD_CAP };
}

static bool is_copy_of(struct edit *edit, struct match original, int id)
{
    return independent_base(edit->model, original.table, id) == original.id;
}

static struct quantity plain_stock(struct edit *edit, struct match goods)
{
    bool is_copy = independent_base(edit->model, goods.table, goods.id) != 0;
    return (struct quantity){
        .label = edit_label(edit, goods.table, goods.id),
        .value = party_held(edit->party, goods.table, goods.id),
        .most = is_copy ? 1 : edit->party->limits.held[bag_place(goods.table)],
        .cap = is_copy ? RPG_REFUSAL_NONE : RPG_REFUSAL_ITEM_CAP + (goods.table - RPG_ITEMS),
    };
}

struct quantity edit_stock(struct edit *edit, struct match goods)
{
    struct quantity stock = plain_stock(edit, goods);
    const struct bag *bag = &edit->party->bags[bag_place(goods.table)];
    if (independent_applies(edit->model, goods.table, goods.id))
        for (size_t i = 0; i < bag->count; i++)
            stock.value += is_copy_of(edit, goods, bag->items[i].id) ? bag->items[i].count : 0;
    return stock;
}

/* Copies that were upgraded or renamed go last. */
static void discard_copies(struct edit *edit, struct match original, double surplus)
{
    const struct bag *bag = &edit->party->bags[bag_place(original.table)];
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = bag->count; surplus > 0 && i-- > 0;) {
            int id = bag->items[i].id;
            if (is_copy_of(edit, original, id) &&
                (pass > 0 || independent_is_plain(edit->model, original.table, id))) {
                surplus -= bag->items[i].count;
                party_gain(edit->party, original.table, id, -bag->items[i].count);
            }
        }
    }
}

static rpg_status check_gain(struct edit *edit, struct match goods)
{
    const char *noun = rpg_table_noun(goods.table);
    if (independent_base(edit->model, goods.table, goods.id) != 0)
        return refuse(edit->err, "%s %d is one particular copy; for another, add %s %d", noun,
                      goods.id, noun, independent_base(edit->model, goods.table, goods.id));
    if (game_knows(edit->save->game, goods.table) &&
        !model_name(edit->model, goods.table, goods.id))
        return refuse(edit->err, "%s %d does not exist", noun, goods.id);
    const struct independent *copies = &edit->model->independent[bag_place(goods.table)];
    if (copies->state == INDEPENDENT_ON && !game_knows(edit->save->game, goods.table))
        return refuse(edit->err,
                      "each %s in this game is a copy of its record; name the game "
                      "with --data",
                      noun);
    if (copies->state == INDEPENDENT_UNKNOWN && !edit->force)
        return refuse(edit->err,
                      "this game has YEP_ItemCore, and only js/plugins.js says whether each %s "
                      "must be a copy of its own; name the whole game with --data, or add it as "
                      "an ordinary one with --force",
                      noun);
    return RPG_OK;
}

rpg_status edit_set_stock(struct edit *edit, struct match goods, double count)
{
    double change = count - edit_stock(edit, goods).value;
    double ordinary = party_held(edit->party, goods.table, goods.id);
    if (change > 0)
        TRY(check_gain(edit, goods));
    party_gain(edit->party, goods.table, goods.id, change < -ordinary ? -ordinary : change);
    if (change < -ordinary)
        discard_copies(edit, goods, -change - ordinary);
    return RPG_OK;
}

static rpg_status make_copies(struct edit *edit, struct match original, double count, double *made)
{
    *made += count;
    if (*made > MOST_NEW_COPIES)
        return refuse(edit->err,
                      "each %s in this game is a record in the save, and one edit adds at most %d",
                      rpg_table_noun(original.table), MOST_NEW_COPIES);
    TRY(independent_check_copy(edit->model, original.table, original.id, edit->err));
    party_gain(edit->party, original.table, original.id, -count);
    for (int i = 0; i < (int)count; i++)
        party_gain(edit->party, original.table,
                   independent_copy(edit->model, original.table, original.id), 1);
    return RPG_OK;
}

static rpg_status conclude_bag(struct edit *edit, rpg_table table)
{
    /* A copy, since making independent items touches more entries. */
    struct bag touched = bag_copy(edit->arena, &edit->party->touched[bag_place(table)]);
    double made = 0;
    for (size_t i = touched.count; i-- > 0;) {
        struct match goods = { table, touched.items[i].id };
        double count = party_held(edit->party, table, goods.id);
        double gained = count - touched.items[i].count;
        if (gained <= 0)
            continue;
        if (independent_applies(edit->model, table, goods.id)) {
            TRY(make_copies(edit, goods, gained, &made));
        } else if (count > 1) {
            struct quantity before = plain_stock(edit, goods);
            before.value = touched.items[i].count;
            TRY(edit_check_range(edit, before, count));
        }
    }
    return arena_status(edit->arena, edit->err);
}

static bool was_all_dead(struct edit *edit)
{
    const struct ids *members = &edit->model->party_before.members;
    for (size_t i = 0; i < members->count; i++) {
        const struct actor *actor = model_actor(edit->model, members->items[i]);
        if (!actor || actor_is_alive(actor->before))
            return false;
    }
    return members->count > 0;
}

rpg_status edit_conclude(struct edit *edit)
{
    for (size_t place = 0; place < BAG_COUNT; place++)
        TRY(conclude_bag(edit, bag_table(place)));
    if (!edit->force && party_all_dead(edit->party) && !was_all_dead(edit))
        return refuse(edit->err, "nobody in the party would be alive, and the game would be over "
                                 "as it loads; --force does it anyway");
    return RPG_OK;
}
