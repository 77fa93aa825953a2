/* The order of a party that a verb's arguments ask for, in either game family. */
#ifndef RPG_CORE_EDIT_ORDER_H
#define RPG_CORE_EDIT_ORDER_H

#include "core/edit/verb.h"

struct roster {
    const struct ids *members;
    /* Reads an argument, and refuses one who is not among the members. */
    rpg_status (*read)(struct edit *edit, size_t place, int *id);
    const char *(*label)(struct edit *edit, int id);
};

/* The order lasts as long as the line. */
rpg_status order_swapped(struct edit *edit, struct roster roster, struct ids *order);
/* Those who are named go first; the rest keep their order behind them. */
rpg_status order_named_first(struct edit *edit, struct roster roster, struct ids *order);

#endif
