/* Merging a list whose rows each carry a number of their own, as a game's scripts do. */
#include "schema/merge/merge.h"

struct row {
    struct json value;
    int key;
};

struct keyed_list {
    const struct data_place *place;
    struct row *rows[VERSION_COUNT];
    size_t count[VERSION_COUNT];
};

/* SIZE_MAX if that version lacks it. */
static size_t find_row(const struct keyed_list *list, enum version version, int key)
{
    for (size_t i = 0; i < list->count[version]; i++)
        if (list->rows[version][i].key == key)
            return i;
    return SIZE_MAX;
}

/* False unless each row has a key, and no other row has the same. */
static bool read_rows(struct keyed_list *list, enum version version, const char *key_name,
                      struct arena *arena)
{
    struct json all = list->place->in[version];
    list->rows[version] = arena_alloc(arena, json_count(all) + 1, sizeof(struct row));
    if (!list->rows[version] || !json_is(all, JSON_ARRAY))
        return false;
    JSON_EACH (value, all) {
        int key;
        if (!json_plain_int(json_get(value, key_name), &key) ||
            find_row(list, version, key) != SIZE_MAX)
            return false;
        list->rows[version][list->count[version]++] = (struct row){ value, key };
    }
    return true;
}

static bool they_keep_order(const struct keyed_list *list)
{
    size_t last = 0;
    for (size_t i = 0; i < list->count[THEIRS]; i++) {
        size_t in_base = find_row(list, BASE, list->rows[THEIRS][i].key);
        if (in_base < last)
            return false;
        last = in_base == SIZE_MAX ? last : in_base;
    }
    return true;
}

/* Its index is ours, or where we lack the row that of the version that has it. */
static struct data_place place_of(const struct keyed_list *list, int key)
{
    static const enum version last_wins[] = { BASE, THEIRS, OURS };
    struct data_place place = place_first(list->place);
    for (size_t i = 0; i < COUNT_OF(last_wins); i++) {
        enum version version = last_wins[i];
        size_t index = find_row(list, version, key);
        place.in[version] = (struct json){ 0 };
        if (index != SIZE_MAX) {
            place.in[version] = list->rows[version][index].value;
            place.index = index;
        }
    }
    return place;
}

static void merge_contents(struct merge *merge, const struct keyed_list *list)
{
    for (size_t i = 0; i < list->count[THEIRS]; i++) {
        struct data_place row = place_of(list, list->rows[THEIRS][i].key);
        if (json_exists(row.in[BASE]) && json_exists(row.in[OURS]))
            merge_value(merge, &row);
        else if (json_exists(row.in[BASE]) || json_exists(row.in[OURS]))
            merge_whole(merge, &row);
    }
}

/* A new row of theirs goes before the next one that we have too, and so after our own new ones. */
static void merge_additions(struct merge *merge, const struct keyed_list *list)
{
    size_t at = list->count[OURS];
    for (size_t i = list->count[THEIRS]; i-- > 0;) {
        struct data_place row = place_of(list, list->rows[THEIRS][i].key);
        struct node *ours =
            json_exists(row.in[OURS]) ? tree_reach(&merge->tree, row.in[OURS]) : NULL;
        if (ours)
            at = tree_place(ours);
        else if (!json_exists(row.in[BASE]))
            merge_insert(merge, list->place, at, NULL, row.in[THEIRS]);
    }
}

static void merge_removals(struct merge *merge, const struct keyed_list *list)
{
    for (size_t i = 0; i < list->count[OURS]; i++) {
        struct data_place row = place_of(list, list->rows[OURS][i].key);
        struct node *ours = tree_reach(&merge->tree, row.in[OURS]);
        if (!ours || !json_exists(row.in[BASE]) || json_exists(row.in[THEIRS]))
            continue;
        if (same_in(&row, BASE, OURS))
            merge_remove(merge, list->place, tree_place(ours));
        else
            merge_conflict(merge, &row);
    }
}

bool merge_keyed(struct merge *merge, const struct data_place *place)
{
    struct arena arena = { 0 };
    struct keyed_list list = { .place = place };
    bool is_keyed = true;
    for (int version = 0; version < VERSION_COUNT && is_keyed; version++)
        is_keyed = read_rows(&list, (enum version)version, merge->format->kind_key, &arena);
    is_keyed = is_keyed && they_keep_order(&list);
    if (is_keyed) {
        merge_contents(merge, &list);
        merge_additions(merge, &list);
        merge_removals(merge, &list);
    }
    merge->tree.arena.failed |= arena.failed;
    arena_free(&arena);
    return is_keyed;
}
