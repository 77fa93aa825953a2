/* Differences in a Bug Fables save's items, medals and bonuses, whatever their order. */
#include <stdlib.h>

#include "bugfables/diff/diff.h"
#include "bugfables/rules/names.h"
#include "bugfables/save/keys.h"
#include "bugfables/save/stats.h"

enum { ID, OWNER, VALUE, PART_COUNT };

struct entry {
    int parts[PART_COUNT];
};

struct entries {
    struct entry *items;
    size_t count;
};

/* The entries of each save that share an id and an owner. */
struct group {
    int id;
    int owner;
    struct entries old;
    struct entries new;
};

struct list {
    const char *pointer;
    const char *keys[PART_COUNT]; /* None, in a list of bare ids. */
    void (*compare)(struct comparison *both, const struct list *list, const struct group *group);
    struct change_kind kind;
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

static struct change *add(struct comparison *both, const struct list *list, struct named subject,
                          struct change_value old, struct change_value new)
{
    subject.noun = list->kind.name;
    struct change *change = change_add(both, &list->kind, RECORD_VALUE(subject), old, new);
    change->pointer = list->pointer;
    return change;
}

static void compare_item(struct comparison *both, const struct list *list,
                         const struct group *group)
{
    const char *name = bugfables_name(BUGFABLES_ITEMS, group->id);
    const char *prefix = strstr(list->kind.sentence, "item") ? "" : "item "; /* Say it once. */
    if (group->old.count != group->new.count)
        add(both, list, bugfables_named(both, name, prefix, group->id),
            NUMBER_VALUE((double)group->old.count), NUMBER_VALUE((double)group->new.count));
}

static struct named target_named(struct comparison *both, int target)
{
    const char *name =
        target == TARGET_PARTY ? "the party" : bugfables_name(BUGFABLES_MEMBERS, target);
    return bugfables_named(both, name, "member ", target);
}

/* Such as "2 spare, 1 on Vi". */
static struct change_value wearers_value(struct comparison *both, struct entries copies)
{
    struct change_value wearers = list_value(both, VALUE_TALLY, copies.count);
    for (size_t i = 0; i < wearers.list.count; i++) {
        struct named wearer = target_named(both, copies.items[i].parts[VALUE]);
        wearer.label = wearer.id == TARGET_NOBODY
                           ? "spare"
                           : arena_printf(both->values.arena, "on %s", wearer.label);
        wearers.list.items[i] = wearer;
    }
    return wearers;
}

static void compare_medal(struct comparison *both, const struct list *list,
                          const struct group *group)
{
    struct entries old = group->old;
    struct entries new = group->new;
    const char *name = bugfables_name(BUGFABLES_MEDALS, group->id);
    if (old.count != new.count || memcmp(old.items, new.items, old.count * sizeof *old.items) != 0)
        add(both, list, bugfables_named(both, name, "", group->id), wearers_value(both, old),
            wearers_value(both, new));
}

static double sum_of(struct entries entries)
{
    double sum = 0;
    for (size_t i = 0; i < entries.count; i++)
        sum += entries.items[i].parts[VALUE];
    return sum;
}

static void compare_bonus(struct comparison *both, const struct list *list,
                          const struct group *group)
{
    static const char *const types[] = { "HP", "attack", "defence", "TP", "MP" };
    double was = sum_of(group->old);
    double is = sum_of(group->new);
    if (was == is)
        return;
    int type = group->id;
    const char *name = type >= 0 && (size_t)type < COUNT_OF(types) ? types[type] : NULL;
    struct change *change = add(both, list, bugfables_named(both, name, "type ", type),
                                NUMBER_VALUE(was), NUMBER_VALUE(is));
    change->detail = ID_VALUE(target_named(both, group->owner));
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
        struct entry next = old_is_next ? old.items[0] : new.items[0];
        struct group group = { next.parts[ID], next.parts[OWNER], take_group(&old, &next),
                               take_group(&new, &next) };
        list->compare(both, list, &group);
    }
    if (both->count > before && is_all_read)
        cover(both, arrays);
}

void compare_bugfables_lists(struct comparison *both)
{
    static const struct list lists[] = {
        { AT_BAG,
          { NULL },
          compare_item,
          { .name = "item", .sentence = "{subject}: {values}", .verb = "item" } },
        { AT_KEY_ITEMS,
          { NULL },
          compare_item,
          { .name = "key_item", .sentence = "key item {subject}: {values}", .verb = "keyitem" } },
        { AT_STORAGE,
          { NULL },
          compare_item,
          { .name = "stored_item", .sentence = "stored {subject}: {values}", .verb = "storage" } },
        { AT_MEDALS,
          { "id", NULL, "target" },
          compare_medal,
          { .name = "medal", .sentence = "medal {subject}: {values}" } },
        { AT_BONUSES,
          { "type", "target", "amount" },
          compare_bonus,
          { .name = "bonus",
            .sentence = "{subject} bonus for {detail}: {values}",
            .detail = "target",
            .detail_first = true } },
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        compare_list(both, &lists[i]);
}
