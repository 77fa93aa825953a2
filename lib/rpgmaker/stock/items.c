/* Gaining, losing and using items by the stock rules, with YEP_ItemCore's independent copies. */
#include "rpgmaker/stock/stock.h"

#include <math.h>

#include "base/number.h"

/* Each copy is a whole record in the save, so a mistyped count could make it unloadable. */
enum { MOST_NEW_COPIES = 1000 };

struct item_facts stock_item_facts(struct model *model, rpg_table table, int id)
{
    static const rpg_refusal caps[BAG_COUNT] = { RPG_REFUSAL_ITEM_CAP, RPG_REFUSAL_WEAPON_CAP,
                                                 RPG_REFUSAL_ARMOR_CAP };
    double count = party_held(&model->party, table, id);
    if (independent_base(model, table, id) != 0)
        return (struct item_facts){ count, 1, .over_cap = RPG_REFUSAL_NEEDS_FORCE };
    if (independent_applies(model, table, id))
        count = bag_held(independent_totals(model, table), id);
    size_t place = bag_place(table);
    return (struct item_facts){ count, model->party.limits.held[place], .over_cap = caps[place] };
}

/* Copies that were upgraded or renamed go last. */
static void discard_copies(struct model *model, rpg_table table, int original, double surplus)
{
    const struct bag *bag = &model->party.bags[bag_place(table)];
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = bag->count; surplus > 0 && i-- > 0;) {
            int id = bag->items[i].id;
            if (independent_base(model, table, id) == original &&
                (pass > 0 || independent_is_plain(model, table, id))) {
                surplus -= bag->items[i].count;
                party_gain(&model->party, table, id, -bag->items[i].count);
            }
        }
    }
}

static rpg_status check_gain(struct model *model, const struct action *gain, rpg_error *err)
{
    const char *noun = rpg_table_noun(gain->table);
    int base = independent_base(model, gain->table, gain->id);
    bool has_table = game_knows(model->save->game, gain->table);
    const struct independent *copies = &model->independent[bag_place(gain->table)];
    if (base != 0)
        return refuse(err, "%s %d is one particular copy; for another, add %s %d", noun, gain->id,
                      noun, base);
    if (has_table && !model_name(model, gain->table, gain->id))
        return refuse(err, "%s %d does not exist", noun, gain->id);
    if (copies->state == INDEPENDENT_ON && !has_table)
        return refuse_as(err, RPG_REFUSAL_NEEDS_GAME,
                         "each %s in this game is a copy of its record", noun);
    if (copies->state == INDEPENDENT_UNKNOWN && !gain->force)
        return refuse_as(err, RPG_REFUSAL_NEEDS_FORCE,
                         "this game has YEP_ItemCore, and only js/plugins.js says whether each %s "
                         "must be a copy of its own; without the whole game it can only be added "
                         "as an ordinary one",
                         noun);
    return RPG_OK;
}

/* Game_Party.discardMembersEquip. Returns how many it could not find. The engine refreshes later,
 * but we must now, or HP above its new maximum would later be taken for a plugin's change. */
static double discard_members_equip(struct model *model, rpg_table table, int id, double wanted)
{
    for (size_t i = 0; i < model->party.members.count; i++) {
        struct actor *actor = party_member(&model->party, i);
        bool stripped = false;
        for (size_t slot = 0; actor && wanted > 0 && slot < actor->equip_count; slot++) {
            struct worn worn = actor->equips[slot];
            if (worn.kind != WORN_NOTHING && worn_table(worn) == table &&
                independent_counts_as(model, table, worn.id, id)) {
                actor->equips[slot] = worn_of(NULL);
                wanted--;
                stripped = true;
            }
        }
        if (stripped)
            actor_refresh(&model->party, actor);
    }
    return wanted;
}

rpg_status stock_gain_item(const struct call *call)
{
    struct model *model = call->model;
    rpg_table table = call->action->table;
    int id = call->action->id;
    double wanted = call->action->value;
    if (call->action->include_equip && wanted < 0) {
        double held = stock_item_facts(model, table, id).count;
        double missing = discard_members_equip(model, table, id, -wanted);
        if (isfinite(wanted) && missing > 0)
            return refuse(call->err, "the party has only %s of %s, counting what is worn",
                          number_text(held - wanted - missing).text, model_label(model, table, id));
        model->action_count++; /* The refresh may have put copies into the bag. */
        wanted = 0;
    }
    double change = wanted - stock_item_facts(model, table, id).count;
    double ordinary = party_held(call->party, table, id);
    if (change > 0)
        TRY(check_gain(model, call->action, call->err));
    party_gain(call->party, table, id, fmax(change, -ordinary));
    if (change < -ordinary)
        discard_copies(model, table, id, -change - ordinary);
    model->action_count++; /* The totals that were read above are out of date. */
    return RPG_OK;
}

/* Scene_ItemBase.useItem */
rpg_status stock_use_item(const struct call *call)
{
    struct party *party = call->party;
    const struct record *item = catalog_find(party->catalog, RPG_ITEMS, call->action->id);
    if (call->actor && !ids_has(&party->members, call->actor->id))
        return refuse(call->err, "%s is not in the party", call_actor_label(call));
    const char *objection = item ? item_menu_objection(party, item) : "is not in the database";
    if (!objection && !call->actor && item_needs_target(party, item))
        objection = "is used on one member; say which";
    if (!objection)
        objection = item_apply(party, item, call->actor);
    if (objection)
        return refuse(call->err, "%s %s", model_label(call->model, RPG_ITEMS, call->action->id),
                      objection);
    if (item->usable.consumable)
        party_gain(party, RPG_ITEMS, item->id, -1);
    return RPG_OK;
}

static rpg_status make_copies(struct model *model, rpg_table table, int original, double count,
                              double *made, rpg_error *err)
{
    *made += count;
    if (*made > MOST_NEW_COPIES)
        return refuse(err,
                      "each %s in this game is a record in the save, and one edit adds at most %d",
                      rpg_table_noun(table), MOST_NEW_COPIES);
    TRY(independent_check_copy(model, table, original, err));
    party_gain(&model->party, table, original, -count);
    for (int i = 0; i < (int)count; i++)
        party_gain(&model->party, table, independent_copy(model, table, original), 1);
    return RPG_OK;
}

rpg_status stock_finish_bag(struct model *model, rpg_table table, bool force, rpg_error *err)
{
    /* A copy, since making independent items touches more entries. */
    struct bag touched = bag_copy(&model->arena, &model->party.touched[bag_place(table)]);
    double made = 0;
    for (size_t i = touched.count; i-- > 0;) {
        int id = touched.items[i].id;
        double gained = party_held(&model->party, table, id) - touched.items[i].count;
        if (gained != 0 && !force &&
            model->independent[bag_place(table)].state == INDEPENDENT_LISTED)
            return refuse_as(err, RPG_REFUSAL_NEEDS_FORCE,
                             "this game has the Instance Items script, which may keep each %s as a "
                             "record of its own, and would not see a changed count",
                             rpg_table_noun(table));
        if (gained <= 0)
            continue;
        if (independent_applies(model, table, id)) {
            TRY(make_copies(model, table, id, gained, &made, err));
            continue;
        }
        struct item_facts item = stock_item_facts(model, table, id);
        if (!force && item.count > item.cap)
            return refuse_as(err, item.over_cap, "%s would be %s, over the cap of %s",
                             model_label(model, table, id), number_text(item.count).text,
                             number_text(item.cap).text);
    }
    return arena_status(&model->arena, err);
}
