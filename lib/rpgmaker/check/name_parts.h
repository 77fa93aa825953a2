/* The fixed parts of names that are put together as the game runs: "Enemy_" + id, name + "_blink",
 * `Face${n}`, "Bust%1" and Card\V[3]. */
#pragma once

#include "base/arena.h"

/* Each has a bit for every folder whose files the part may name. */
struct name_part {
    struct slice text;
    unsigned leads;   /* Something is added after it. */
    unsigned follows; /* It is added after something. */
};

/* Zeroed, it is empty. */
struct name_parts {
    struct name_part *items;
    size_t count;
    size_t capacity;
};

/* A NUL must follow the text. */
void name_parts_gather(struct name_parts *parts, struct arena *arena, struct slice text,
                       unsigned folders);
/* Call it between gathering and finding. */
void name_parts_sort(struct name_parts *parts);
/* In any letter case. Its bits are 0 if there is no such part. */
struct name_part name_parts_find(const struct name_parts *parts, struct slice text);
