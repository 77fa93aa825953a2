/* Merging the lists whose positions shift: pages, traits, commands. Whatever is not certainly safe
 * is a conflict. */
#include "schema/merge/merge.h"

/* Looking for moved rows compares each with each. */
enum { MOST_ROWS = 256 };

struct sequence {
    const struct data_format *format;
    const struct field *element;
    struct json *items[VERSION_COUNT];
    size_t count[VERSION_COUNT];
};

/* A side replaced the base's items from start up to end with its own from start up to own_end. */
struct hunk {
    size_t start;
    size_t end;
    size_t own_end;
};

static bool kept(const struct sequence *list, enum version side, size_t in_base, size_t in_side)
{
    return in_base < list->count[BASE] &&
           same_but_noise(list->element, list->items[BASE][in_base], list->items[side][in_side]);
}

/* Among repeated items a change could lie at several places, and the hunk covers them all. */
static struct hunk hunk_of(const struct sequence *list, enum version side)
{
    size_t old = list->count[BASE];
    size_t now = list->count[side];
    size_t shorter = old < now ? old : now;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && kept(list, side, head, head))
        head++;
    while (tail < shorter && kept(list, side, old - 1 - tail, now - 1 - tail))
        tail++;
    size_t overlap = head + tail > shorter ? head + tail - shorter : 0;
    return (struct hunk){ head - overlap, old - (tail - overlap), now - (tail - overlap) };
}

static size_t likeness(struct json a, struct json b)
{
    size_t shared = 0;
    JSON_EACH (member, a)
        shared += json_equal(member, json_find(b, json_key(member)));
    return shared;
}

/* Whether a side only edited rows where they stand, and perhaps added some at the end. */
static bool stays_in_place(const struct sequence *list, enum version side)
{
    if (list->count[side] < list->count[BASE] || list->count[side] > MOST_ROWS)
        return false;
    bool changed[MOST_ROWS] = { 0 };
    for (size_t i = 0; i < list->count[side]; i++)
        changed[i] = !kept(list, side, i, i);
    for (size_t i = 0; i < list->count[BASE]; i++) {
        if (!changed[i])
            continue;
        size_t here = likeness(list->items[BASE][i], list->items[side][i]);
        for (size_t other = 0; other < list->count[side]; other++)
            if (changed[other] && likeness(list->items[BASE][i], list->items[side][other]) > here)
                return false;
    }
    return true;
}

static bool merge_in_place(struct merge *merge, const struct data_place *place,
                           const struct sequence *list)
{
    size_t old = list->count[BASE];
    bool both_add = list->count[OURS] > old && list->count[THEIRS] > old;
    if (!stays_in_place(list, OURS) || !stays_in_place(list, THEIRS))
        return false;
    for (size_t i = old; both_add && i < list->count[OURS] && i < list->count[THEIRS]; i++)
        if (!same_but_noise(list->element, list->items[OURS][i], list->items[THEIRS][i]))
            return false;
    for (struct data_place row = place_first(place); row.index < old; place_advance(&row))
        merge_value(merge, &row);
    for (size_t i = list->count[OURS]; i < list->count[THEIRS]; i++)
        merge_insert(merge, place, i, NULL, list->items[THEIRS][i]);
    return true;
}

static bool has_jumps(const struct sequence *list)
{
    for (int version = 0; version < VERSION_COUNT; version++)
        for (size_t i = 0; i < list->count[version]; i++)
            if (list->format->is_jump_or_label(list->items[version][i]))
                return true;
    return false;
}

/* Commands need an untouched one between them that starts a statement outside any block, and a
 * script's lines need any untouched one. */
static bool lies_before(const struct sequence *list, struct hunk first, struct hunk second)
{
    if (field_has(list->element, FIELD_LINE))
        return first.end < second.start;
    if (list->element->type != FIELD_COMMANDS)
        return first.end < second.start ||
               (first.end == second.start && first.start < first.end && second.start < second.end);
    for (size_t i = first.end; i < second.start; i++)
        if (list->format->starts_statement(list->items[BASE][i]))
            return !has_jumps(list);
    return false;
}

static void splice(struct merge *merge, const struct data_place *place, const struct sequence *list,
                   struct hunk theirs, size_t at)
{
    size_t next = theirs.start;
    for (; next < theirs.end && next < theirs.own_end; next++, at++)
        if (!kept(list, THEIRS, next, next))
            merge_replace(merge, place, at, list->items[THEIRS][next]);
    for (size_t left = theirs.end - next; left > 0; left--)
        merge_remove(merge, place, at + left - 1);
    for (; next < theirs.own_end; next++)
        merge_insert(merge, place, at++, NULL, list->items[THEIRS][next]);
}

static bool is_among(const struct sequence *list, struct json row, enum version version,
                     size_t start, size_t end)
{
    for (size_t i = start; i < end; i++)
        if (same_but_noise(list->element, row, list->items[version][i]))
            return true;
    return false;
}

/* A trait or an effect that both sides added, each at its own place, would count twice. */
static bool may_double_a_row(const struct sequence *list, struct hunk ours, struct hunk theirs)
{
    if (list->element->type == FIELD_COMMANDS || field_has(list->element, FIELD_LINE))
        return false;
    if (theirs.own_end - theirs.start > MOST_ROWS)
        return true;
    for (size_t i = theirs.start; i < theirs.own_end; i++) {
        struct json row = list->items[THEIRS][i];
        if (is_among(list, row, OURS, ours.start, ours.own_end) &&
            !is_among(list, row, BASE, theirs.start, theirs.end))
            return true;
    }
    return false;
}

static bool merge_hunks(struct merge *merge, const struct data_place *place,
                        const struct sequence *list)
{
    struct hunk ours = hunk_of(list, OURS);
    struct hunk theirs = hunk_of(list, THEIRS);
    bool can_join = list->element && !may_double_a_row(list, ours, theirs);
    if (same_in(place, BASE, OURS) || (can_join && lies_before(list, theirs, ours)))
        splice(merge, place, list, theirs, theirs.start);
    else if (can_join && lies_before(list, ours, theirs))
        splice(merge, place, list, theirs, theirs.start - ours.end + ours.own_end);
    else
        return false;
    return true;
}

void merge_sequence(struct merge *merge, const struct data_place *place)
{
    if (same_in(place, BASE, THEIRS) || same_in(place, OURS, THEIRS))
        return;
    const struct field *field = place->field;
    bool has_rows = field && field->element && field->element->shape;
    struct sequence list = { .format = merge->format, .element = has_rows ? field->element : NULL };
    if (field && field->type == FIELD_COMMANDS)
        list.element = field;
    if (field && field_has(field->element, FIELD_LINE))
        list.element = field->element;
    bool is_bare_numbers = !list.element && json_is(json_first(place->in[OURS]), JSON_NUMBER);
    if (!json_exists(place->in[BASE]) || is_bare_numbers) {
        merge_whole(merge, place);
        return;
    }
    struct arena arena = { 0 };
    for (int version = 0; version < VERSION_COUNT; version++) {
        struct json *items = arena_alloc(&arena, json_count(place->in[version]), sizeof *items);
        arena.failed |= !items;
        if (!items)
            break;
        list.items[version] = items;
        JSON_EACH (item, place->in[version])
            items[list.count[version]++] = item;
    }
    if (arena.failed)
        merge->tree.arena.failed = true;
    else if (!(has_rows && merge_in_place(merge, place, &list)) &&
             !merge_hunks(merge, place, &list))
        merge_conflict(merge, place);
    arena_free(&arena);
}
