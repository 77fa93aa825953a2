#include "core/diff/node_map.h"

enum { FIRST_CAPACITY = 32 };

static struct node_link *slot_for(const struct node_map *map, const struct node *from)
{
    size_t mask = map->capacity - 1;
    size_t slot = (size_t)((uint64_t)(uintptr_t)from * 0x9E3779B97F4A7C15U >> 32) & mask;
    while (map->slots[slot].from && map->slots[slot].from != from)
        slot = (slot + 1) & mask;
    return &map->slots[slot];
}

const struct node *node_map_get(const struct node_map *map, const struct node *from)
{
    return map->count > 0 ? slot_for(map, from)->to : NULL;
}

static bool grow(struct arena *arena, struct node_map *map)
{
    struct node_map larger = { .capacity = map->capacity ? 4 * map->capacity : FIRST_CAPACITY,
                               .count = map->count };
    larger.slots = arena_alloc(arena, larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].from)
            *slot_for(&larger, map->slots[i].from) = map->slots[i];
    *map = larger;
    return true;
}

void node_map_put(struct arena *arena, struct node_map *map, const struct node *from,
                  const struct node *to)
{
    if (!from || (2 * map->count >= map->capacity && !grow(arena, map)))
        return;
    struct node_link *link = slot_for(map, from);
    map->count += link->from == NULL;
    *link = (struct node_link){ from, to };
}
