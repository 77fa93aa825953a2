/* Borrowed bytes, growing bytes, and growing arrays. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/error.h"

#ifdef _WIN32
/* See os/libc_windows.c. */
void *memmem(const void *text, size_t size, const void *part, size_t part_size);
#endif

struct slice {
    const char *data;
    size_t size;
};

static inline struct slice slice_of(const char *text)
{
    return (struct slice){ text, strlen(text) };
}

static inline struct slice slice_between(const char *start, const char *end)
{
    return (struct slice){ start, (size_t)(end - start) };
}

static inline bool slice_equal(struct slice a, struct slice b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

/* As strcmp. */
static inline int slice_compare(struct slice a, struct slice b)
{
    size_t shared = a.size < b.size ? a.size : b.size;
    int order = shared > 0 ? memcmp(a.data, b.data, shared) : 0;
    return order ? order : COMPARE(a.size, b.size);
}

static inline bool slice_starts(struct slice text, const char *prefix)
{
    size_t size = strlen(prefix);
    return text.size >= size && memcmp(text.data, prefix, size) == 0;
}

/* Without ASCII white space at either end. */
struct slice slice_trim(struct slice text);

/* Zeroed, it is empty. A failed allocation sticks: later additions do nothing, and the owner
 * checks buffer_status once. A NUL follows the data. */
struct buffer {
    char *data;
    size_t size;
    size_t capacity;
    bool failed;
};

/* Room for more bytes at the end, or NULL. Follow it with buffer_commit. */
char *buffer_reserve(struct buffer *buffer, size_t more);

static inline void buffer_commit(struct buffer *buffer, size_t written)
{
    buffer->size += written;
    buffer->data[buffer->size] = '\0';
}

static inline void buffer_add(struct buffer *buffer, struct slice bytes)
{
    bool has_room = buffer->data && buffer->capacity - buffer->size > bytes.size && !buffer->failed;
    char *end = has_room ? buffer->data + buffer->size : buffer_reserve(buffer, bytes.size);
    if (!end || bytes.size == 0)
        return;
    memcpy(end, bytes.data, bytes.size);
    buffer_commit(buffer, bytes.size);
}

static inline void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, slice_of(text));
}

static inline void buffer_add_char(struct buffer *buffer, char byte)
{
    buffer_add(buffer, (struct slice){ &byte, 1 });
}

PRINTF_LIKE(2) void buffer_printf(struct buffer *buffer, const char *format, ...);
__attribute__((format(PRINTF_DIALECT, 2, 0))) void
buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments);
void buffer_truncate(struct buffer *buffer, size_t size);

/* Never NULL. */
static inline const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

static inline struct slice buffer_slice(const struct buffer *buffer)
{
    return (struct slice){ buffer_text(buffer), buffer->size };
}

static inline rpg_status buffer_status(const struct buffer *buffer, rpg_error *err)
{
    return buffer->failed ? fail_memory(err) : RPG_OK;
}

/* Hands the data to the caller, who frees it, and empties the buffer. NULL if it had failed. */
char *buffer_take(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

/* Grows a malloc'd array to hold at least wanted items. items is the address of its pointer.
 * On failure the array is unchanged. */
bool array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size);

/* Room for one more in a struct that has items, count and capacity. */
#define ARRAY_ROOM(list)                                                                           \
    array_reserve(&(list)->items, &(list)->capacity, (list)->count + 1, sizeof(*(list)->items))
