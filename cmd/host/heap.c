/* Starting a game takes millions of small blocks, and malloc would take a tenth of the time. So we
 * cut them from chunks, and keep a free list for each size. */
#include "host/heap.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "host/confine.h"

enum {
    GRAIN = 16,
    LARGEST_SMALL = 512,
    CHUNK_BYTES = 256 << 10,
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

static struct free_block *free_lists[LARGEST_SMALL / GRAIN + 1];
static char *chunk;
static size_t chunk_left;

static size_t block_size(size_t wanted)
{
    if (wanted > SIZE_MAX / 2)
        confine_out_of_memory();
    return (wanted + sizeof(struct header) + GRAIN - 1) / GRAIN * GRAIN;
}

static void *take_small(size_t size)
{
    struct free_block *block = free_lists[size / GRAIN];
    if (block) {
        free_lists[size / GRAIN] = block->next;
        return block;
    }
    if (chunk_left < size) {
        chunk = mmap(NULL, CHUNK_BYTES, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
        if (chunk == MAP_FAILED)
            confine_out_of_memory();
        chunk_left = CHUNK_BYTES;
    }
    chunk_left -= size;
    chunk += size;
    return chunk - size;
}

/* QuickJS collects garbage by the total that we keep in `state`. */
static void *hand_out(JSMallocState *state, struct header *header, size_t size)
{
    if (!header)
        confine_out_of_memory();
    header->size = size;
    state->malloc_size += size;
    return header + 1;
}

static void *allocate(JSMallocState *state, size_t wanted)
{
    size_t size = block_size(wanted);
    return hand_out(state, size <= LARGEST_SMALL ? take_small(size) : malloc(size), size);
}

static void release(JSMallocState *state, void *bytes)
{
    if (!bytes)
        return;
    struct free_block *block = (struct free_block *)((struct header *)bytes - 1);
    size_t size = block->header.size;
    state->malloc_size -= size;
    if (size > LARGEST_SMALL) {
        free(block);
        return;
    }
    block->next = free_lists[size / GRAIN];
    free_lists[size / GRAIN] = block;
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
    if (size > LARGEST_SMALL && header->size > LARGEST_SMALL) {
        state->malloc_size -= header->size;
        return hand_out(state, realloc(header, size), size);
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
