/* One of the party's bags in a save's JSON: an object of counts by id. */
#ifndef RPG_RPGMAKER_SAVE_BAG_H
#define RPG_RPGMAKER_SAVE_BAG_H

#include "rpgmaker/rules/party.h"
#include "json/jsonex.h"

/* What was last read from or stored in an object, so that each line of a script need not parse it
 * again. It lives in the tree's arena, and holds until that object changes. */
struct bag_memo {
    const struct node *node;
    size_t revision;
    struct bag bag;
};

#endif
