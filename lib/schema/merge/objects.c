/* Merging an object by key, with the fields that only mean something together taken as one. */
#include <stdlib.h>

#include "schema/merge/merge.h"

struct member {
    struct spot spot;
    enum version from; /* Until the versions are joined. */
    size_t place;
    bool settled;
    bool removed;
};

struct members {
    struct member *items; /* By key. */
    size_t count;
};

/* Once a side changes one of the first leaders, the members merge as one value. */
struct bond {
    const char *keys[MOST_FIELDS];
    size_t leaders;
};

/* Those that the tables' codes and gates do not imply. */
static const struct {
    const char *keys[3];
    size_t leaders;
} named_bonds[] = {
    { { "width", "height", "data" }, 2 },
    { { "x", "y" }, 2 },
    { { "startMapId", "startX", "startY" }, 3 },
    { { "characterName", "characterIndex", "tileId" }, 3 },
    { { "faceName", "faceIndex" }, 2 },
    { { "minTurns", "maxTurns" }, 2 },
};

static int by_key(const void *first, const void *second)
{
    const struct member *a = first;
    const struct member *b = second;
    return strcmp(a->spot.key, b->spot.key);
}

static int by_key_and_place(const void *first, const void *second)
{
    const struct member *a = first;
    const struct member *b = second;
    int order = by_key(a, b);
    return order ? order : (a->place > b->place) - (a->place < b->place);
}

static struct members gather(const struct spot *object, struct arena *arena)
{
    size_t total = 0;
    for (int version = 0; version < VERSION_COUNT; version++)
        total += json_count(object->in[version]);
    struct member *all = arena_alloc(arena, total, sizeof *all);
    size_t count = 0;
    for (int version = 0; all && version < VERSION_COUNT; version++) {
        size_t place = 0;
        JSON_EACH (value, object->in[version]) {
            struct buffer key = { 0 };
            json_unescape(json_key(value), &key);
            all[count] = (struct member){ .from = (enum version)version, .place = place++ };
            all[count].spot.key = arena_take(arena, &key);
            all[count++].spot.in[version] = value;
        }
    }
    struct members members = { all, 0 };
    if (!all || arena->failed)
        return members;
    qsort(all, count, sizeof *all, by_key_and_place);
    for (size_t i = 0; i < count; i++) {
        struct member one = all[i];
        if (members.count == 0 || by_key(&one, &all[members.count - 1]) != 0)
            all[members.count++] = one;
        struct spot *spot = &all[members.count - 1].spot;
        spot->parent = object;
        spot->field = merge_field(object->field, slice_of(spot->key));
        spot->in[one.from] = one.spot.in[one.from];
        if (one.from == OURS)
            spot->index = one.place;
    }
    return members;
}

static void take_theirs(struct merge *merge, struct member *member)
{
    const struct spot *spot = &member->spot;
    if (spot_same(spot, OURS, THEIRS))
        return;
    if (!json_exists(spot->in[THEIRS])) {
        member->removed = true;
    } else if (json_exists(spot->in[OURS])) {
        merge_value(merge, spot);
    } else {
        struct node *object = tree_reach(&merge->tree, spot->parent->in[OURS]);
        merge_insert(merge, spot->parent, tree_count(&merge->tree, object), spot->key,
                     spot->in[THEIRS]);
    }
}

static bool all_same(const struct spot *const *spots, size_t count, enum version a, enum version b)
{
    for (size_t i = 0; i < count; i++)
        if (!spot_same(spots[i], a, b))
            return false;
    return true;
}

/* Where only one side touched the bond, merging its members one by one is right. */
static void hold_bond(struct merge *merge, struct members members, const struct bond *bond)
{
    struct member *found[MOST_FIELDS];
    const struct spot *spots[MOST_FIELDS];
    size_t count = 0;
    size_t leaders = 0;
    for (size_t i = 0; i < MOST_FIELDS && bond->keys[i]; i++) {
        struct member wanted = { .spot.key = bond->keys[i] };
        found[count] = bsearch(&wanted, members.items, members.count, sizeof wanted, by_key);
        if (!found[count] || !found[count]->spot.field)
            continue;
        spots[count] = &found[count]->spot;
        count++;
        leaders += i < bond->leaders;
    }
    if (count < 2 ||
        (all_same(spots, leaders, BASE, OURS) && all_same(spots, leaders, BASE, THEIRS)))
        return;
    if (all_same(spots, count, BASE, OURS) || all_same(spots, count, BASE, THEIRS) ||
        all_same(spots, count, OURS, THEIRS))
        return;
    merge_joint_conflict(merge, spots, count);
    for (size_t i = 0; i < count; i++)
        found[i]->settled = true;
}

