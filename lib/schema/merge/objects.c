/* Merging an object by key, with the fields that only mean something together taken as one. */
#include "schema/merge/merge.h"

struct member {
    struct merge_place place;
    bool settled;
    bool removed;
};

struct members {
    struct member *items; /* By key. */
    size_t count;
};

static struct members gather(const struct merge_place *object, struct arena *arena)
{
    struct matched_member *matched;
    size_t count = match_members(object->in, VERSION_COUNT, arena, &matched);
    struct member *items = arena_alloc(arena, count + 1, sizeof *items);
    for (size_t i = 0; items && i < count; i++) {
        items[i].place = (struct merge_place){
            .parent = object,
            .field = field_for_key(object->field, slice_of(matched[i].key)),
            .key = matched[i].key,
            .index = matched[i].indexes[OURS],
        };
        memcpy(items[i].place.in, matched[i].values, sizeof items[i].place.in);
    }
    return (struct members){ items, items ? count : 0 };
}

static void take_theirs(struct merge *merge, struct member *member)
{
    const struct merge_place *place = &member->place;
    if (same_in(place, OURS, THEIRS))
        return;
    if (!json_exists(place->in[THEIRS])) {
        member->removed = true;
    } else if (json_exists(place->in[OURS])) {
        merge_value(merge, place);
    } else {
        struct node *object = tree_reach(&merge->tree, place->parent->in[OURS]);
        merge_insert(merge, place->parent, tree_count(&merge->tree, object), place->key,
                     place->in[THEIRS]);
    }
}

static bool all_same(const struct merge_place *const *places, size_t count, enum version a,
                     enum version b)
{
    for (size_t i = 0; i < count; i++)
        if (!same_in(places[i], a, b))
            return false;
    return true;
}

/* Whether one side removed from a list, and the other changed what counts on its positions. */
static bool positions_shift(const struct merge_place *list, const struct merge_place *user)
{
    size_t count = json_count(list->in[BASE]);
    return (json_count(list->in[OURS]) < count && !same_in(user, BASE, THEIRS)) ||
           (json_count(list->in[THEIRS]) < count && !same_in(user, BASE, OURS));
}

/* Where only one side touched linked fields, merging them one by one is right. */
static void check_link(struct merge *merge, struct members members,
                       const struct linked_fields *link)
{
    struct member *found[MOST_FIELDS];
    const struct merge_place *places[MOST_FIELDS];
    size_t count = 0;
    size_t leaders = 0;
    for (size_t i = 0; i < MOST_FIELDS && link->keys[i]; i++) {
        for (struct member *one = members.items; one < members.items + members.count; one++) {
            if (one->place.field && strcmp(one->place.key, link->keys[i]) == 0) {
                found[count] = one;
                places[count++] = &one->place;
                leaders += i < link->leaders;
            }
        }
    }
    if (count < 2 || (link->by_position && !positions_shift(places[0], places[1])) ||
        (all_same(places, leaders, BASE, OURS) && all_same(places, leaders, BASE, THEIRS)))
        return;
    if (all_same(places, count, BASE, OURS) || all_same(places, count, BASE, THEIRS) ||
        all_same(places, count, OURS, THEIRS))
        return;
    merge_joint_conflict(merge, places, count);
    for (size_t i = 0; i < count; i++)
        found[i]->settled = true;
}

static bool follows(const struct field *leader, const struct field *row)
{
    if (leader->type == FIELD_CODE)
        return row->type == FIELD_VARIANT || row->type == FIELD_NUMBER;
    return field_has(leader, FIELD_GATE) && field_has(row, FIELD_GATED);
}

static void check_links(struct merge *merge, const struct shape *shape, struct members members)
{
    for (size_t first = 0; first + 1 < shape->count; first++) {
        const struct field *rows = &shape->fields[first];
        if (!follows(rows, rows + 1))
            continue;
        struct linked_fields link = { { rows->name }, .leaders = 1 };
        size_t count = 1;
        for (; first + count < shape->count && follows(rows, rows + count); count++)
            link.keys[count] = rows[count].name;
        /* A condition's parts all lead. A damage's element and formula merge apart, unless
         * its type changes. */
        if (rows->type == FIELD_CODE || rows->type == FIELD_FLAG)
            link.leaders = count;
        check_link(merge, members, &link);
    }
    for (const struct linked_fields *link = merge->format->links; link->leaders > 0; link++)
        check_link(merge, members, link);
}

static void merge_member(struct merge *merge, struct member *member)
{
    const struct merge_place *place = &member->place;
    bool is_noise = field_has(place->field, FIELD_NOISE);
    if (!is_noise && json_exists(place->in[OURS]) && json_exists(place->in[THEIRS]))
        merge_value(merge, place);
    else if (same_in(place, BASE, OURS))
        take_theirs(merge, member);
    else if (!is_noise)
        merge_whole(merge, place);
}

void merge_object(struct merge *merge, const struct merge_place *place)
{
    struct arena arena = { 0 };
    struct members members = gather(place, &arena);
    if (members.count > 0 && place->field && place->field->shape)
        check_links(merge, place->field->shape, members);
    for (size_t i = 0; i < members.count; i++)
        if (!members.items[i].settled)
            merge_member(merge, &members.items[i]);
    /* Last, because it moves the others. A repeated key goes each time. */
    for (size_t i = 0; i < members.count; i++) {
        if (!members.items[i].removed)
            continue;
        struct node *object = tree_reach(&merge->tree, place->in[OURS]);
        struct slice key = slice_of(members.items[i].place.key);
        for (size_t at;
             !merge->tree.arena.failed && (at = tree_find(&merge->tree, object, key)) != SIZE_MAX;)
            tree_remove(&merge->tree, object, at);
    }
    merge->tree.arena.failed |= arena.failed;
    arena_free(&arena);
}
