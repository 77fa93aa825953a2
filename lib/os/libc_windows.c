/* What the C library of Windows lacks, or does in a way that would change our results. */
#include <stdlib.h>

#include "base/buffer.h"

void *memmem(const void *text, size_t size, const void *part, size_t part_size)
{
    for (size_t i = 0; i + part_size <= size; i++)
        if (memcmp((const char *)text + i, part, part_size) == 0)
            return (char *)text + i;
    return NULL;
}

struct sorting {
    size_t size;
    int (*compare)(const void *, const void *);
    char *spare; /* Room for half of the items. */
};

static void merge_sort(const struct sorting *sorting, char *items, size_t count)
{
    if (count < 2)
        return;
    size_t size = sorting->size;
    size_t half = count / 2;
    char *right = items + half * size;
    const char *end = items + count * size;
    merge_sort(sorting, items, half);
    merge_sort(sorting, right, count - half);
    const char *left = memcpy(sorting->spare, items, half * size);
    for (; items < right; items += size) {
        if (right < end && sorting->compare(left, right) > 0) {
            memcpy(items, right, size);
            right += size;
        } else {
            memcpy(items, left, size);
            left += size;
        }
    }
}

static int compare_through(void *context, const void *a, const void *b)
{
    return ((const struct sorting *)context)->compare(a, b);
}

/* Takes the place of qsort. It keeps equal items in their order, as glibc's does, so that a report
 * is the same on both systems. The system's own also takes quadratic time on some inputs. */
void stable_sort(void *items, size_t count, size_t size,
                 int (*compare)(const void *, const void *)) __asm__("qsort");

void stable_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    char small[1024] __attribute__((aligned));
    size_t room = count / 2 * size;
    struct sorting sorting = { size, compare, room <= sizeof small ? small : malloc(room) };
    if (sorting.spare)
        merge_sort(&sorting, items, count);
    else
        qsort_s(items, count, size, compare_through, &sorting);
    if (sorting.spare != small)
        free(sorting.spare);
}
