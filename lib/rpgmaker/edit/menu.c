/* Verbs for what a player does in the item menu and in shops. */
#include "rpgmaker/edit/outcome.h"

#include <limits.h>
#include <math.h>

#include "base/number.h"
#include "rpgmaker/rules/gear.h"
#include "rpgmaker/rules/refresh.h"
#include "rpgmaker/rules/use.h"

static const struct goods anything_held = { RPG_ITEMS, RPG_ARMORS, true };

static rpg_status find_record(struct edit *edit, struct goods goods, const struct record **out)
{
    struct match match;
    TRY(edit_goods(edit, 0, goods, &match));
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
    TRY(find_record(edit, (struct goods){ RPG_ITEMS, RPG_ITEMS, true }, &item));
    const char *name = edit_label(edit, RPG_ITEMS, item->id);
    if (edit->words.count > 1)
        TRY(edit_actor(edit, 1, &target));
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
    TRY(find_record(edit, (struct goods){ RPG_ITEMS, RPG_ARMORS, false }, &record));
    TRY(read_count(edit, &count));
    return trade(edit, record, count, -record->price * count);
}

static rpg_status sell(struct edit *edit)
{
    const struct record *record;
    int count;
    TRY(find_record(edit, anything_held, &record));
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
    TRY(edit_goods(edit, 0, (struct goods){ RPG_ITEMS, RPG_ARMORS, false }, &goods));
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
    struct quantity quantity = { "the step count", ex_number(edit->model->ex, nodes[0], "_steps"),
                                 .most = INFINITY };
    TRY(edit_amount(edit, 0, quantity, &steps));
    return put_in_party(edit, "_steps", steps);
}

static rpg_status set_menu_actor(struct edit *edit)
{
    int id;
    TRY(edit_member(edit, 0, &id));
    return put_in_party(edit, "_menuActorId", id);
}

static rpg_status set_target_actor(struct edit *edit)
{
    int id;
    TRY(edit_member(edit, 0, &id));
    return put_in_party(edit, "_targetActorId", id);
}

static rpg_status set_last_item(struct edit *edit)
{
    struct jsonex *ex = edit->model->ex;
    struct match goods;
    struct node *nodes[2];
    TRY(edit_goods(edit, 0, anything_held, &goods));
    model_party_nodes(edit->model, nodes);
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        struct node *item = ex_get(ex, nodes[i], "_lastItem");
        ex_put_text(ex, item, "_dataClass", rpg_table_noun(goods.table));
        ex_put_number(ex, item, "_itemId", goods.id);
    }
    return RPG_OK;
}

const struct verb menu_verbs[] = {
    { "use", "ITEM [ACTOR]", "use an item as the menu does", 1, 2, .needs_stats = true,
      .apply = use },
    { "buy", "ITEM [N]", "buy at the database's price", 1, 2, .apply = buy },
    { "sell", "ITEM [N]", "sell at half that price", 1, 2, .apply = sell },
    { "take", "ITEM [N|all]", "take from the bag, then off the party", 1, 2, .apply = take },
    { "steps", "AMOUNT", "set the step count", 1, 1, .apply = set_steps },
    { "menuactor", "ACTOR", "set whom the menu opens on", 1, 1, .apply = set_menu_actor },
    { "targetactor", "ACTOR", "set the menu's last target", 1, 1, .apply = set_target_actor },
    { "lastitem", "ITEM", "set where the item menu's cursor starts", 1, 1, .apply = set_last_item },
    { 0 },
};
