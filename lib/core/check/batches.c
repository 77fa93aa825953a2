#include "core/check/batches.h"

#include <stdlib.h>
#include <zlib.h>

#include "core/check/findings.h"

static void add_string(struct buffer *plain, const char *text)
{
    buffer_add(plain, (struct slice){ text, strlen(text) + 1 });
}

static void take_bytes(struct slice *plain, void *out, size_t size)
{
    memcpy(out, plain->data, size);
    *plain = (struct slice){ plain->data + size, plain->size - size };
}

static const char *take_string(struct slice *plain)
{
    const char *text = plain->data;
    *plain = slice_between(text + strlen(text) + 1, text + plain->size);
    return text;
}

static void add_finding(struct buffer *plain, const struct kept_finding *finding)
{
    const struct place *place = &finding->place;
    buffer_add(plain, (struct slice){ (const char *)&finding->head, sizeof finding->head });
    buffer_add(plain, (struct slice){ (const char *)&place->position, sizeof place->position });
    add_string(plain, place->file);
    add_string(plain, place->pointer);
    add_string(plain, finding->message);
}

struct kept_finding batch_next(struct slice *plain)
{
    struct kept_finding finding = { 0 };
    take_bytes(plain, &finding.head, sizeof finding.head);
    take_bytes(plain, &finding.place.position, sizeof finding.place.position);
    finding.place.file = take_string(plain);
    finding.place.pointer = take_string(plain);
    finding.message = take_string(plain);
    return finding;
}

static bool add_batch(struct batches *batches, const char *file, const struct buffer *plain)
{
    if (plain->failed || !ARRAY_ROOM(batches))
        return false;
    uLongf size = compressBound(plain->size);
    struct batch *batch = &batches->items[batches->count++];
    *batch = (struct batch){ strdup(file), malloc(size), .plain_size = plain->size };
    if (!batch->file || !batch->bytes ||
        compress2(batch->bytes, &size, (const Bytef *)plain->data, plain->size, Z_BEST_SPEED) !=
            Z_OK)
        return false;
    unsigned char *fitted = realloc(batch->bytes, size);
    if (!fitted)
        return false;
    batch->bytes = fitted;
    batch->size = size;
    return true;
}

bool batches_add(struct batches *batches, const struct kept_finding *findings, size_t count)
{
    struct buffer plain = { 0 };
    bool stored = true;
    for (size_t i = 0; i < count && stored; i++) {
        const char *file = findings[i].place.file;
        add_finding(&plain, &findings[i]);
        if (i + 1 < count && strcmp(findings[i + 1].place.file, file) == 0)
            continue;
        stored = add_batch(batches, file, &plain);
        buffer_truncate(&plain, 0);
    }
    buffer_free(&plain);
    return stored;
}

bool batches_merge(struct batches *batches, struct batches *other)
{
    while (other->count > 0 && ARRAY_ROOM(batches))
        batches->items[batches->count++] = other->items[--other->count];
    return other->count == 0;
}

static int by_file_descending(const void *a, const void *b)
{
    return strcmp(((const struct batch *)b)->file, ((const struct batch *)a)->file);
}

void batches_sort(struct batches *batches)
{
    if (batches->count > 0)
        qsort(batches->items, batches->count, sizeof *batches->items, by_file_descending);
}

static void drop_last(struct batches *batches)
{
    batches->count--;
    free(batches->items[batches->count].file);
    free(batches->items[batches->count].bytes);
}

bool batches_take(struct batches *batches, struct buffer *plain)
{
    buffer_truncate(plain, 0);
    for (bool more = true; more; drop_last(batches)) {
        const struct batch *batch = &batches->items[batches->count - 1];
        uLongf size = batch->plain_size;
        Bytef *room = (Bytef *)buffer_reserve(plain, size);
        if (!room || uncompress(room, &size, batch->bytes, batch->size) != Z_OK)
            return false;
        buffer_commit(plain, size);
        more = batches->count > 1 && strcmp(batch[-1].file, batch->file) == 0;
    }
    return true;
}

void batches_free(struct batches *batches)
{
    while (batches->count > 0)
        drop_last(batches);
    free(batches->items);
}
