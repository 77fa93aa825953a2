/* Verbs for what a player does in the item menu and in shops. */
#include "rpgmaker/edit/outcome.h"

#include <limits.h>
#include <math.h>

#include "base/number.h"
#include "rpgmaker/rules/gear.h"
#include "rpgmaker/rules/refresh.h"
#include "rpgmaker/rules/use.h"

static rpg_status find_record(struct edit *edit, const struct record **out)
{
    struct match match = edit->values[0];
    *out = catalog_find(edit->party->catalog, match.table, match.id);
    if (!*out)
        return refuse(edit->err, "%s is not in the database, or there is none; see --data",
                      edit_label(edit, match.table, match.id));
    return RPG_OK;
}

static rpg_status use(struct edit *edit)
{
    const struct record *item;
    struct actor *target = NULL;
    TRY(find_record(edit, &item));
    const char *name = edit_label(edit, RPG_ITEMS, item->id);
    if (edit->words.count > 1)
        target = model_actor(edit->model, edit->values[1].id);
    if (target && !ids_has(&edit->party->members, target->id))
        return refuse(edit->err, "%s is not in the party",
                      edit_label(edit, RPG_ACTORS, target->id));
    const char *objection = item_menu_objection(edit->party, item);
    if (!objection && !target && item_needs_target(edit->party, item))
        objection = "is used on one member; say which";
    if (!objection)
        objection = item_apply(edit->party, item, target);
    if (objection)
        return refuse(edit->err, "%s %s", name, objection);
    if (item->usable.consumable)
        party_gain(edit->party, RPG_ITEMS, item->id, -1);
    return RPG_OK;
}

static rpg_status trade(struct edit *edit, const struct record *record, double count, double money)
{
    struct match goods = { record->table, record->id };
    struct quantity stock = edit_stock(edit, goods);
    struct quantity gold = edit_purse(edit);
    if (stock.value + count < 0)
        return refuse(edit->err, "the bag holds %s of %s", number_text(stock.value).text,
                      stock.label);
    if (!(gold.value + money >= 0))
        return refuse(edit->err, "that costs %s, and the party has %s", number_text(-money).text,
                      number_text(gold.value).text);
    TRY(edit_check_range(edit, stock, stock.value + count));
    TRY(edit_check_range(edit, gold, gold.value + money));
    edit->party->gold += money;
    return edit_set_stock(edit, goods, stock.value + count);
}

static rpg_status read_count(struct edit *edit, int *count)
{
    *count = 1;
    return edit->words.count > 1 ? edit_integer(edit, 1, 1, INT_MAX, count) : RPG_OK;
}

static rpg_status buy(struct edit *edit)
{
    const struct record *record;
    int count;
    TRY(find_record(edit, &record));
    TRY(read_count(edit, &count));
    return trade(edit, record, count, -record->price * count);
}

static rpg_status sell(struct edit *edit)
{
    const struct record *record;
    int count;
    TRY(find_record(edit, &record));
    TRY(read_count(edit, &count));
    if (!(record->price > 0))
        return refuse(edit->err, "%s has no price, so no shop buys it",
                      edit_label(edit, record->table, record->id));
    return trade(edit, record, -count, floor(record->price / 2) * count);
}

/* The engine leaves the refresh for later, but here HP that is left over its maximum would pass for
 * a plugin's doing. Returns how many it could not find. */
static double strip_members(struct edit *edit, struct match goods, double wanted)
{
    for (size_t i = 0; i < edit->party->members.count; i++) {
        struct actor *actor = party_member(edit->party, i);
        double wanted_before = wanted;
        for (size_t slot = 0; actor && wanted > 0 && slot < actor->equip_count; slot++) {
            struct worn worn = actor->equips[slot];
            if (worn.kind != WORN_NOTHING && worn_table(worn) == goods.table &&
                (worn.id == goods.id ||
                 independent_base(edit->model, goods.table, worn.id) == goods.id)) {
                actor->equips[slot] = worn_of(NULL);
                wanted--;
            }
        }
        if (wanted < wanted_before)
            actor_refresh(edit->party, actor);
    }
    return wanted;
}

