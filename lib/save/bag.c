#include "save/bag.h"

#include <math.h>
#include <stdlib.h>

#include "base/number.h"
#include "json/numeric.h"

static int by_id(const void *a, const void *b)
{
    int first = ((const struct stock *)a)->id;
    int second = ((const struct stock *)b)->id;
    return (first > second) - (first < second);
}

/* Whether a member of a bag's object is an id with a count. Others are left as they are. */
static bool read_stock(struct jsonex *ex, struct node *bag, size_t index, struct stock *out)
{
    out->count = json_numeric(node_json(tree_at(&ex->tree, bag, index)), NAN);
    return number_parse_id(tree_key(&ex->tree, bag, index), &out->id) && !isnan(out->count);
}

static bool memo_holds(const struct bag_memo *memo, const struct node *node)
{
    return memo && node && memo->node == node && memo->revision == node->revision;
}

static void memo_keep(struct jsonex *ex, struct bag_memo *memo, const struct node *node,
                      const struct bag *bag)
{
    struct bag *kept = &memo->bag;
    if (!node || bag->count == 0 ||
        !arena_reserve(&ex->tree.arena, &kept->items, &kept->capacity, bag->count,
                       sizeof *kept->items))
        return;
    memcpy(kept->items, bag->items, bag->count * sizeof *kept->items);
    kept->count = bag->count;
    memo->node = node;
    memo->revision = node->revision;
}

struct bag bag_load(struct jsonex *ex, struct node *node, const struct bag_memo *memo,
                    struct arena *arena)
{
    if (memo_holds(memo, node))
        return bag_copy(arena, &memo->bag);
    struct bag bag = { 0 };
    struct stock stock;
    size_t members = tree_count(&ex->tree, node);
    if (!arena_reserve(arena, &bag.items, &bag.capacity, members, sizeof *bag.items))
        return bag;
    bool sorted = true;
    for (size_t i = 0; i < members; i++) {
        if (!read_stock(ex, node, i, &stock))
            continue;
        sorted &= bag.count == 0 || bag.items[bag.count - 1].id < stock.id;
        bag.items[bag.count++] = stock;
    }
    if (!sorted)
        qsort(bag.items, bag.count, sizeof *bag.items, by_id);
    return bag;
}

static bool in_order(struct jsonex *ex, struct node *node, const struct bag *before)
{
    struct stock stock;
    size_t count = tree_count(&ex->tree, node);
    for (size_t i = 0; i < count; i++) {
        bool counted = read_stock(ex, node, i, &stock);
        if (i < before->count ? !counted || stock.id != before->items[i].id
                              : !ex_is_marker(tree_key(&ex->tree, node, i)))
            return false;
    }
    return count >= before->count;
}

/* place is SIZE_MAX if it is not known. */
static void stock_store(struct jsonex *ex, struct node *bag, size_t place, struct stock stock,
                        bool listed)
{
    struct number_text key = number_text(stock.id);
    struct node *count = tree_number(&ex->tree, stock.count);
    if (place == SIZE_MAX)
        ex_put(ex, bag, key.text, count);
    else if (listed)
        ex_put_at(ex, bag, place, count);
    else
        tree_insert(&ex->tree, bag, place, key.text, count);
}

/* One pass over both lists. The engine writes ids in order, and then each place is known; a bag
 * that something else wrote is searched for each id that changed. */
void bag_store(struct jsonex *ex, struct node *node, struct bag_memo *memo,
               const struct bag *before, const struct bag *now)
{
    bool ordered = memo_holds(memo, node) || in_order(ex, node, before);
    size_t old = 0;
    size_t new = 0;
    while (old < before->count || new < now->count) {
        bool gone = new == now->count ||
                    (old < before->count && before->items[old].id < now->items[new].id);
        struct stock stock = gone ? before->items[old] : now->items[new];
        bool listed = old < before->count && before->items[old].id == stock.id;
        size_t place = ordered ? new : SIZE_MAX;
        if (gone && ordered)
            ex_remove_at(ex, node, place);
        else if (gone)
            ex_remove(ex, node, number_text(stock.id).text);
        else if (!listed || before->items[old].count != stock.count)
            stock_store(ex, node, place, stock, listed);
        old += listed;
        new += !gone;
    }
    if (memo && ordered)
        memo_keep(ex, memo, node, now);
}
