/* The bag of a Bug Fables save, and questions about its items and medals. */
#include <stdlib.h>

#include "bugfables/view/views.h"
#include "core/names.h"

static void add_medal_details(rpg_save *save, struct doc entry, int id)
{
    static const char *const scopes[] = {
        [MEDAL_FOR_MEMBER] = "member", [MEDAL_FOR_PARTY] = "party"
    };
    struct jsonex *ex = &save->ex;
    int cost = bugfables_cost_in(save, id);
    struct node *medals = ex_find(ex, AT_MEDALS);
    doc_number(entry, "cost", cost == BUGFABLES_UNKNOWN_COST ? NAN : (double)cost);
    doc_text(entry, "for", scopes[bugfables_medal_scope(id)]);
    struct doc wearers = doc_array(entry, "wearers");
    for (size_t i = 0; i < ex_length(ex, medals); i++) {
        int target = id_in(ex, ex_at(ex, medals, i), "target");
        if (id_in(ex, ex_at(ex, medals, i), "id") != id || target == TARGET_NOBODY)
            continue;
        struct doc wearer = doc_object(wearers, NULL);
        bool on_party = target == TARGET_PARTY;
        doc_text(wearer, "target", on_party ? "party" : number_text(target).text);
        doc_text(wearer, "name",
                 on_party ? "the party" : bugfables_name(BUGFABLES_MEMBERS, target));
    }
}

static bool belongs(const struct pocket *pocket, enum bugfables_table table, int id)
{
    enum item_pocket seen = bugfables_item_pocket(id);
    return strcmp(bugfables_name(table, id), "RESERVED") != 0 &&
           (table == BUGFABLES_MEDALS || seen != (pocket->key_items ? POCKET_BAG : POCKET_KEY));
}

static void add_stock(rpg_save *save, struct doc list, enum bugfables_table table, int id,
                      double count)
{
    struct doc entry = named_id(list, NULL, table, id);
    doc_number(entry, "count", count);
    doc_null(entry, "price");
    doc_null(entry, "description");
    doc_printf(entry, "reference", "%d", id);
    if (table == BUGFABLES_MEDALS)
        add_medal_details(save, entry, id);
}

static int by_value(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* Moves past the copies of an id in a sorted list, and counts them. */
static double take_run(const int *ids, size_t size, size_t *at, int id)
{
    size_t start = *at;
    while (*at < size && ids[*at] == id)
        ++*at;
    return (double)(*at - start);
}

rpg_status bugfables_view_bag(rpg_save *save, const struct pocket *pocket, bool everything,
                              struct doc list, rpg_error *err)
{
    struct jsonex *ex = &save->ex;
    struct node *things = ex_find(ex, pocket->pointer);
    enum bugfables_table table =
        things == ex_find(ex, AT_MEDALS) ? BUGFABLES_MEDALS : BUGFABLES_ITEMS;
    size_t size = ex_length(ex, things);
    int *held = calloc(size + 1, sizeof *held);
    if (!held)
        return fail_memory(err);
    for (size_t i = 0; i < size; i++)
        held[i] = table == BUGFABLES_MEDALS ? id_in(ex, ex_at(ex, things, i), "id")
                                            : listed_id(ex, things, i);
    qsort(held, size, sizeof *held, by_value);
    int end = everything ? bugfables_count(table) : 0;
    size_t at = 0;
    while (at < size && held[at] < 0)
        at++;
    for (int id = 0; id < end; id++) {
        double count = take_run(held, size, &at, id);
        if (count > 0 || belongs(pocket, table, id))
            add_stock(save, list, table, id, count);
    }
    /* Then what the loop above did not cover: all of it, unless everything was asked for. */
    for (at = 0; at < size;) {
        int id = held[at];
        double count = take_run(held, size, &at, id);
        if (id < 0 || id >= end)
            add_stock(save, list, table, id, count);
    }
    free(held);
    return RPG_OK;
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
    struct node *medals = ex_find(ex, AT_MEDALS);
    size_t count = 0;
    for (size_t i = 0; i < ex_length(ex, medals); i++) {
        struct node *medal = ex_at(ex, medals, i);
        count += id_in(ex, medal, "id") == id && bugfables_field(ex, medal, "target") == target;
    }
    return count;
}

/* A party-wide medal is worn by every member. */
static void add_wearers(struct jsonex *ex, int medal, struct doc actors)
{
    struct node *members = ex_find(ex, AT_PARTY);
    bool by_all = count_medals(ex, medal, TARGET_PARTY) > 0;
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
    double held = is_medal ? (double)count_medals(&save->ex, id, TARGET_NOBODY)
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
