/* Verbs for money and the bag. */
#include "rpgmaker/edit/outcome.h"

#include "rpgmaker/save/goods.h"

static rpg_status set_gold(struct edit *edit)
{
    return edit_amount(edit, 0, edit_purse(edit), &edit->party->gold);
}

static rpg_status set_count(struct edit *edit, struct match goods)
{
    double count;
    TRY(edit_amount(edit, 1, edit_stock(edit, goods), &count));
    return edit_set_stock(edit, goods, count);
}

static rpg_status set_every(struct edit *edit, rpg_table table, enum item_type type)
{
    rpg_game *game = edit->save->game;
    if (!game_knows(game, table))
        return refuse(edit->err, "'all' needs the game's %s; name the game with --data",
                      table_infos[table].plural);
    for (int id = 1; id < game_count(game, table); id++)
        if (goods_are_real(game, table, id) &&
            (table != RPG_ITEMS || goods_item_type(game, id) == (int)type))
            TRY(set_count(edit, (struct match){ table, id }));
    return RPG_OK;
}

static rpg_status set_goods(struct edit *edit, rpg_table table, enum item_type type)
{
    if (edit_says(edit, 0, "all"))
        return set_every(edit, table, type);
    struct match goods;
    TRY(edit_goods(edit, 0, (struct goods){ table, table, false }, &goods));
    return set_count(edit, goods);
}

static rpg_status set_item(struct edit *edit)
{
    return set_goods(edit, RPG_ITEMS, ITEM_REGULAR);
}

static rpg_status set_key_item(struct edit *edit)
{
    return set_goods(edit, RPG_ITEMS, ITEM_KEY);
}

static rpg_status set_weapon(struct edit *edit)
{
    return set_goods(edit, RPG_WEAPONS, ITEM_REGULAR);
}

static rpg_status set_armor(struct edit *edit)
{
    return set_goods(edit, RPG_ARMORS, ITEM_REGULAR);
}

const struct verb bag_verbs[] = {
    { "gold", "AMOUNT", "set the money in hand", 1, 1, .apply = set_gold },
    { "item", "NAME|all AMOUNT", "set how many the bag holds", 2, 2, .apply = set_item },
    { "keyitem", "NAME|all AMOUNT", "the same; all is every key item", 2, 2,
      .apply = set_key_item },
    { "weapon", "NAME|all AMOUNT", "set how many the bag holds", 2, 2, .apply = set_weapon },
    { "armor", "NAME|all AMOUNT", "set how many the bag holds", 2, 2, .apply = set_armor },
    { 0 },
};
