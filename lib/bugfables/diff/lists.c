/* Differences in a Bug Fables save's items, medals and bonuses, whatever their order. */
#include <stdlib.h>

#include "base/number.h"
#include "bugfables/diff/diff.h"
#include "bugfables/rules/names.h"
#include "bugfables/save/stats.h"

enum { ID, OWNER, VALUE, PART_COUNT };

struct entry {
    int parts[PART_COUNT];
};

struct entries {
    struct entry *items;
    size_t count;
};

struct list;
/* Tells of the entries that share an id and an owner. */
typedef void group_teller(struct comparison *both, const struct list *list, struct entry group,
                          struct entries old, struct entries new);

struct list {
    const char *pointer;
    const char *kind;
    const char *prefix;
    const char *keys[PART_COUNT]; /* None, in a list of bare ids. */
    group_teller *tell;
};

static int order_up_to(const struct entry *a, const struct entry *b, size_t parts)
{
    for (size_t i = 0; i < parts; i++)
        if (a->parts[i] != b->parts[i])
            return a->parts[i] < b->parts[i] ? -1 : 1;
    return 0;
}

static int order_entries(const void *a, const void *b)
{
    return order_up_to(a, b, PART_COUNT);
}

/* Sorted, and without the entries that are not numbers. */
static struct entries read_entries(struct arena *arena, struct jsonex *ex, struct node *array,
                                   const struct list *list)
{
    size_t length = ex_length(ex, array);
    struct entries entries = { arena_alloc(arena, length + 1, sizeof(struct entry)), 0 };
    for (size_t i = 0; entries.items && i < length; i++) {
        struct node *node = ex_at(ex, array, i);
        bool is_whole = true;
        for (size_t part = 0; part < PART_COUNT; part++) {
            if (part != ID && !list->keys[part])
                continue;
            struct node *value = list->keys[part] ? ex_get(ex, node, list->keys[part]) : node;
            is_whole &= node_is(value, JSON_NUMBER);
            entries.items[entries.count].parts[part] = json_int(node_json(value), 0);
        }
        entries.count += is_whole;
    }
    if (entries.items)
        qsort(entries.items, entries.count, sizeof *entries.items, order_entries);
    return entries;
}

static struct entries take_group(struct entries *rest, const struct entry *like)
{
    struct entries group = { rest->items, 0 };
    while (group.count < rest->count && order_up_to(&group.items[group.count], like, VALUE) == 0)
        group.count++;
    rest->items += group.count;
    rest->count -= group.count;
    return group;
}

static void add_subject(struct doc change, const struct list *list, int id, const char *name)
{
    doc_text(doc_reference(change, "subject", id, name), "kind", list->kind);
    doc_text(change, "pointer", list->pointer);
}

static void tell_item(struct comparison *both, const struct list *list, struct entry group,
                      struct entries old, struct entries new)
{
    if (old.count == new.count)
        return;
    int id = group.parts[ID];
    const char *name = bugfables_name(BUGFABLES_ITEMS, id);
    struct doc change = change_add(both, list->kind, "%s%s: %zu -> %zu", list->prefix,
                                   name_or_id(both, name, "item", id), old.count, new.count);
    change_numbers(change, (double)old.count, (double)new.count);
    add_subject(change, list, id, name);
}

static const char *target_label(struct comparison *both, int target)
{
    if (target == TARGET_PARTY)
        return "the party";
    return name_or_id(both, bugfables_name(BUGFABLES_MEMBERS, target), "member", target);
}

/* Such as "2 spare, 1 on Vi". */
static const char *wearers_label(struct comparison *both, struct entries copies)
{
    struct buffer words = { 0 };
    for (size_t first = 0, end = 0; first < copies.count; first = end) {
        int target = copies.items[first].parts[VALUE];
        while (end < copies.count && copies.items[end].parts[VALUE] == target)
            end++;
        buffer_printf(&words, "%s%zu ", first > 0 ? ", " : "", end - first);
        if (target == TARGET_NOBODY)
            buffer_add_text(&words, "spare");
        else
            buffer_printf(&words, "on %s", target_label(both, target));
    }
    const char *text = arena_take(both->values.arena, &words);
    return text && copies.count > 0 ? text : "none";
}

static void add_targets(struct doc targets, struct entries copies)
{
    for (size_t i = 0; i < copies.count; i++)
        doc_number(targets, NULL, copies.items[i].parts[VALUE]);
}

static void tell_medal(struct comparison *both, const struct list *list, struct entry group,
                       struct entries old, struct entries new)
{
    if (old.count == new.count && memcmp(old.items, new.items, old.count * sizeof *old.items) == 0)
        return;
    int id = group.parts[ID];
    const char *name = bugfables_name(BUGFABLES_MEDALS, id);
    struct doc change = change_add(both, list->kind, "%s%s: %s -> %s", name ? list->prefix : "",
                                   name_or_id(both, name, "medal", id), wearers_label(both, old),
                                   wearers_label(both, new));
    add_targets(doc_array(change, "old"), old);
    add_targets(doc_array(change, "new"), new);
    add_subject(change, list, id, name);
}

static double sum_of(struct entries entries)
{
    double sum = 0;
    for (size_t i = 0; i < entries.count; i++)
        sum += entries.items[i].parts[VALUE];
    return sum;
}

static void tell_bonus(struct comparison *both, const struct list *list, struct entry group,
                       struct entries old, struct entries new)
{
    static const char *const types[] = { "HP", "attack", "defence", "TP", "MP" };
    double was = sum_of(old);
    double is = sum_of(new);
    if (was == is)
        return;
    int type = group.parts[ID];
    const char *name = type >= 0 && (size_t)type < COUNT_OF(types) ? types[type] : NULL;
    struct doc change = change_add(
        both, list->kind, "%s bonus for %s: %s -> %s", name_or_id(both, name, "type", type),
        target_label(both, group.parts[OWNER]), number_text(was).text, number_text(is).text);
    change_numbers(change, was, is);
    doc_number(change, "target", group.parts[OWNER]);
    add_subject(change, list, type, name);
}

static void compare_list(struct comparison *both, const struct list *list)
{
    struct value_diff *values = &both->values;
    struct pair arrays = pair_find(values, list->pointer);
    struct entries old = read_entries(values->arena, values->old, arrays.old, list);
    struct entries new = read_entries(values->arena, values->new, arrays.new, list);
    if (!old.items || !new.items)
        return;
    bool is_all_read = old.count == ex_length(values->old, arrays.old) &&
                       new.count == ex_length(values->new, arrays.new);
    size_t before = both->count;
    while (old.count > 0 || new.count > 0) {
        bool old_is_next =
            new.count == 0 || (old.count > 0 && order_entries(old.items, new.items) < 0);
        struct entry group = old_is_next ? old.items[0] : new.items[0];
        list->tell(both, list, group, take_group(&old, &group), take_group(&new, &group));
    }
    if (both->count > before && is_all_read)
        cover(both, arrays);
}

void compare_bugfables_lists(struct comparison *both)
{
    static const struct list lists[] = {
        { "/items/bag", "item", "", { NULL }, tell_item },
        { "/items/key", "key_item", "key item ", { NULL }, tell_item },
        { "/items/storage", "stored_item", "stored ", { NULL }, tell_item },
        { "/medals", "medal", "medal ", { "id", NULL, "target" }, tell_medal },
        { "/bonuses", "bonus", "", { "type", "target", "amount" }, tell_bonus },
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        compare_list(both, &lists[i]);
}
