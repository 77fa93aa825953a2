/* Merging the lists in which a position is an identity: records, names, tiles and parameters. */
#include "schema/merge/merge.h"

struct slots {
    const struct spot *list;
    bool are_records;
    bool are_names;
    bool may_have_holes;
    size_t count; /* Of the result so far. */
};

static bool is_unnamed(struct json record)
{
    return slice_equal(json_source(json_get(record, "name")), slice_of("\"\""));
}

/* The editor deletes a database record by blanking it, and adds one by filling in a blank. Two
 * different records that share an id must not be blended. */
static bool is_contested(const struct spot *record)
{
    if (spot_same(record, BASE, OURS) || spot_same(record, BASE, THEIRS))
        return false;
    if (json_is_nothing(record->in[BASE]))
        return true;
    struct json ours = record->in[OURS];
    struct json theirs = record->in[THEIRS];
    if (!is_unnamed(record->in[BASE]))
        return is_unnamed(ours) != is_unnamed(theirs);
    return !is_unnamed(ours) && !is_unnamed(theirs) &&
           !json_equal(json_get(ours, "name"), json_get(theirs, "name"));
}

static bool is_vacant(const struct slots *slots, struct json value)
{
    if (slots->are_names && json_is(value, JSON_STRING))
        return json_spelling(value).size == 0;
    return slots->are_names || slots->are_records ? json_is_nothing(value) : !json_exists(value);
}

static bool same_slot(const struct slots *slots, const struct spot *slot, enum version a,
                      enum version b)
{
    return (is_vacant(slots, slot->in[a]) && is_vacant(slots, slot->in[b])) ||
           spot_same(slot, a, b);
}

static void merge_shared(struct merge *merge, const struct slots *slots, const struct spot *slot)
{
    bool ours_vacant = is_vacant(slots, slot->in[OURS]);
    bool theirs_vacant = is_vacant(slots, slot->in[THEIRS]);
    if (theirs_vacant && (ours_vacant || is_vacant(slots, slot->in[BASE])))
        return;
    if (ours_vacant && is_vacant(slots, slot->in[BASE]))
        merge_replace(merge, slots->list, slot->index, slot->in[THEIRS]);
    else if (slots->are_records && is_contested(slot))
        merge_whole(merge, slot);
    else
        merge_value(merge, slot);
}

/* A slot of theirs past our end. */
static void merge_extra(struct merge *merge, struct slots *slots, const struct spot *slot)
{
    bool is_new = !json_exists(slot->in[BASE]);
    bool vacant = is_vacant(slots, slot->in[THEIRS]);
    bool leaves_gap = slots->count < slot->index;
    if (!is_new && (vacant || same_slot(slots, slot, BASE, THEIRS)))
        return;
    if (!is_vacant(slots, slot->in[BASE]) || (leaves_gap && !slots->may_have_holes)) {
        merge_conflict(merge, slot);
        return;
    }
    for (; slots->count < slot->index; slots->count++) {
        struct node *list = tree_reach(&merge->tree, slots->list->in[OURS]);
        tree_insert(&merge->tree, list, slots->count, NULL,
                    tree_parse(&merge->tree, slice_of(slots->are_names ? "\"\"" : "null")));
    }
    merge_insert(merge, slots->list, slots->count++, NULL, slot->in[THEIRS]);
}

/* A slot that they cut off. Unless the whole tail can go, it stays or is emptied. */
static void merge_cut(struct merge *merge, const struct slots *slots, const struct spot *slot)
{
    if (is_vacant(slots, slot->in[BASE]) || is_vacant(slots, slot->in[OURS]))
        return;
    if (!slots->may_have_holes || !spot_same(slot, BASE, OURS)) {
        merge_conflict(merge, slot);
        return;
    }
    tree_replace(&merge->tree, tree_reach(&merge->tree, slots->list->in[OURS]), slot->index,
                 tree_parse(&merge->tree, slice_of(slots->are_names ? "\"\"" : "null")));
}

static void advance(struct spot *slot)
{
    for (int version = 0; version < VERSION_COUNT; version++)
        slot->in[version] = json_next(slot->in[version]);
    slot->index++;
}

static void merge_slots(struct merge *merge, struct slots slots)
{
    const struct spot *list = slots.list;
    struct spot slot = { .parent = list, .field = list->field ? list->field->element : NULL };
    for (int version = 0; version < VERSION_COUNT; version++)
        slot.in[version] = json_first(list->in[version]);
    slots.count = json_count(list->in[OURS]);
    for (; json_exists(slot.in[THEIRS]); advance(&slot)) {
        if (json_exists(slot.in[OURS]))
            merge_shared(merge, &slots, &slot);
        else
            merge_extra(merge, &slots, &slot);
    }
    size_t kept = slot.index;
    for (struct spot rest = slot; json_exists(rest.in[OURS]); advance(&rest))
        if (!json_exists(rest.in[BASE]) || !same_slot(&slots, &rest, BASE, OURS))
            kept = rest.index + 1;
    for (; slot.index < kept; advance(&slot))
        merge_cut(merge, &slots, &slot);
    while (slots.count > kept)
        merge_remove(merge, list, --slots.count);
}

/* As in a plugin's own table. */
static bool ids_are_positions(struct json list)
{
    int index = 0;
    JSON_EACH (record, list) {
        if (!json_is(record, JSON_NULL) && json_int(json_get(record, "id"), -1) != index)
            return false;
        index++;
    }
    return true;
}

static bool has_fixed_positions(const struct spot *list)
{
    const struct field *field = list->field;
    const struct field *element = field->element;
    if (field->type == FIELD_EQUIPS)
        return true;
    if (field->type != FIELD_LIST)
        return false;
    if (!element) {
        size_t count = json_count(list->in[BASE]);
        return json_is(json_first(list->in[BASE]), JSON_NUMBER) &&
               count == json_count(list->in[OURS]) && count == json_count(list->in[THEIRS]);
    }
    if (field->min > 0 || field_has(element, FIELD_NULLABLE))
        return true;
    return element->type == FIELD_FLAG || element->type == FIELD_ASSET ||
           (element->type == FIELD_INT && element->min < element->max);
}

void merge_list(struct merge *merge, const struct spot *spot)
{
    const struct field *element = spot->field ? spot->field->element : NULL;
    struct slots slots = { .list = spot, .are_records = field_has(element, FIELD_RECORD) };
    if (!spot->field)
        slots.are_records = ids_are_positions(spot->in[BASE]) &&
                            ids_are_positions(spot->in[OURS]) &&
                            ids_are_positions(spot->in[THEIRS]);
    slots.are_names = element && element->type == FIELD_TEXT;
    /* The editor leaves holes among events and maps, and in no other table. */
    slots.may_have_holes = slots.are_names || spot->field == &table_fields[RPG_MAPS] ||
                           (slots.are_records && element && spot->parent);
    if (slots.are_records || (spot->field && has_fixed_positions(spot)))
        merge_slots(merge, slots);
    else
        merge_sequence(merge, spot);
}
