#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>

/* With 0 each item is an allocation of its own, which a sanitizer can watch and a test can fail. */
#ifndef ARENA_BLOCK_SIZE
#define ARENA_BLOCK_SIZE (32 << 10)
#endif

struct arena_block {
    struct arena_block *next;
    size_t used;
    size_t size;
    alignas(max_align_t) char data[];
};

static struct arena_block *add_block(struct arena *arena, size_t wanted)
{
    size_t size = wanted > ARENA_BLOCK_SIZE / 4 ? wanted : ARENA_BLOCK_SIZE;
    struct arena_block *block = malloc(sizeof *block + size);
    if (!block)
        return NULL;
    /* A block for one large item goes second, so that the first keeps serving small ones. */
    struct arena_block **link = &arena->blocks;
    if (size == wanted && *link)
        link = &(*link)->next;
    block->next = *link;
    block->used = 0;
    block->size = size;
    *link = block;
    return block;
}

void *arena_alloc(struct arena *arena, size_t count, size_t item_size)
{
    const size_t alignment = alignof(max_align_t);
    size_t size;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2) {
        arena->failed = true;
        return NULL;
    }
    struct arena_block *block = arena->blocks;
    if (!block || block->used + size > block->size)
        block = add_block(arena, size);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    void *room = block->data + block->used;
    block->used += (size + alignment - 1) / alignment * alignment;
    return memset(room, 0, size);
}

void *arena_copy(struct arena *arena, const void *items, size_t count, size_t item_size)
{
    void *copy = arena_alloc(arena, count, item_size);
    if (copy && count > 0)
        memcpy(copy, items, count * item_size);
    return copy;
}

bool arena_reserve(struct arena *arena, void *items, size_t *capacity, size_t wanted,
                   size_t item_size)
{
    if (wanted <= *capacity)
        return true;
    size_t grown = wanted + *capacity + 4;
    void *moved = arena_alloc(arena, grown, item_size);
    if (!moved)
        return false;
    void *old;
    memcpy(&old, items, sizeof old);
    if (*capacity > 0)
        memcpy(moved, old, *capacity * item_size);
    memcpy(items, &moved, sizeof moved);
    *capacity = grown;
    return true;
}

char *arena_text(struct arena *arena, struct slice text)
{
    char *copy = arena_alloc(arena, text.size + 1, 1);
    if (copy && text.size > 0)
        memcpy(copy, text.data, text.size);
    return copy;
}

char *arena_take(struct arena *arena, struct buffer *buffer)
{
    char *copy = buffer->failed ? NULL : arena_text(arena, buffer_slice(buffer));
    arena->failed |= !copy;
    buffer_free(buffer);
    return copy;
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    struct buffer text = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return arena_take(arena, &text);
}

void arena_free(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->failed = false;
}
