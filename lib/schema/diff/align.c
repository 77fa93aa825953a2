/* Lining up two lists, by Myers's algorithm. */
#include <stdlib.h>

#include "schema/diff/diff.h"

/* How far one round of the search looks. Its table takes the square of this. */
enum { MOST_EDITS = 512 };

struct element {
    struct json value;
    uint64_t key;
    size_t index;
    bool matched;
};

struct run {
    struct element *items;
    int count;
};

struct aligner {
    struct arena *arena;
    const struct field *commands; /* NULL unless the list holds commands. */
    const char *kind_key;
    struct data_place blank; /* What all the elements have in common. */
    struct data_places pairings;
};

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 32);
}

static uint64_t hash_spelling(struct slice spelling)
{
    uint64_t hash = JSON_STRING;
    while (spelling.size > 0)
        hash = mix(hash, json_take_point(&spelling));
    return hash;
}

/* Alike for values that mean the same. It leaves out the noise of a field that is not NULL. */
static uint64_t hash_value(struct json value, const struct field *field)
{
    uint64_t hash = mix(0, json_type(value));
    switch (json_type(value)) {
    case JSON_NUMBER: {
        double number = json_number(value, 0) + 0.0; /* -0 is 0. */
        uint64_t bits;
        memcpy(&bits, &number, sizeof bits);
        return mix(hash, bits);
    }
    case JSON_STRING:
        return hash_spelling(json_spelling(value));
    case JSON_ARRAY:
        JSON_EACH (member, value)
            hash = mix(hash, hash_value(member, NULL));
        return hash;
    case JSON_OBJECT:
        JSON_EACH (member, value)
            if (!field || !field_has(field_for_key(field, json_key(member)), FIELD_NOISE))
                hash += mix(mix(1, hash_spelling(json_key(member))), hash_value(member, NULL));
        return hash;
    default:
        return mix(hash, json_truthy(value));
    }
}

static struct run run_from(struct run run, int start)
{
    return (struct run){ run.items + start, run.count - start };
}

/* How far into the old list so many edits reach on a diagonal, x - y. -1 if they cannot. */
static int *reach(int *table, int edits, int diagonal)
{
    return &table[edits * (edits + 1) / 2 + (diagonal + edits) / 2];
}

/* Where the last edit lands, and the diagonal that it came from. */
static int last_edit(int *table, struct run a, struct run b, int edits, int diagonal, int *from)
{
    if (edits == 0)
        return 0;
    int added = diagonal < edits ? *reach(table, edits - 1, diagonal + 1) : -1;
    int removed = diagonal > -edits ? *reach(table, edits - 1, diagonal - 1) : -1;
    if (added - diagonal > b.count)
        added = -1;
    removed = removed >= 0 && removed < a.count ? removed + 1 : -1;
    *from = added >= removed ? diagonal + 1 : diagonal - 1;
    return added >= removed ? added : removed;
}

/* One round of Myers's search. Marks the path that gets furthest, and moves both runs past it. */
static void match_round(int *table, struct run *a, struct run *b)
{
    int best = -1;
    int best_edits = 0;
    int best_diagonal = 0;
    int from = 0;
    for (int edits = 0; edits <= MOST_EDITS && best < a->count + b->count; edits++) {
        for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
            int x = last_edit(table, *a, *b, edits, diagonal, &from);
            while (x >= 0 && x < a->count && x - diagonal < b->count &&
                   a->items[x].key == b->items[x - diagonal].key)
                x++;
            *reach(table, edits, diagonal) = x;
            if (x >= 0 && 2 * x - diagonal > best) {
                best = 2 * x - diagonal;
                best_edits = edits;
                best_diagonal = diagonal;
            }
        }
    }
    for (int edits = best_edits, diagonal = best_diagonal; edits >= 0; edits--, diagonal = from) {
        int end = *reach(table, edits, diagonal);
        for (int x = last_edit(table, *a, *b, edits, diagonal, &from); x < end; x++)
            a->items[x].matched = b->items[x - diagonal].matched = true;
    }
    int end = *reach(table, best_edits, best_diagonal);
    *a = run_from(*a, end);
    *b = run_from(*b, end - best_diagonal);
}

static void match(struct aligner *aligner, struct run a, struct run b)
{
    if (a.count == 0 || b.count == 0)
        return;
    size_t rows = (size_t)(a.count + b.count < MOST_EDITS ? a.count + b.count : MOST_EDITS) + 1;
    int *table = calloc(rows * (rows + 1) / 2, sizeof *table);
    aligner->arena->failed |= !table;
    while (table && a.count > 0 && b.count > 0)
        match_round(table, &a, &b);
    free(table);
}

static void add_pair(struct aligner *aligner, const struct element *a, const struct element *b)
{
    static const struct element none;
    /* Equal hashes are only a hint. */
    if (a && b && same_but_noise(aligner->commands, a->value, b->value))
        return;
    a = a ? a : &none;
    b = b ? b : &none;
    struct data_place pair = aligner->blank;
    pair.in[OLD] = a->value;
    pair.in[NEW] = b->value;
    pair.old_index = a->index;
    pair.index = b->index;
    if (ARENA_ROOM(aligner->arena, &aligner->pairings))
        aligner->pairings.items[aligner->pairings.count++] = pair;
}

/* Takes the unmatched elements off the start of a run. */
static struct run take_gap(struct run *run)
{
    struct run gap = { run->items, 0 };
    while (gap.count < run->count && !gap.items[gap.count].matched)
        gap.count++;
    *run = run_from(*run, gap.count);
    return gap;
}

typedef void gap_filler(struct aligner *aligner, struct run a, struct run b);

static void pair_matches(struct aligner *aligner, struct run a, struct run b, gap_filler *fill)
{
    match(aligner, a, b);
    for (;; a = run_from(a, 1), b = run_from(b, 1)) {
        fill(aligner, take_gap(&a), take_gap(&b));
        if (a.count == 0 || b.count == 0)
            return;
        add_pair(aligner, a.items, b.items);
    }
}

static void leave_unpaired(struct aligner *aligner, struct run a, struct run b)
{
    for (int i = 0; i < a.count; i++)
        add_pair(aligner, &a.items[i], NULL);
    for (int i = 0; i < b.count; i++)
        add_pair(aligner, NULL, &b.items[i]);
}

/* What has no equal is matched again by kind, to tell a change from a replacement. */
static void pair_by_kind(struct aligner *aligner, struct run a, struct run b)
{
    struct run runs[SIDES] = { a, b };
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < runs[side].count; i++) {
            struct element *element = &runs[side].items[i];
            element->key = hash_value(json_get(element->value, aligner->kind_key), NULL);
        }
    }
    pair_matches(aligner, a, b, leave_unpaired);
}

struct data_places align_lists(const struct data_place *list, const char *kind_key,
                               struct arena *arena)
{
    const struct field *commands =
        list->field && list->field->type == FIELD_COMMANDS ? list->field : NULL;
    struct aligner aligner = { arena, commands, kind_key, .blank = place_first(list) };
    struct run runs[SIDES] = { 0 };
    for (int side = 0; side < SIDES; side++) {
        struct run *run = &runs[side];
        run->items = arena_alloc(arena, json_count(list->in[side]) + 1, sizeof *run->items);
        if (!run->items)
            return aligner.pairings;
        JSON_EACH (value, list->in[side]) {
            run->items[run->count] =
                (struct element){ value, hash_value(value, commands), (size_t)run->count, false };
            run->count++;
        }
    }
    pair_matches(&aligner, runs[OLD], runs[NEW], pair_by_kind);
    return aligner.pairings;
}
