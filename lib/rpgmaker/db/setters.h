/* Finding the commands that change what a map's pages wait for, in one walk for all of them. */
#pragma once

#include "rpgmaker/db/pages.h"

struct setter {
    struct subject subject;
    const char *effect; /* "turned on", "given"... */
    bool undoes;        /* It can only make a condition fail. */
    const char *where;
    int map; /* 0 outside a map. */
    /* For the order. */
    bool is_here;
    size_t sequence;
};

/* Zeroed, it is empty. It borrows from the map's text. */
struct setters {
    struct arena arena;
    struct setter *items;
    size_t count;
    size_t capacity;
    /* The files that could not be searched. */
    struct {
        const char **items;
        size_t count;
        size_t capacity;
    } unread;
};

struct setter_search {
    int map_id;
    struct json map;
    int event;       /* Only this event's conditions; 0 for all. */
    bool everywhere; /* The troops and every map, besides this map and the common events. */
    int jobs;
};

/* Free *out whatever the result. */
rpg_status setters_find(rpg_game *game, const struct setter_search *request, struct setters *out,
                        rpg_error *err);
void setters_free(struct setters *setters);

/* A subject's setters: those that can make a condition hold first, and of them this map's first. */
const struct setter *setters_of(const struct setters *setters, struct subject subject,
                                size_t *count);
