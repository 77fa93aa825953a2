/* The bag of a Bug Fables save, and questions about its items and medals. */
#include "db/names.h"
#include "report/bugfables_views.h"

static void tally(struct jsonex *ex, const char *pointer, struct arena *arena, struct bag *bag)
{
    struct node *items = ex_find(ex, pointer);
    for (size_t i = 0; i < ex_length(ex, items); i++) {
        int id = listed_id(ex, items, i);
        bag_set(arena, bag, id, bag_held(bag, id) + 1);
    }
}

static void add_stock(struct doc list, int id, double count, const struct bag *keys)
{
    struct doc entry = named_id(list, NULL, BUGFABLES_ITEMS, id);
    doc_number(entry, "count", count);
    doc_null(entry, "price");
    doc_null(entry, "description");
    doc_flag(entry, "key_item",
             count > 0 ? bag_held(keys, id) > 0 : bugfables_item_pocket(id) == POCKET_KEY);
}

rpg_status bugfables_view_bag(rpg_save *save, rpg_table table, bool everything, struct doc list,
                              rpg_error *err)
{
    if (table != RPG_ITEMS)
        return RPG_OK;
    struct arena arena = { 0 };
    struct bag held = { 0 };
    struct bag keys = { 0 };
    tally(&save->ex, "/items/bag", &arena, &held);
    tally(&save->ex, "/items/key", &arena, &held);
    tally(&save->ex, "/items/key", &arena, &keys);
    int end = everything ? bugfables_count(BUGFABLES_ITEMS) : 0;
    for (int id = 0; id < end; id++)
        if (bag_held(&held, id) > 0 || strcmp(bugfables_name(BUGFABLES_ITEMS, id), "RESERVED") != 0)
            add_stock(list, id, bag_held(&held, id), &keys);
    for (size_t i = 0; i < held.count; i++)
        if (held.items[i].id < 0 || held.items[i].id >= end)
            add_stock(list, held.items[i].id, held.items[i].count, &keys);
    rpg_status status = arena_status(&arena, err);
    arena_free(&arena);
    return status;
}

static rpg_status find_id(struct name name, enum bugfables_table table, int *id, rpg_error *err)
{
    if (name_is_id(name, id))
        return RPG_OK;
    struct name_search search;
    struct match match;
    name_search_start(&search, name.text);
    for (int each = 0; each < bugfables_count(table); each++)
        name_search_offer(&search, RPG_ITEMS, each, bugfables_name(table, each));
    TRY(name_search_finish(&search, table == BUGFABLES_MEDALS ? "medal" : "item", &match, err));
    *id = match.id;
    return RPG_OK;
}

static size_t count_medals(struct jsonex *ex, int id, int target)
{
    struct node *medals = ex_find(ex, "/medals");
    size_t count = 0;
    for (size_t i = 0; i < ex_length(ex, medals); i++) {
        struct node *medal = ex_at(ex, medals, i);
        count += id_in(ex, medal, "id") == id && number_in(ex, medal, "target") == target;
    }
    return count;
}

/* A party-wide medal is worn by every member. */
static void add_wearers(struct jsonex *ex, int medal, struct doc actors)
{
    struct node *members = ex_find(ex, "/party");
    bool by_all = count_medals(ex, medal, MEDAL_ON_PARTY) > 0;
    for (size_t i = 0; i < ex_length(ex, members); i++) {
        int id = id_in(ex, ex_at(ex, members, i), "trueid");
        if (by_all || count_medals(ex, medal, id) > 0)
            named_id(actors, NULL, BUGFABLES_MEMBERS, id);
    }
}

static rpg_status answer(rpg_save *save, rpg_query query, struct name name, struct doc root,
                         rpg_error *err)
{
    int id;
    bool is_medal =
        query == RPG_QUERY_WHO_WEARS || (!name.has_table && !name_is_id(name, &id) &&
                                         find_id(name, BUGFABLES_MEDALS, &id, NULL) == RPG_OK);
    if (name.has_table && (is_medal || name.table != RPG_ITEMS))
        return fail(err, RPG_ERR_NOT_FOUND, "Bug Fables has items to carry and medals to wear");
    enum bugfables_table table = is_medal ? BUGFABLES_MEDALS : BUGFABLES_ITEMS;
    TRY(find_id(name, table, &id, err));
    double held = is_medal ? (double)count_medals(&save->ex, id, MEDAL_UNEQUIPPED)
                           : rpg_save_held(save, RPG_ITEMS, id);
    doc_text(named_id(root, "item", table, id), "kind", is_medal ? "medal" : "item");
    doc_number(root, "count", held);
    struct doc actors = doc_array(root, "actors");
    if (is_medal && query != RPG_QUERY_IN_BAG)
        add_wearers(&save->ex, id, actors);
    doc_flag(root, "answer",
             (query != RPG_QUERY_WHO_WEARS && held > 0) || rpg_doc_first(doc_view(actors)));
    doc_null(root, "reason");
    return RPG_OK;
}

rpg_status bugfables_view_query(rpg_save *save, rpg_query query, const char *name, struct doc root,
                                rpg_error *err)
{
    if (query == RPG_QUERY_CAN_USE || query == RPG_QUERY_CAN_ACT)
        return fail(err, RPG_ERR_NOT_FOUND, "a Bug Fables save does not hold the answer to that");
    struct arena arena = { 0 };
    struct name read = name_read(&arena, slice_of(name));
    rpg_status status = read.text ? answer(save, query, read, root, err) : fail_memory(err);
    arena_free(&arena);
    return status;
}
