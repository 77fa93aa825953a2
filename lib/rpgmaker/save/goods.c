#include "rpgmaker/save/goods.h"

#include "base/utf8.h"

/* What authors draw lines with: ASCII, dashes, box drawing, and their full-width forms. */
static bool draws_lines(uint32_t point)
{
    return (point < 0x80 && point > 0 && strchr("-=_*~#/+", (int)point)) ||
           (point >= 0x2010 && point <= 0x2015) || (point >= 0x2500 && point <= 0x257F) ||
           point == 0x30FC || point == 0xFF0D || point == 0xFF1D;
}

bool goods_are_real(rpg_game *game, rpg_table table, int id)
{
    const char *stored = rpg_game_name(game, table, id);
    struct slice name = slice_trim(slice_of(stored ? stored : ""));
    for (int i = 0; i < 2 && name.size > 0; i++)
        if (!draws_lines(utf8_take(&name)))
            return true;
    return false;
}

int goods_item_type(rpg_game *game, int id)
{
    /* VX and XP have no key items. */
    int otherwise = game_engine(game)->stored_only ? ITEM_REGULAR : 0;
    return json_int(json_get(game_entry(game, RPG_ITEMS, id), "itypeId"), otherwise);
}
