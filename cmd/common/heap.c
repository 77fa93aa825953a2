#include "heap.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20, HEAP = 64 << 20, LARGEST_IN_HEAP = 16 << 20, SMALL_JOB = 512 << 10 };

void heap_prepare(void)
{
    /* The next allocation that does not fit grows the heap by all of this, which it then keeps. */
    mallopt(M_TOP_PAD, HEAP);
    mallopt(M_MMAP_THRESHOLD, LARGEST_IN_HEAP);
    char *start = sbrk(0);
    void *volatile first = malloc(SMALL_JOB);
    free(first);
    /* A small job stays on small pages, which cost less to clear. */
    start += SMALL_JOB;
    start += -(uintptr_t)start % HUGE_PAGE;
    char *end = sbrk(0);
    if (end > start)
        madvise(start, (size_t)(end - start), MADV_HUGEPAGE);
}
#else
void heap_prepare(void)
{
}
#endif
