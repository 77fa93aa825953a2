/* Lining up two lists, so that an insertion does not make all that follows it look changed. */
#ifndef RPG_SCHEMA_DIFF_ALIGN_H
#define RPG_SCHEMA_DIFF_ALIGN_H

#include "json/value.h"

/* Wherever a comparison keeps two of something, this is their order. */
enum { OLD, NEW, SIDES };

/* An element that was added lacks its old value, and one that was removed its new one. */
struct pairing {
    struct json values[SIDES];
    int indexes[SIDES];
};

struct pairings {
    struct pairing *items;
    size_t count;
    size_t capacity;
};

/* The elements that differ, in order. Only those with the same code, or none, pair up. The script
 * is a shortest one up to several hundred edits; past that it is still right, and the cost stays
 * linear. A failed allocation sticks in the arena. */
struct pairings align_lists(const struct json lists[SIDES], bool are_commands, struct arena *arena);

#endif
