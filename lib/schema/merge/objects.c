/* Merging an object by key, with the fields that only mean something together taken as one. */
#include "schema/merge/merge.h"

static bool all_same(const struct data_place *const *places, size_t count, enum version a,
                     enum version b)
{
    for (size_t i = 0; i < count; i++)
        if (!same_in(places[i], a, b))
            return false;
    return true;
}

/* Whether one side removed from a list, and the other changed what counts on its positions. */
static bool positions_shift(const struct data_place *list, const struct data_place *user)
{
    size_t count = json_count(list->in[BASE]);
    return (json_count(list->in[OURS]) < count && !json_equal(user->in[BASE], user->in[THEIRS])) ||
           (json_count(list->in[THEIRS]) < count && !json_equal(user->in[BASE], user->in[OURS]));
}

/* Where only one side touched linked fields, merging them one by one is right. */
static void check_link(struct merge *merge, struct data_places members,
                       const struct linked_fields *link)
{
    struct data_place *found[MOST_FIELDS];
    const struct data_place *places[MOST_FIELDS];
    size_t count = 0;
    size_t leaders = 0;
    for (size_t i = 0; i < MOST_FIELDS && link->keys[i]; i++) {
        for (struct data_place *one = members.items; one < members.items + members.count; one++) {
            if (one->field && strcmp(one->field->name, link->keys[i]) == 0) {
                found[count] = one;
                places[count++] = one;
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
    /* Ours stays, so nothing of theirs is left to merge. */
    for (size_t i = 0; i < count; i++)
        found[i]->in[THEIRS] = found[i]->in[OURS];
}

static bool follows(const struct field *leader, const struct field *row)
{
    if (leader->type == FIELD_CODE)
        return row->type == FIELD_VARIANT || row->type == FIELD_NUMBER;
    return field_has(leader, FIELD_GATE) && field_has(row, FIELD_GATED);
}

static void check_links(struct merge *merge, const struct shape *shape, struct data_places members)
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

static bool they_removed(const struct data_place *member)
{
    return !json_exists(member->in[THEIRS]) && same_in(member, BASE, OURS);
}

static void merge_member(struct merge *merge, const struct data_place *member)
{
    /* Where both sides changed the editor's noise, ours stays. */
    if (they_removed(member) || (field_has(member->field, FIELD_NOISE) &&
                                 (!same_in(member, BASE, OURS) || same_in(member, OURS, THEIRS))))
        return;
    if (json_exists(member->in[OURS]) && json_exists(member->in[THEIRS])) {
        merge_value(merge, member);
    } else if (same_in(member, BASE, OURS)) {
        struct node *object = tree_reach(&merge->tree, member->parent->in[OURS]);
        merge_insert(merge, member->parent, tree_count(&merge->tree, object), member->key,
                     member->in[THEIRS]);
    } else {
        merge_whole(merge, member);
    }
}

void merge_object(struct merge *merge, const struct data_place *place)
{
    struct arena arena = { 0 };
    struct data_places members = match_members(place, &arena);
    if (members.count > 0 && place->field && place->field->shape)
        check_links(merge, place->field->shape, members);
    for (size_t i = 0; i < members.count; i++)
        merge_member(merge, &members.items[i]);
    /* Last, because it moves the others. A repeated key goes each time. */
    for (size_t i = 0; i < members.count; i++) {
        if (!they_removed(&members.items[i]))
            continue;
        struct node *object = tree_reach(&merge->tree, place->in[OURS]);
        struct slice key = slice_of(members.items[i].key);
        for (size_t at;
             !merge->tree.arena.failed && (at = tree_find(&merge->tree, object, key)) != SIZE_MAX;)
            tree_remove(&merge->tree, object, at);
    }
    merge->tree.arena.failed |= arena.failed;
    arena_free(&arena);
}
