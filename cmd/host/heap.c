/* Starting a game takes millions of small blocks, and malloc would take a tenth of the time. So we
 * cut them from chunks, and keep a free list for each size. As all of a game's state is in this
 * heap, a copy of its bytes is a checkpoint that even reaches into closures. */
#include "host/heap.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "frames.h"
#include "host/confine.h"
#include "host/system.h"

enum {
    GRAIN = 16,
    LARGEST_SMALL = 512,
    CHUNK_BYTES = 256 << 10,
    MOST_CHUNKS = 4096, /* More than the limit on memory allows. */
    /* Reference counts free nearly everything. The collector only finds cycles, and each of its
     * runs walks the whole heap, so most games are better off without it. */
    FIRST_COLLECTION_BYTES = 64 << 20,
};

/* What comes before the bytes of each block. QuickJS needs no wider alignment than this gives. */
struct header {
    uint64_t size; /* With the header. A multiple of GRAIN. */
};

struct free_block {
    struct header header;
    struct free_block *next;
};

/* A block that comes from malloc. They are linked in a ring. */
struct large_block {
    struct large_block *previous;
    struct large_block *next;
    void *copies[HEAP_CHECKPOINTS]; /* Of its bytes at each. It then stays where it is. */
    struct header header;
};

struct small_blocks {
    struct free_block *free_lists[LARGEST_SMALL / GRAIN + 1];
    size_t chunk_count;
    size_t left; /* In the last chunk. */
};

struct checkpoint {
    struct small_blocks small;
    char *chunks;
};

static struct large_block ring = { .previous = &ring, .next = &ring };
static char *chunks[MOST_CHUNKS];
static struct small_blocks small;
static struct checkpoint kept[HEAP_CHECKPOINTS];

static size_t held_bytes; /* Of all that came from the system. */

/* Wine accepts a limit on memory and does not enforce it, so we count too. */
static void hold(size_t size)
{
    held_bytes += size;
    if (held_bytes > (size_t)HOST_MEMORY_MIB << 20)
        confine_out_of_memory();
}

static size_t block_size(size_t wanted)
{
    if (wanted > SIZE_MAX / 2)
        confine_out_of_memory();
    return (wanted + sizeof(struct header) + GRAIN - 1) / GRAIN * GRAIN;
}

static char *map_pages(size_t size)
{
    hold(size);
    char *pages = system_map(size);
    if (!pages)
        confine_out_of_memory();
    return pages;
}

static struct header *take_small(size_t size)
{
    struct free_block *block = small.free_lists[size / GRAIN];
    if (block) {
        small.free_lists[size / GRAIN] = block->next;
        return &block->header;
    }
    if (small.left < size) {
        if (small.chunk_count == MOST_CHUNKS)
            confine_out_of_memory();
        if (!chunks[small.chunk_count])
            chunks[small.chunk_count] = map_pages(CHUNK_BYTES);
        small.chunk_count++;
        small.left = CHUNK_BYTES;
    }
    char *start = chunks[small.chunk_count - 1] + CHUNK_BYTES - small.left;
    small.left -= size;
    return (struct header *)start;
}

static struct large_block *large_block_of(struct header *header)
{
    return (struct large_block *)((char *)header - offsetof(struct large_block, header));
}

static bool is_kept(const struct large_block *block)
{
    return block->copies[HEAP_BOOTED] || block->copies[HEAP_STAGED];
}

static struct large_block *unlink_large(struct large_block *block)
{
    held_bytes -= block->header.size;
    block->previous->next = block->next;
    block->next->previous = block->previous;
    return block;
}

/* Resizes a block that is out of the ring, or makes one for NULL. */
static struct header *take_large(struct large_block *old, size_t size)
{
    hold(size);
    struct large_block *block = realloc(old, offsetof(struct large_block, header) + size);
    if (!block)
        confine_out_of_memory();
    *block = (struct large_block){ .previous = &ring, .next = ring.next };
    ring.next->previous = block;
    ring.next = block;
    return &block->header;
}

/* QuickJS collects garbage by the total that we keep in `state`. */
static void *hand_out(JSMallocState *state, struct header *header, size_t size)
{
    header->size = size;
    state->malloc_size += size;
    return header + 1;
}

