/* A list of ids. */
#pragma once

#include "base/arena.h"

/* Lists grow in an arena, whose owner checks it for failure. */
struct ids {
    int *items;
    size_t count;
    size_t capacity;
};

/* The place of an id, or SIZE_MAX. */
size_t ids_find(const struct ids *ids, int id);
bool ids_has(const struct ids *ids, int id);
bool ids_equal(const struct ids *a, const struct ids *b);
void ids_insert(struct arena *arena, struct ids *ids, size_t place, int id);
void ids_add(struct arena *arena, struct ids *ids, int id);
/* Every occurrence. */
void ids_remove(struct ids *ids, int id);
void ids_sort(struct ids *ids);
struct ids ids_copy(struct arena *arena, const struct ids *ids);
