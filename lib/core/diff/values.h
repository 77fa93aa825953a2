/* Where the JSON of two saves differs, as the game sees it. */
#pragma once

#include "json/jsonex.h"

/* What stands at one place in each save. NULL where there is nothing. */
struct pair {
    struct node *old;
    struct node *new;
};

struct keyed_pair {
    struct slice key; /* Unescaped. */
    struct pair stored;
};

struct keyed_pairs {
    struct keyed_pair *items;
    size_t count;
};

/* A hash table from one node of a tree to another. Zeroed, it is empty. */
struct node_map {
    struct node_link {
        const struct node *from;
        const struct node *to;
    } * slots;
    size_t capacity;
    size_t count;
};

struct value_diff {
    struct jsonex *old;
    struct jsonex *new;
    struct arena *arena;
    /* Nodes to pass over. Only whether a node is in it counts. */
    struct node_map covered;
    /* Objects that have been compared, as trees of a union-find. */
    struct node_map met;
    rpg_error *err;
};

struct pair pair_resolve(struct value_diff *diff, struct pair stored);
/* These resolve what they return. */
struct pair pair_find(struct value_diff *diff, const char *pointer);
struct pair pair_get(struct value_diff *diff, struct pair containers, const char *key);
struct pair pair_at(struct value_diff *diff, struct pair arrays, size_t index);

/* The length of the longer array. */
size_t pair_length(struct value_diff *diff, struct pair arrays);
/* The members of two objects, matched and sorted by key, without "@c". */
struct keyed_pairs pair_members(struct value_diff *diff, struct pair objects);

/* Whether the text alone shows that nothing inside has changed. */
bool pair_is_untouched(const struct value_diff *diff, struct pair values);

struct differences {
    struct difference {
        const char *pointer; /* From the values that the comparison began with. */
        struct pair values;
    } * items;
    size_t count;
    size_t capacity;
};

/* Has values_compare pass over these. */
void values_cover(struct value_diff *diff, struct pair values);
/* Lists each innermost difference. One inside a shared object is listed once, where the object is
 * stored. RPG_ERR_LIMIT if references lead deeper than LIMIT_DEPTH. */
rpg_status values_compare(struct value_diff *diff, struct pair values, struct differences *out);
rpg_status values_equal(struct value_diff *diff, struct pair values, bool *equal);