static rpg_status take(struct edit *edit)
{
    struct match goods;
    int count = INT_MAX;
    bool all = edit_says(edit, 1, "all");
    goods = edit->values[0];
    if (!all)
        TRY(read_count(edit, &count));
    struct quantity stock = edit_stock(edit, goods);
    double from_bag = all ? stock.value : fmin(stock.value, count);
    double missing = strip_members(edit, goods, all ? count : count - from_bag);
    if (!all && missing > 0)
        return refuse(edit->err, "the party has only %s of %s, counting what is worn",
                      number_text(count - missing).text, stock.label);
    return edit_set_stock(edit, goods, stock.value - from_bag);
}

static rpg_status put_in_party(struct edit *edit, const char *key, double value)
{
    struct node *nodes[2];
    model_party_nodes(edit->model, nodes);
    for (size_t i = 0; i < COUNT_OF(nodes); i++)
        ex_put_number(edit->model->ex, nodes[i], key, value);
    return RPG_OK;
}

static rpg_status set_steps(struct edit *edit)
{
    struct node *nodes[2];
    double steps;
    model_party_nodes(edit->model, nodes);
    struct quantity quantity = { "the step count", ex_number(edit->model->ex, nodes[0], KEY_STEPS),
                                 .most = INFINITY };
    TRY(edit_amount(edit, 0, quantity, &steps));
    return put_in_party(edit, KEY_STEPS, steps);
}

static rpg_status set_menu_actor(struct edit *edit)
{
    int id;
    id = edit->values[0].id;
    return put_in_party(edit, KEY_MENU_ACTOR_ID, id);
}

static rpg_status set_target_actor(struct edit *edit)
{
    int id;
    id = edit->values[0].id;
    return put_in_party(edit, KEY_TARGET_ACTOR_ID, id);
}

static rpg_status set_last_item(struct edit *edit)
{
    struct jsonex *ex = edit->model->ex;
    struct match goods;
    struct node *nodes[2];
    goods = edit->values[0];
    model_party_nodes(edit->model, nodes);
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        struct node *item = ex_get(ex, nodes[i], KEY_LAST_ITEM);
        ex_put_text(ex, item, KEY_DATA_CLASS, rpg_table_noun(goods.table));
        ex_put_number(ex, item, KEY_ITEM_ID, goods.id);
    }
    return RPG_OK;
}

static rpg_status read_usable(struct edit *edit, size_t place, struct match *out)
{
    struct goods items = { RPG_ITEMS, RPG_ITEMS, true };
    return lookup_goods(edit->model, edit->words.items[place], items, out, edit->err);
}

static void offer_usable(struct completion *completion)
{
    offer_held(completion, RPG_ITEMS);
}

static const struct argument_type usable_type = { "ITEM", read_usable, .offer = offer_usable };
static const struct argument_type count_type = { .name = "N" };

const struct verb menu_verbs[] = {
    { "use",
      "use an item as the menu does",
      use,
      { ARG(usable_type), ARG(member_type, .optional = true) },
      .needs_stats = true },
    { "buy", "buy at the database's price", buy,
      .arguments = { ARG(goods_type), ARG(count_type, .optional = true) } },
    { "sell", "sell at half that price", sell,
      .arguments = { ARG(held_goods_type), ARG(count_type, .optional = true) } },
    { "take", "take from the bag, then off the party", take,
      .arguments = { ARG(goods_type), ARG(count_type, "all", .optional = true) } },
    { "steps", "set the step count", set_steps, .arguments = { ARG(amount_type) } },
    { "menuactor", "set whom the menu opens on", set_menu_actor,
      .arguments = { ARG(member_type) } },
    { "targetactor", "set the menu's last target", set_target_actor,
      .arguments = { ARG(member_type) } },
    { "lastitem", "set where the item menu's cursor starts", set_last_item,
      .arguments = { ARG(listed_goods_type) } },
    { 0 },
};
