#include "core/edit/order.h"

rpg_status order_swapped(struct edit *edit, struct roster roster, struct ids *order)
{
    int first;
    int second;
    TRY(roster.read(edit, 0, &first));
    TRY(roster.read(edit, 1, &second));
    *order = ids_copy(edit->arena, roster.members);
    TRY(arena_status(edit->arena, edit->err));
    order->items[ids_find(roster.members, first)] = second;
    order->items[ids_find(roster.members, second)] = first;
    return RPG_OK;
}

rpg_status order_named_first(struct edit *edit, struct roster roster, struct ids *order)
{
    const struct ids *members = roster.members;
    *order = (struct ids){ 0 };
    for (size_t i = 0; i < edit->words.count; i++) {
        int id;
        TRY(roster.read(edit, i, &id));
        if (ids_has(order, id))
            return refuse(edit->err, "%s is named twice", roster.label(edit, id));
        ids_add(edit->arena, order, id);
    }
    struct ids named = *order;
    for (size_t i = 0; i < members->count; i++)
        if (!ids_has(&named, members->items[i]) || ids_find(members, members->items[i]) != i)
            ids_add(edit->arena, order, members->items[i]);
    return arena_status(edit->arena, edit->err);
}
