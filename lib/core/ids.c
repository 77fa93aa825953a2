#include "core/ids.h"

#include <stdint.h>
#include <stdlib.h>

size_t ids_find(const struct ids *ids, int id)
{
    for (size_t i = 0; i < ids->count; i++)
        if (ids->items[i] == id)
            return i;
    return SIZE_MAX;
}

bool ids_has(const struct ids *ids, int id)
{
    return ids_find(ids, id) != SIZE_MAX;
}

bool ids_equal(const struct ids *a, const struct ids *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}

void ids_insert(struct arena *arena, struct ids *ids, size_t place, int id)
{
    if (!ARENA_ROOM(arena, ids))
        return;
    memmove(&ids->items[place + 1], &ids->items[place], (ids->count - place) * sizeof id);
    ids->items[place] = id;
    ids->count++;
}

void ids_add(struct arena *arena, struct ids *ids, int id)
{
    ids_insert(arena, ids, ids->count, id);
}

void ids_remove(struct ids *ids, int id)
{
    size_t kept = 0;
    for (size_t i = 0; i < ids->count; i++)
        if (ids->items[i] != id)
            ids->items[kept++] = ids->items[i];
    ids->count = kept;
}

static int by_id(const void *a, const void *b)
{
    return COMPARE(*(const int *)a, *(const int *)b);
}

void ids_sort(struct ids *ids)
{
    if (ids->count > 1)
        qsort(ids->items, ids->count, sizeof *ids->items, by_id);
}

struct ids ids_copy(struct arena *arena, const struct ids *ids)
{
    int *items = arena_copy(arena, ids->items, ids->count, sizeof *items);
    size_t count = items ? ids->count : 0;
    return (struct ids){ items, count, count };
}
