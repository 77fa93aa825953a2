/* Many small allocations that are freed together. */
#pragma once

#include "base/buffer.h"

/* Zeroed, it is empty. */
struct arena {
    struct arena_block *blocks;
    bool failed; /* Some allocation returned NULL. */
};

/* Each of these returns NULL when out of memory. */

/* Zeroed room for count items. */
void *arena_alloc(struct arena *arena, size_t count, size_t item_size);
void *arena_copy(struct arena *arena, const void *items, size_t count, size_t item_size);
/* A copy that ends with a NUL. */
char *arena_text(struct arena *arena, struct slice text);
/* Moves a buffer's text into the arena, and frees the buffer. */
char *arena_take(struct arena *arena, struct buffer *buffer);
PRINTF_LIKE(2) char *arena_printf(struct arena *arena, const char *format, ...);

/* As array_reserve and ARRAY_ROOM, for an array that lives in the arena. */
bool arena_reserve(struct arena *arena, void *items, size_t *capacity, size_t wanted,
                   size_t item_size);
#define ARENA_ROOM(arena, list)                                                                    \
    arena_reserve(arena, &(list)->items, &(list)->capacity, (list)->count + 1,                     \
                  sizeof(*(list)->items))

static inline rpg_status arena_status(const struct arena *arena, rpg_error *err)
{
    return arena->failed ? fail_memory(err) : RPG_OK;
}

void arena_free(struct arena *arena);
