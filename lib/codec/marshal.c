/* The graph itself, and how floats are spelt. */
#include "codec/marshal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/number.h"

static const struct marshal_value nil = { MARSHAL_NIL, 0 };

void marshal_clear(struct marshal *graph)
{
    graph->objects.count = graph->values.count = graph->symbols.count = 0;
    if (graph->symbol_slots)
        memset(graph->symbol_slots, 0, graph->symbol_slot_count * sizeof *graph->symbol_slots);
    graph->failed = false;
}

void marshal_free(struct marshal *graph)
{
    free(graph->objects.items);
    free(graph->values.items);
    free(graph->symbols.items);
    free(graph->symbol_slots);
    *graph = (struct marshal){ 0 };
}

struct marshal_value marshal_add(struct marshal *graph, enum marshal_type type,
                                 struct marshal_object object)
{
    if (graph->objects.count == INT32_MAX || !ARRAY_ROOM(&graph->objects)) {
        graph->failed = true;
        return nil;
    }
    graph->objects.items[graph->objects.count] = object;
    return (struct marshal_value){ type, (int32_t)graph->objects.count++ };
}

struct marshal_run marshal_add_run(struct marshal *graph, size_t count)
{
    size_t first = graph->values.count;
    if (count > UINT32_MAX - first || !array_reserve(&graph->values.items, &graph->values.capacity,
                                                     first + count, sizeof *graph->values.items)) {
        graph->failed = true;
        return (struct marshal_run){ 0 };
    }
    graph->values.count += count;
    return (struct marshal_run){ (uint32_t)first, (uint32_t)count };
}

static uint32_t *symbol_slot(const struct marshal *graph, struct slice name)
{
    uint64_t hash = hash_bytes(name.data, name.size);
    size_t mask = graph->symbol_slot_count - 1;
    for (size_t at = (size_t)(hash ^ hash >> 32) & mask;; at = (at + 1) & mask) {
        uint32_t *slot = &graph->symbol_slots[at];
        if (*slot == 0 || slice_equal(graph->symbols.items[*slot - 1].name, name))
            return slot;
    }
}

static bool make_room_for_symbol(struct marshal *graph)
{
    enum { FIRST_SLOT_COUNT = 512 };
    if (graph->symbols.count < graph->symbol_slot_count / 2)
        return true;
    size_t count = graph->symbol_slot_count > 0 ? 4 * graph->symbol_slot_count : FIRST_SLOT_COUNT;
    if (!array_reserve(&graph->symbols.items, &graph->symbols.capacity, count / 2,
                       sizeof *graph->symbols.items))
        return false;
    uint32_t *slots = calloc(count, sizeof *slots);
    if (!slots)
        return false;
    free(graph->symbol_slots);
    graph->symbol_slots = slots;
    graph->symbol_slot_count = count;
    for (uint32_t i = 0; i < graph->symbols.count; i++)
        *symbol_slot(graph, graph->symbols.items[i].name) = i + 1;
    return true;
}

struct marshal_value marshal_intern(struct marshal *graph, struct slice name, bool is_utf8)
{
    if (!make_room_for_symbol(graph)) {
        graph->failed = true;
        return nil;
    }
    uint32_t *slot = symbol_slot(graph, name);
    if (*slot == 0) {
        graph->symbols.items[graph->symbols.count++] = (struct marshal_symbol){ name, is_utf8 };
        *slot = (uint32_t)graph->symbols.count;
    }
    return (struct marshal_value){ MARSHAL_SYMBOL, (int32_t)(*slot - 1) };
}

struct marshal_float marshal_float_of(double value)
{
    char text[48];
    if (isfinite(value))
        snprintf(text, sizeof text, "%.17g", value);
    else
        snprintf(text, sizeof text, "%s", isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
    struct marshal_float out = { .size = 0 };
    for (const char *at = text; *at; at++) {
        /* Anything else is the locale's decimal point. */
        if (strchr("0123456789+-aefin", *at))
            out.bytes[out.size++] = *at;
        else if (out.size > 0 && out.bytes[out.size - 1] != '.')
            out.bytes[out.size++] = '.';
    }
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    if (isfinite(value) && (bits & UINT16_MAX) != 0) {
        out.bytes[out.size++] = '\0';
        out.bytes[out.size++] = (char)(bits >> 8);
        if ((bits & UINT8_MAX) != 0)
            out.bytes[out.size++] = (char)bits;
    }
    return out;
}

double marshal_float_value(struct slice bytes)
{
    struct slice text = { bytes.data, strnlen(bytes.data, bytes.size) };
    double value;
    if (number_parse(text, &value))
        return value;
    if (slice_equal(text, slice_of("inf")))
        return INFINITY;
    return slice_equal(text, slice_of("-inf")) ? -INFINITY : NAN;
}
