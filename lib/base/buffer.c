#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

struct slice slice_trim(struct slice text)
{
    while (text.size > 0 && is_space(text.data[0])) {
        text.data++;
        text.size--;
    }
    while (text.size > 0 && is_space(text.data[text.size - 1]))
        text.size--;
    return text;
}

bool array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    if (wanted <= *capacity)
        return true;
    size_t grown = *capacity < 16 ? 16 : *capacity + *capacity / 2;
    if (grown < wanted)
        grown = wanted;
    if (grown > SIZE_MAX / 2 / item_size)
        return false;
    void *old;
    memcpy(&old, items, sizeof old);
    void *moved = realloc(old, grown * item_size);
    if (!moved)
        return false;
    memcpy(items, &moved, sizeof moved);
    *capacity = grown;
    return true;
}

char *buffer_reserve(struct buffer *buffer, size_t more)
{
    if (buffer->failed || more > SIZE_MAX / 2 ||
        !array_reserve(&buffer->data, &buffer->capacity, buffer->size + more + 1, 1)) {
        buffer->failed = true;
        return NULL;
    }
    buffer->data[buffer->size] = '\0';
    return buffer->data + buffer->size;
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    size_t room = 128;
    for (char *end; (end = buffer_reserve(buffer, room));) {
        va_list copy;
        va_copy(copy, arguments);
        int size = vsnprintf(end, room + 1, format, copy);
        va_end(copy);
        if (size >= 0 && (size_t)size <= room) {
            buffer_commit(buffer, (size_t)size);
            return;
        }
        *end = '\0';
        buffer->failed = size < 0;
        room = (size_t)size;
    }
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_truncate(struct buffer *buffer, size_t size)
{
    if (size >= buffer->size)
        return;
    buffer->size = size;
    buffer->data[size] = '\0';
}

char *buffer_take(struct buffer *buffer)
{
    char *data = NULL;
    if (buffer_reserve(buffer, 0)) {
        data = buffer->data;
        buffer->data = NULL;
    }
    buffer_free(buffer);
    return data;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){ 0 };
}
