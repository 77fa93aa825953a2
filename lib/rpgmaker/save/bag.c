#include "rpgmaker/save/bag.h"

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

void bag_memo_keep(struct jsonex *ex, struct bag_memo *memo, const struct node *node,
                   const struct bag *bag)
{
    struct bag *kept = &memo->bag;
    memo->node = NULL;
    if (!node || bag->count == 0)
        return;
    bool is_in_place = kept->items && kept->items + kept->capacity == bag->items + bag->capacity;
    if (is_in_place) {
        *kept = *bag;
    } else if (arena_reserve(&ex->tree.arena, &kept->items, &kept->capacity, bag->count,
                             sizeof *kept->items)) {
        memcpy(kept->items, bag->items, bag->count * sizeof *kept->items);
        kept->count = bag->count;
    } else {
        return;
    }
    memo->node = node;
    memo->revision = node->revision;
}

struct bag bag_load(struct jsonex *ex, struct node *node, const struct bag_memo *memo,
                    struct arena *arena)
{
    if (memo_holds(memo, node))
        return memo->bag;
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

void bag_write(struct jsonex *ex, struct node *node, const struct bag *touched,
               const struct bag *now)
{
    for (size_t i = 0; i < touched->count; i++) {
        struct number_text key = number_text(touched->items[i].id);
        double count = bag_held(now, touched->items[i].id);
        if (count == 0)
            ex_remove(ex, node, key.text);
        else if (count != touched->items[i].count)
            ex_put_number(ex, node, key.text, count);
    }
}
