/* A map's events, and their shops. */
#include "rpgmaker/edit/draft.h"
#include "rpgmaker/edit/ruby_value.h"
#include "schema/walk.h"

enum { CODE_SHOP = 302, CODE_GOODS = 605 };

/* Where a shop's next row goes. */
struct shop {
    struct node *list;
    size_t end;
    int rows;
    int indent;
};

rpg_status draft_event(struct edit *edit, size_t place, struct draft_file *map, int *id)
{
    struct name name = edit->words.items[place];
    if (name.has_table)
        return refuse(edit->err, "this needs one of the map's events");
    if (name_is_id(name, id)) {
        if (*id > 0 && node_is(draft_file_record(map, *id), JSON_OBJECT))
            return RPG_OK;
        return refuse(edit->err, "%s has no event %d", record_title(map, 0), *id);
    }
    struct name_search search;
    struct match match = { 0 };
    name_search_start(&search, name.text);
    for (int event = 1; event < draft_file_count(map); event++)
        name_search_offer(&search, RPG_MAPS, event, draft_file_name(map, event));
    if (search.matches.count > 1) {
        int first = search.matches.items[0].id;
        int second = search.matches.items[1].id;
        name_search_finish(&search, "event", &match, NULL);
        return refuse(edit->err, "events %d and %d are both called \"%s\"; give an id", first,
                      second, name.text);
    }
    TRY(name_search_finish(&search, "event", &match, edit->err));
    *id = match.id;
    return RPG_OK;
}

/* As Game_Interpreter.command302 gathers the rows. */
static struct shop shop_at(struct jsonex *ex, struct node *list, size_t start)
{
    size_t end = start + 1;
    while (ex_int(ex, ex_at(ex, list, end), "code") == CODE_GOODS)
        end++;
    return (struct shop){ .list = list,
                          .end = end,
                          .rows = (int)(end - start),
                          .indent = ex_int(ex, ex_at(ex, list, start), "indent") };
}

static rpg_status find_shop(struct draft_file *map, int event, struct shop *out)
{
    struct jsonex *ex = &map->ex;
    struct node *pages = ex_get(ex, draft_file_record(map, event), "pages");
    size_t found = 0;
    for (size_t page = 0; page < ex_length(ex, pages); page++) {
        struct node *list = ex_get(ex, ex_at(ex, pages, page), "list");
        for (size_t i = 0; i < ex_length(ex, list); i++) {
            if (ex_int(ex, ex_at(ex, list, i), "code") != CODE_SHOP)
                continue;
            *out = shop_at(ex, list, i);
            found++;
        }
    }
    if (found > 1)
        return refuse(map->err, "%s has %zu shops, and addgoods cannot tell which is meant",
                      record_title(map, event), found);
    return found ? RPG_OK : refuse(map->err, "%s has no shop", record_title(map, event));
}

rpg_status draft_add_goods(struct edit *edit)
{
    static const rpg_table kinds[] = { RPG_ITEMS, RPG_WEAPONS, RPG_ARMORS };
    struct name goods = edit->words.items[2];
    size_t kind = 0;
    while (kind < COUNT_OF(kinds) && !(goods.has_table && goods.table == kinds[kind]))
        kind++;
    if (kind == COUNT_OF(kinds))
        return refuse(edit->err, "write the goods as item:NAME, weapon:NAME or armor:NAME");
    bool has_price = edit->words.count > 3;
    int price = has_price ? edit->values[3].id : 0;
    if (price < 0)
        return refuse(edit->err, "a price cannot be below 0");

    struct draft_file *map;
    struct shop shop = { 0 };
    int event = 0;
    int id = 0;
    TRY(edited_map(edit, edit->values[0].id, &map));
    TRY(draft_event(edit, 1, map, &event));
    TRY(draft_record(edit, 2, goods.table, &id));
    TRY(find_shop(map, event, &shop));

    const char *row =
        arena_printf(edit->arena, "{\"code\":%d,\"indent\":%d,\"parameters\":[%zu,%d,%d,%d]}",
                     CODE_GOODS, shop.indent, kind, id, has_price, price);
    struct buffer words = { 0 };
    record_words(draft_game(edit), goods.table, id, &words);
    if (has_price)
        buffer_printf(&words, " for %d", price);
    const char *added = arena_take(edit->arena, &words);
    TRY(arena_status(edit->arena, edit->err));
    struct tree *tree = &map->ex.tree;
    struct node *command = tree_parse(tree, slice_of(row));
    tree_insert(tree, shop.list, shop.end, NULL, command);
    TRY(ruby_value_conform(map, command, &(const struct field){ .type = FIELD_COMMANDS }));
    draft_note(map, (struct draft_change){ DRAFT_ADDED, event, "shop row", .number = shop.rows + 1,
                                           .after = added });
    return RPG_OK;
}
