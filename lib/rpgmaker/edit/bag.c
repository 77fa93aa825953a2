/* Verbs for money and the bag. */
#include "rpgmaker/edit/edit.h"

#include "rpgmaker/save/goods.h"

rpg_status edit_gold(struct edit *edit, struct quantity *out)
{
    struct party_facts party;
    TRY(edit_party_facts(edit, &party));
    *out = (struct quantity){ "gold", party.gold, 0, party.max_gold, RPG_REFUSAL_GOLD_CAP };
    return RPG_OK;
}

rpg_status edit_count(struct edit *edit, struct match goods, struct quantity *out)
{
    struct item_facts item;
    TRY(edit_item_facts(edit, goods, &item));
    *out = (struct quantity){ edit_label(edit, goods.table, goods.id), item.count, 0, item.cap,
                              item.over_cap };
    return RPG_OK;
}

static rpg_status set_gold(struct edit *edit)
{
    struct action action = { .kind = ACTION_GAIN_GOLD };
    struct quantity gold;
    TRY(edit_gold(edit, &gold));
    TRY(edit_amount(edit, 0, gold, &action.value));
    return edit_act(edit, action);
}

static rpg_status set_count(struct edit *edit, struct match goods)
{
    struct action action = { ACTION_GAIN_ITEM, .table = goods.table, .id = goods.id };
    struct quantity held;
    TRY(edit_count(edit, goods, &held));
    TRY(edit_amount(edit, 1, held, &action.value));
    return edit_act(edit, action);
}

static rpg_status set_goods(struct edit *edit, enum item_type type)
{
    if (!edit_says(edit, 0, "all"))
        return set_count(edit, edit->values[0]);
    rpg_table table = edit->verb->arguments[0].type->table;
    rpg_game *game = edit->save->game;
    if (!game_knows(game, table))
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_GAME, "'all' needs the game's %s",
                         table_infos[table].plural);
    for (int id = 1; id < game_count(game, table); id++)
        if (goods_are_real(game, table, id) &&
            (table != RPG_ITEMS || goods_item_type(game, id) == (int)type))
            TRY(set_count(edit, (struct match){ table, id }));
    return RPG_OK;
}

static rpg_status set_regular(struct edit *edit)
{
    return set_goods(edit, ITEM_REGULAR);
}

static rpg_status set_key_item(struct edit *edit)
{
    return set_goods(edit, ITEM_KEY);
}

static rpg_status read_name(struct edit *edit, size_t place, struct match *out)
{
    rpg_table table = verb_argument(edit->verb, place)->type->table;
    return lookup_goods(edit->model, edit->words.items[place],
                        (struct goods){ table, table, false }, out, edit->err);
}

static const struct argument_type item = { "NAME", read_name, offer_records, .table = RPG_ITEMS };
static const struct argument_type weapon = { "NAME", read_name, offer_records,
                                             .table = RPG_WEAPONS };
static const struct argument_type armor = { "NAME", read_name, offer_records, .table = RPG_ARMORS };

const struct verb bag_verbs[] = {
    { "gold", "set the money in hand", set_gold, .arguments = { ARG(amount_type) } },
    { "item", "set how many the bag holds", set_regular,
      .arguments = { ARG(item, "all"), ARG(amount_type) } },
    { "keyitem", "the same; all is every key item", set_key_item,
      .arguments = { ARG(item, "all"), ARG(amount_type) } },
    { "weapon", "set how many the bag holds", set_regular,
      .arguments = { ARG(weapon, "all"), ARG(amount_type) } },
    { "armor", "set how many the bag holds", set_regular,
      .arguments = { ARG(armor, "all"), ARG(amount_type) } },
    { 0 },
};
