/* Merging the lists in which a position is an identity: records, names, tiles and parameters. */
#include "schema/merge/merge.h"

struct indexed_list {
    const struct data_place *place;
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
static bool is_contested(const struct data_place *record)
{
    if (same_in(record, BASE, OURS) || same_in(record, BASE, THEIRS))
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

static bool is_vacant(const struct indexed_list *list, struct json value)
{
    if (list->are_names && json_is(value, JSON_STRING))
        return json_spelling(value).size == 0;
    return list->are_names || list->are_records ? json_is_nothing(value) : !json_exists(value);
}

static bool same_entry(const struct indexed_list *list, const struct data_place *entry,
                       enum version a, enum version b)
{
    return (is_vacant(list, entry->in[a]) && is_vacant(list, entry->in[b])) || same_in(entry, a, b);
}

static void merge_shared(struct merge *merge, const struct indexed_list *list,
                         const struct data_place *entry)
{
    bool ours_vacant = is_vacant(list, entry->in[OURS]);
    bool theirs_vacant = is_vacant(list, entry->in[THEIRS]);
    if (theirs_vacant && (ours_vacant || is_vacant(list, entry->in[BASE])))
        return;
    if (ours_vacant && is_vacant(list, entry->in[BASE]))
        merge_replace(merge, list->place, entry->index, entry->in[THEIRS]);
    else if (list->are_records && is_contested(entry))
        merge_whole(merge, entry);
    else
        merge_value(merge, entry);
}

/* An entry of theirs past our end. */
static void merge_extra(struct merge *merge, struct indexed_list *list,
                        const struct data_place *entry)
{
    bool is_new = !json_exists(entry->in[BASE]);
    bool vacant = is_vacant(list, entry->in[THEIRS]);
    bool leaves_gap = list->count < entry->index;
    if (!is_new && (vacant || same_entry(list, entry, BASE, THEIRS)))
        return;
    if (!is_vacant(list, entry->in[BASE]) || (leaves_gap && !list->may_have_holes)) {
        merge_conflict(merge, entry);
        return;
    }
    for (; list->count < entry->index; list->count++)
        tree_insert(&merge->tree, tree_reach(&merge->tree, list->place->in[OURS]), list->count,
                    NULL, tree_parse(&merge->tree, slice_of(list->are_names ? "\"\"" : "null")));
    merge_insert(merge, list->place, list->count++, NULL, entry->in[THEIRS]);
}

/* An entry that they cut off. Unless the whole tail can go, it stays or is emptied. */
static void merge_cut(struct merge *merge, const struct indexed_list *list,
                      const struct data_place *entry)
{
    if (is_vacant(list, entry->in[BASE]) || is_vacant(list, entry->in[OURS]))
        return;
    if (!list->may_have_holes || !same_in(entry, BASE, OURS)) {
        merge_conflict(merge, entry);
        return;
    }
    tree_replace(&merge->tree, tree_reach(&merge->tree, list->place->in[OURS]), entry->index,
                 tree_parse(&merge->tree, slice_of(list->are_names ? "\"\"" : "null")));
}

static void merge_by_index(struct merge *merge, struct indexed_list list)
{
    const struct data_place *place = list.place;
    struct data_place entry = place_first(place);
    list.count = json_count(place->in[OURS]);
    for (; json_exists(entry.in[THEIRS]); place_advance(&entry)) {
        if (json_exists(entry.in[OURS]))
            merge_shared(merge, &list, &entry);
        else
            merge_extra(merge, &list, &entry);
    }
    size_t kept = entry.index;
    for (struct data_place rest = entry; json_exists(rest.in[OURS]); place_advance(&rest))
        if (!json_exists(rest.in[BASE]) || !same_entry(&list, &rest, BASE, OURS))
            kept = rest.index + 1;
    for (; entry.index < kept; place_advance(&entry))
        merge_cut(merge, &list, &entry);
    while (list.count > kept)
        merge_remove(merge, place, --list.count);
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

static bool has_fixed_positions(const struct data_place *list)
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

void merge_list(struct merge *merge, const struct data_place *place)
{
    const struct field *element = place->field ? place->field->element : NULL;
    struct indexed_list list = { .place = place, .are_records = field_has(element, FIELD_RECORD) };
    if (!place->field)
        list.are_records = ids_are_positions(place->in[BASE]) &&
                           ids_are_positions(place->in[OURS]) &&
                           ids_are_positions(place->in[THEIRS]);
    list.are_names = element && element->type == FIELD_TEXT;
    list.may_have_holes = list.are_names || field_has(place->field, FIELD_SPARSE);
    if (list.are_records || (place->field && has_fixed_positions(place)))
        merge_by_index(merge, list);
    else if (!field_has(element, FIELD_NAMED) || !merge_keyed(merge, place))
        merge_sequence(merge, place);
}
