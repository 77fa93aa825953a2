/* A hash table from one node of a tree to another. */
#ifndef RPG_CORE_DIFF_NODE_MAP_H
#define RPG_CORE_DIFF_NODE_MAP_H

#include "json/tree.h"

/* Zeroed, it is empty. It grows in an arena, whose owner checks it for failure. */
struct node_map {
    struct node_link {
        const struct node *from;
        const struct node *to;
    } * slots;
    size_t capacity;
    size_t count;
};

/* NULL if the node is not in the map. */
const struct node *node_map_get(const struct node_map *map, const struct node *from);
void node_map_put(struct arena *arena, struct node_map *map, const struct node *from,
                  const struct node *to);

#endif
