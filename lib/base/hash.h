/* FNV-1a, a byte or a code point at a time. */
#pragma once

#include <stdint.h>
#include <string.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_add(uint64_t hash, uint32_t unit)
{
    return (hash ^ unit) * UINT64_C(0x100000001b3);
}

/* Four bytes at a time. It depends on the machine's byte order, so never store it. */
static inline uint64_t hash_bytes(const char *bytes, size_t size)
{
    uint64_t hash = hash_add(HASH_START, (uint32_t)size);
    size_t i = 0;
    for (uint32_t word; i + sizeof word <= size; i += sizeof word) {
        memcpy(&word, bytes + i, sizeof word);
        hash = hash_add(hash, word);
        hash ^= hash >> 32; /* A product carries a change only upwards. */
    }
    for (; i < size; i++)
        hash = hash_add(hash, (unsigned char)bytes[i]);
    return hash;
}
