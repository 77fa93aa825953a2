/* Which rows of the item, weapon and armor tables are things that a player can have. */
#pragma once

#include "rpgmaker/db/game.h"

/* False for a blank row, and for a heading such as "----- Potions". */
bool goods_are_real(rpg_game *game, rpg_table table, int id);

/* An item's itypeId, without reading the rest of its record. */
int goods_item_type(rpg_game *game, int id);
