/* Findings in compressed form. */
#include <stdlib.h>
#include <zlib.h>

#include "core/check/findings.h"

/* A finding's numbers. Its texts follow, each with a NUL. */
struct head {
    unsigned rule;
    enum severity severity;
    struct json_position position;
};

static void add_string(struct buffer *plain, const char *text)
{
    buffer_add(plain, (struct slice){ text, strlen(text) + 1 });
}

static const char *take_string(struct slice *plain)
{
    const char *text = plain->data;
    *plain = slice_between(text + strlen(text) + 1, text + plain->size);
    return text;
}

static void add_finding(struct buffer *plain, const struct kept_finding *finding)
{
    struct head head = { finding->rule, finding->severity, finding->place.position };
    buffer_add(plain, (struct slice){ (const char *)&head, sizeof head });
    add_string(plain, finding->place.file);
    add_string(plain, finding->place.pointer);
    add_string(plain, finding->message);
    add_string(plain, finding->kind);
    add_string(plain, finding->command ? finding->command : "");
}

struct kept_finding batch_next(struct slice *plain)
{
    struct head head;
    memcpy(&head, plain->data, sizeof head);
    *plain = (struct slice){ plain->data + sizeof head, plain->size - sizeof head };
    struct kept_finding finding = { .rule = head.rule, .severity = head.severity };
    finding.place.position = head.position;
    finding.place.file = take_string(plain);
    finding.place.pointer = take_string(plain);
    finding.message = take_string(plain);
    finding.kind = take_string(plain);
    finding.command = take_string(plain);
    return finding;
}

static bool add_batch(struct batches *batches, const char *file, const struct buffer *plain)
{
    if (plain->failed || !ARRAY_ROOM(batches))
        return false;
    uLongf size = compressBound((uLong)plain->size);
    struct batch *batch = &batches->items[batches->count++];
    *batch = (struct batch){ strdup(file), malloc(size), .plain_size = plain->size };
    if (!batch->file || !batch->bytes ||
        compress2(batch->bytes, &size, (const Bytef *)plain->data, (uLong)plain->size,
                  Z_BEST_SPEED) != Z_OK)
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
        uLongf size = (uLongf)batch->plain_size;
        Bytef *room = (Bytef *)buffer_reserve(plain, size);
        if (!room || uncompress(room, &size, batch->bytes, (uLong)batch->size) != Z_OK)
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
