/* Findings that wait for the report in compressed form, so that a badly damaged game takes little
 * memory. */
#ifndef RPG_CORE_CHECK_BATCHES_H
#define RPG_CORE_CHECK_BATCHES_H

#include "base/buffer.h"

struct kept_finding;

/* Some of one file's findings. */
struct batch {
    char *file;
    unsigned char *bytes;
    size_t size;
    size_t plain_size;
};

/* Zeroed, it is empty. */
struct batches {
    struct batch *items;
    size_t count;
    size_t capacity;
};

/* These return false when out of memory. */

/* Stores findings that have places, and no fixes. */
bool batches_add(struct batches *batches, const struct kept_finding *findings, size_t count);
bool batches_merge(struct batches *batches, struct batches *other);

/* Orders them so that batches_take goes through the files by name. */
void batches_sort(struct batches *batches);

/* Removes the next file's batches, and replaces plain with their findings. */
bool batches_take(struct batches *batches, struct buffer *plain);

/* Takes the first finding off what batches_take gave. Its text stays there. */
struct kept_finding batch_next(struct slice *plain);

void batches_free(struct batches *batches);

#endif
