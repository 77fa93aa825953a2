/* Ruby's Marshal 4.8, as a graph that keeps identity, order and spelling. Links are positions, so
 * bytes cannot be spliced: read, change the graph, and write it with its links numbered afresh.
 *
 * Nothing is run, and classes are only names. A failed allocation sticks in the graph. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"

/* Each is the byte that starts such a value. */
enum marshal_type {
    MARSHAL_NIL = '0',
    MARSHAL_TRUE = 'T',
    MARSHAL_FALSE = 'F',
    MARSHAL_FIXNUM = 'i',
    MARSHAL_SYMBOL = ':',
    /* The rest are objects. These have bytes. */
    MARSHAL_STRING = '"',
    MARSHAL_FLOAT = 'f',
    MARSHAL_BIGNUM = 'l', /* The magnitude, low byte first. */
    MARSHAL_REGEXP = '/',
    MARSHAL_CLASS = 'c',
    MARSHAL_MODULE = 'm',
    MARSHAL_OLD_MODULE = 'M',
    MARSHAL_DUMP = 'u', /* What a class's _dump gave. It has a name too. */
    /* These have items. */
    MARSHAL_ARRAY = '[',
    MARSHAL_HASH = '{', /* Keys and values in turn, and then its default if it has one. */
    /* These have items and a name. */
    MARSHAL_OBJECT = 'o', /* Symbols such as :@hp and values in turn. */
    MARSHAL_STRUCT = 'S',
    MARSHAL_USER = 'U', /* One item: what marshal_dump gave. */
    MARSHAL_DATA = 'd',
};

/* What a 32-bit Ruby holds without a bignum. */
enum { MARSHAL_FIXNUM_MIN = -(1 << 30), MARSHAL_FIXNUM_MAX = (1 << 30) - 1 };

struct marshal_value {
    enum marshal_type type;
    int32_t number; /* A fixnum's value, or an index into the graph's symbols or objects. */
};

/* Values that lie together in the graph's. */
struct marshal_run {
    uint32_t first;
    uint32_t count;
};

struct marshal_object {
    struct slice bytes; /* Borrowed. */
    struct marshal_run items;
    struct marshal_run pairs;    /* Symbols and values that an I attaches, unless is_utf8. */
    struct marshal_run wrappers; /* A fixnum 'e' or 'C' and a symbol, for each such prefix. */
    int32_t name;                /* Its class, as an index into the symbols. */
    char option;                 /* A bignum's sign, or a regexp's flags. */
    bool is_utf8;                /* Its one pair is E, true. */
    bool is_linked;              /* It was read in more than one place. */
};

struct marshal_symbol {
    struct slice name; /* Borrowed. */
    bool is_utf8;
};

/* Zeroed, it is empty. It may hold several documents. Adding to it moves its arrays. */
struct marshal {
    struct {
        struct marshal_object *items;
        size_t count;
        size_t capacity;
    } objects;
    struct {
        struct marshal_value *items;
        size_t count;
        size_t capacity;
    } values;
    struct {
        struct marshal_symbol *items;
        size_t count;
        size_t capacity;
    } symbols;
    uint32_t *symbol_slots; /* An open-addressed table of indexes, counted from 1. */
    size_t symbol_slot_count;
    bool failed;
};

/* Whether the bytes start as a document does. */
static inline bool marshal_starts(struct slice bytes)
{
    return slice_starts(bytes, "\4\10");
}

/* Adds the first document of the bytes, which are borrowed, and moves them past it. Nesting past
 * LIMIT_DEPTH gives RPG_ERR_LIMIT. A message is a clause such as "it is cut short". */
rpg_status marshal_read(struct marshal *graph, struct slice *bytes, struct marshal_value *root,
                        rpg_error *err);
/* Adds one document to the bytes. */
rpg_status marshal_write(const struct marshal *graph, struct marshal_value root,
                         struct buffer *bytes, rpg_error *err);
/* Empties it, and keeps its memory. */
void marshal_clear(struct marshal *graph);
void marshal_free(struct marshal *graph);

static inline bool marshal_is_object(struct marshal_value value)
{
    return value.type != MARSHAL_NIL && value.type != MARSHAL_TRUE && value.type != MARSHAL_FALSE &&
           value.type != MARSHAL_FIXNUM && value.type != MARSHAL_SYMBOL;
}

static inline bool marshal_has_name(enum marshal_type type)
{
    return type == MARSHAL_OBJECT || type == MARSHAL_STRUCT || type == MARSHAL_DUMP ||
           type == MARSHAL_USER || type == MARSHAL_DATA;
}

static inline struct marshal_object *marshal_object(const struct marshal *graph,
                                                    struct marshal_value value)
{
    return &graph->objects.items[value.number];
}

static inline struct marshal_value marshal_at(const struct marshal *graph, struct marshal_run run,
                                              size_t index)
{
    return graph->values.items[run.first + index];
}

static inline struct slice marshal_name(const struct marshal *graph, int32_t symbol)
{
    return graph->symbols.items[symbol].name;
}

/* These give nil, or an empty run, when out of memory. */

struct marshal_value marshal_add(struct marshal *graph, enum marshal_type type,
                                 struct marshal_object object);
/* Room for count values, which the caller must set. */
struct marshal_run marshal_add_run(struct marshal *graph, size_t count);
/* The one symbol of that name. is_utf8 counts only if it is new. */
struct marshal_value marshal_intern(struct marshal *graph, struct slice name, bool is_utf8);

/* A float's bytes: "%.17g", and after a NUL the low 16 bits, as a 32-bit Ruby writes them. */
struct marshal_float {
    char bytes[32];
    size_t size;
};

struct marshal_float marshal_float_of(double value);
/* NaN for bytes that are no number. */
double marshal_float_value(struct slice bytes);