static void *allocate(JSMallocState *state, size_t wanted)
{
    size_t size = block_size(wanted);
    return hand_out(state, size <= LARGEST_SMALL ? take_small(size) : take_large(NULL, size), size);
}

static void release(JSMallocState *state, void *bytes)
{
    if (!bytes)
        return;
    struct free_block *block = (struct free_block *)((struct header *)bytes - 1);
    size_t size = block->header.size;
    state->malloc_size -= size;
    if (size > LARGEST_SMALL) {
        struct large_block *large = large_block_of(&block->header);
        if (!is_kept(large))
            free(unlink_large(large));
        return;
    }
    block->next = small.free_lists[size / GRAIN];
    small.free_lists[size / GRAIN] = block;
}

static size_t usable_size(const void *bytes)
{
    return bytes ? ((const struct header *)bytes - 1)->size - sizeof(struct header) : 0;
}

static void *reallocate(JSMallocState *state, void *bytes, size_t wanted)
{
    if (wanted == 0) {
        release(state, bytes);
        return NULL;
    }
    if (!bytes)
        return allocate(state, wanted);

    struct header *header = (struct header *)bytes - 1;
    size_t size = block_size(wanted);
    if (size == header->size)
        return bytes;
    if (size > LARGEST_SMALL && header->size > LARGEST_SMALL && !is_kept(large_block_of(header))) {
        state->malloc_size -= header->size;
        return hand_out(state, take_large(unlink_large(large_block_of(header)), size), size);
    }
    void *moved = allocate(state, wanted);
    memcpy(moved, bytes, wanted < usable_size(bytes) ? wanted : usable_size(bytes));
    release(state, bytes);
    return moved;
}

JSRuntime *heap_new_runtime(void)
{
    static const JSMallocFunctions functions = { allocate, release, reallocate, usable_size };
    JSRuntime *runtime = JS_NewRuntime2(&functions, NULL);
    if (runtime)
        JS_SetGCThreshold(runtime, FIRST_COLLECTION_BYTES);
    return runtime;
}

static void keep(JSRuntime *runtime, enum heap_checkpoint level)
{
    /* A collection that is nearly due would otherwise run after every rewind. */
    size_t chunk_bytes = small.chunk_count * CHUNK_BYTES;
    JS_SetGCThreshold(runtime, 2 * chunk_bytes + FIRST_COLLECTION_BYTES);
    kept[level] = (struct checkpoint){ small, map_pages(chunk_bytes) };
    for (size_t i = 0; i < small.chunk_count; i++)
        memcpy(kept[level].chunks + i * CHUNK_BYTES, chunks[i], CHUNK_BYTES);
    for (struct large_block *block = ring.next; block != &ring; block = block->next) {
        hold(block->header.size);
        block->copies[level] = malloc(block->header.size);
        if (!block->copies[level])
            confine_out_of_memory();
        memcpy(block->copies[level], &block->header, block->header.size);
    }
}

static void restore(enum heap_checkpoint level)
{
    small = kept[level].small;
    for (size_t i = 0; i < small.chunk_count; i++)
        memcpy(chunks[i], kept[level].chunks + i * CHUNK_BYTES, CHUNK_BYTES);
    for (struct large_block *block = ring.next, *next; block != &ring; block = next) {
        next = block->next;
        if (block->copies[level])
            memcpy(&block->header, block->copies[level], block->header.size);
        else
            free(unlink_large(block));
    }
}

static void forget(enum heap_checkpoint level)
{
    size_t chunk_bytes = kept[level].small.chunk_count * CHUNK_BYTES;
    system_unmap(kept[level].chunks, chunk_bytes);
    held_bytes -= chunk_bytes;
    kept[level].chunks = NULL;
    for (struct large_block *block = ring.next; block != &ring; block = block->next) {
        if (block->copies[level])
            held_bytes -= block->header.size;
        free(block->copies[level]);
        block->copies[level] = NULL;
    }
}

void heap_advance(JSRuntime *runtime)
{
    forget(HEAP_STAGED);
    keep(runtime, HEAP_STAGED);
}

void heap_rewind(JSRuntime *runtime, enum heap_checkpoint level)
{
    if (level == HEAP_BOOTED && kept[HEAP_STAGED].chunks)
        forget(HEAP_STAGED);
    if (kept[level].chunks)
        restore(level);
    else
        keep(runtime, level);
}