static bool follows(const struct field *leader, const struct field *row)
{
    if (leader->type == FIELD_CODE)
        return row->type == FIELD_VARIANT || row->type == FIELD_NUMBER;
    return field_has(leader, FIELD_GATE) && field_has(row, FIELD_GATED);
}

static void hold_bonds(struct merge *merge, const struct shape *shape, struct members members)
{
    for (size_t first = 0; first + 1 < shape->count; first++) {
        const struct field *rows = &shape->fields[first];
        if (!follows(rows, rows + 1))
            continue;
        struct bond bond = { { rows->name }, 1 };
        size_t count = 1;
        for (; first + count < shape->count && follows(rows, rows + count); count++)
            bond.keys[count] = rows[count].name;
        /* A condition is one thought, but a damage's element and formula are two. */
        if (rows->type == FIELD_CODE || rows->type == FIELD_FLAG)
            bond.leaders = count;
        hold_bond(merge, members, &bond);
    }
    for (size_t i = 0; i < COUNT_OF(named_bonds); i++) {
        struct bond bond = { .leaders = named_bonds[i].leaders };
        memcpy((void *)bond.keys, (const void *)named_bonds[i].keys, sizeof named_bonds[i].keys);
        hold_bond(merge, members, &bond);
    }
}

/* A troop's pages name members by their places, which shift when one is removed. */
static void hold_troop_bond(struct merge *merge, const struct spot *troop, struct members members)
{
    static const struct bond bond = { { "members", "pages" }, 1 };
    size_t counts[VERSION_COUNT];
    for (int version = 0; version < VERSION_COUNT; version++)
        counts[version] = json_count(json_get(troop->in[version], "members"));
    for (int side = OURS; side <= THEIRS; side++) {
        struct json others_pages = json_get(troop->in[side == OURS ? THEIRS : OURS], "pages");
        if (counts[side] < counts[BASE] &&
            !json_equal(others_pages, json_get(troop->in[BASE], "pages"))) {
            hold_bond(merge, members, &bond);
            return;
        }
    }
}

static void merge_member(struct merge *merge, struct member *member)
{
    const struct spot *spot = &member->spot;
    bool is_noise = field_has(spot->field, FIELD_NOISE);
    if (!is_noise && json_exists(spot->in[OURS]) && json_exists(spot->in[THEIRS]))
        merge_value(merge, spot);
    else if (spot_same(spot, BASE, OURS))
        take_theirs(merge, member);
    else if (!is_noise)
        merge_whole(merge, spot);
}

void merge_object(struct merge *merge, const struct spot *spot)
{
    struct arena arena = { 0 };
    struct members members = gather(spot, &arena);
    if (members.count > 0 && spot->field && spot->field->shape)
        hold_bonds(merge, spot->field->shape, members);
    if (members.count > 0 && spot->field == table_fields[RPG_TROOPS].element)
        hold_troop_bond(merge, spot, members);
    for (size_t i = 0; i < members.count; i++)
        if (!members.items[i].settled)
            merge_member(merge, &members.items[i]);
    /* Last, because it moves the others. A repeated key goes each time. */
    for (size_t i = 0; i < members.count; i++) {
        if (!members.items[i].removed)
            continue;
        struct node *object = tree_reach(&merge->tree, spot->in[OURS]);
        struct slice key = slice_of(members.items[i].spot.key);
        for (size_t at;
             !merge->tree.arena.failed && (at = tree_find(&merge->tree, object, key)) != SIZE_MAX;)
            tree_remove(&merge->tree, object, at);
    }
    merge->tree.arena.failed |= arena.failed;
    arena_free(&arena);
}
