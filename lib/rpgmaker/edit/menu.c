/* Verbs for what a player does in the item menu and in shops. */
#include "rpgmaker/edit/edit.h"

#include <limits.h>
#include <math.h>

#include "base/number.h"
#include "rpgmaker/save/actors.h"

static rpg_status find_record(struct edit *edit, const struct record **out)
{
    struct match goods = edit->values[0];
    const char *name = edit_label(edit, goods.table, goods.id);
    if ((*out = catalog_find(&edit->model->catalog, goods.table, goods.id)))
        return RPG_OK;
    rpg_refusal way_out = edit->save->game ? RPG_REFUSAL_NONE : RPG_REFUSAL_NEEDS_GAME;
    return refuse_as(edit->err, way_out, "%s is not in the database, or there is none", name);
}

static rpg_status use(struct edit *edit)
{
    const struct record *item;
    TRY(find_record(edit, &item));
    int target = edit->words.count > 1 ? edit->values[1].id : 0;
    return edit_act(edit, (struct action){ ACTION_USE_ITEM, .actor = target, .id = item->id });
}

/* Scene_Shop.doBuy and doSell, with what the bag and the gold gain. */
static rpg_status trade(struct edit *edit, double count, double money)
{
    struct match goods = edit->values[0];
    struct quantity held;
    struct quantity gold;
    TRY(edit_count(edit, goods, &held));
    TRY(edit_gold(edit, &gold));
    if (held.value + count < 0)
        return refuse(edit->err, "the bag holds %s of %s", number_text(held.value).text,
                      held.label);
    if (!(gold.value + money >= 0))
        return refuse(edit->err, "that costs %s, and the party has %s", number_text(-money).text,
                      number_text(gold.value).text);
    TRY(edit_check_range(edit, held, held.value + count));
    TRY(edit_check_range(edit, gold, gold.value + money));
    TRY(edit_act(edit, (struct action){ ACTION_GAIN_GOLD, .value = gold.value + money }));
    return edit_act(edit, (struct action){ ACTION_GAIN_ITEM, .table = goods.table, .id = goods.id,
                                           .value = held.value + count });
}

static rpg_status read_count(struct edit *edit, size_t place, struct match *out)
{
    return edit_integer(edit, place, 1, INT_MAX, &out->id);
}

static int count_asked(const struct edit *edit)
{
    return edit->words.count > 1 ? edit->values[1].id : 1;
}

static rpg_status find_price(struct edit *edit, int count, double *out)
{
    const struct record *record;
    TRY(find_record(edit, &record));
    TRY(model_require_rules(edit->model, edit->err));
    return edit->model->rules->price(edit->model, record->table, record->id, count, out, edit->err);
}

static rpg_status buy(struct edit *edit)
{
    double price;
    TRY(find_price(edit, count_asked(edit), &price));
    if (isnan(price))
        return refuse(edit->err, "%s has no price, so no shop sells it",
                      edit_label(edit, edit->values[0].table, edit->values[0].id));
    return trade(edit, count_asked(edit), -price);
}

static rpg_status sell(struct edit *edit)
{
    double price;
    TRY(find_price(edit, -count_asked(edit), &price));
    if (isnan(price))
        return refuse(edit->err, "%s has no price, so no shop buys it",
                      edit_label(edit, edit->values[0].table, edit->values[0].id));
    return trade(edit, -count_asked(edit), price);
}

static rpg_status take(struct edit *edit)
{
    struct match goods = edit->values[0];
    struct quantity held;
    TRY(edit_count(edit, goods, &held));
    double left = edit_says(edit, 1, "all") ? -INFINITY : held.value - count_asked(edit);
    return edit_act(edit, (struct action){ ACTION_GAIN_ITEM, .table = goods.table, .id = goods.id,
                                           .value = left, .include_equip = true });
}

static rpg_status put_in_party(struct edit *edit, const char *key, double value)
{
    struct node *nodes[2];
    model_party_nodes(edit->model, nodes);
    for (size_t i = 0; i < COUNT_OF(nodes); i++)
        ex_put_number(edit->ex, nodes[i], key, value);
    return RPG_OK;
}

static rpg_status set_steps(struct edit *edit)
{
    struct node *nodes[2];
    double steps;
    model_party_nodes(edit->model, nodes);
    struct quantity quantity = { "the step count", ex_number(edit->ex, nodes[0], KEY_STEPS),
                                 .most = INFINITY };
    TRY(edit_amount(edit, 0, quantity, &steps));
    return put_in_party(edit, KEY_STEPS, steps);
}

static rpg_status set_menu_actor(struct edit *edit)
{
    return put_in_party(edit, KEY_MENU_ACTOR_ID, edit->values[0].id);
}

static rpg_status set_target_actor(struct edit *edit)
{
    return put_in_party(edit, KEY_TARGET_ACTOR_ID, edit->values[0].id);
}

static rpg_status set_last_item(struct edit *edit)
{
    struct jsonex *ex = edit->ex;
    struct match goods = edit->values[0];
    struct node *nodes[2];
    model_party_nodes(edit->model, nodes);
    for (size_t i = 0; i < COUNT_OF(nodes); i++)
        game_item_store(edit->model, ex_get(ex, nodes[i], KEY_LAST_ITEM), goods.table, goods.id);
    return RPG_OK;
}

static rpg_status read_usable(struct edit *edit, size_t place, struct match *out)
{
    return read_from_bag(edit, place, RPG_ITEMS, RPG_ITEMS, out);
}

static void offer_usable(struct completion *completion)
{
    offer_held(completion, RPG_ITEMS);
}

static const struct argument_type usable_type = { "ITEM", read_usable, .offer = offer_usable };
static const struct argument_type count_type = { "N", .read = read_count };

const struct verb menu_verbs[] = {
    { "use",
      "use an item as the menu does",
      use,
      { ARG(usable_type), ARG(target_type, .optional = true) },
      .needs_stats = true },
    { "buy", "buy at the usual price", buy,
      .arguments = { ARG(goods_type), ARG(count_type, .optional = true) } },
    { "sell", "sell at what a shop pays", sell,
      .arguments = { ARG(held_goods_type), ARG(count_type, .optional = true) } },
    { "take", "take from the bag, then off the party", take,
      .arguments = { ARG(goods_type), ARG(count_type, "all", .optional = true) } },
    { "steps", "set the step count", set_steps, .arguments = { ARG(amount_type) } },
    { "menuactor", "set whom the menu opens on", set_menu_actor,
      .arguments = { ARG(stored_member_type) } },
    { "targetactor", "set the menu's last target", set_target_actor,
      .arguments = { ARG(stored_member_type) } },
    { "lastitem", "set where the item menu's cursor starts", set_last_item,
      .arguments = { ARG(listed_goods_type) } },
    { 0 },
};
