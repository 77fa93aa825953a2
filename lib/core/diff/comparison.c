#include "core/diff/comparison.h"

#include <math.h>

static const struct change_kind pointer_change = { .name = "pointer",
                                                   .sentence = "{subject}: {values}" };

bool diff_numbers(double old, double new)
{
    return old != new && !(isnan(old) && isnan(new));
}

struct change *change_add(struct comparison *both, const struct change_kind *kind,
                          struct change_value subject, struct change_value old,
                          struct change_value new)
{
    struct change *change = arena_alloc(both->values.arena, 1, sizeof *change);
    change = change ? change : &both->spare;
    *change = (struct change){ .kind = kind, .subject = subject, .old = old, .new = new };
    *both->end = change;
    both->end = &change->next;
    both->count++;
    return change;
}

static rpg_status json_value(struct value_diff *diff, struct jsonex *ex, struct node *node,
                             struct change_value *out)
{
    if (!node)
        return RPG_OK;
    struct buffer json = { 0 };
    rpg_status status = ex_print(ex, node, &json, diff->err);
    *out = (struct change_value){ .type = VALUE_JSON, .text = arena_take(diff->arena, &json) };
    return status;
}

rpg_status change_set_json(struct comparison *both, struct change *change, struct pair values)
{
    TRY(json_value(&both->values, both->values.old, values.old, &change->old));
    return json_value(&both->values, both->values.new, values.new, &change->new);
}

struct change_value place_value(struct comparison *both, enum value_type type,
                                struct map_place place)
{
    return (struct change_value){ .type = type,
                                  .place =
                                      arena_copy(both->values.arena, &place, 1, sizeof place) };
}

struct change_value list_value(struct comparison *both, enum value_type type, size_t count)
{
    struct named *items = arena_alloc(both->values.arena, count, sizeof *items);
    return (struct change_value){ .type = type, .list = { items, items ? count : 0 } };
}

void cover(struct comparison *both, struct pair values)
{
    if (both->scope != DIFF_NAMED)
        values_cover(&both->values, values);
}

static rpg_status compare_pointers(struct comparison *both)
{
    struct differences rest;
    TRY(values_compare(&both->values, pair_find(&both->values, ""), &rest));
    for (size_t i = 0; i < rest.count; i++) {
        struct change_value subject = { .type = VALUE_POINTER, .text = rest.items[i].pointer };
        struct change *change = change_add(both, &pointer_change, subject, NO_VALUE, NO_VALUE);
        TRY(change_set_json(both, change, rest.items[i].values));
    }
    return RPG_OK;
}

rpg_status diff_saves(struct arena *arena, rpg_save *old, rpg_save *new, enum diff_scope scope,
                      struct change **first, rpg_error *err)
{
    struct comparison both = {
        .old_save = old,
        .new_save = new,
        .scope = scope,
        .values = { .old = &old->ex, .new = &new->ex, .arena = arena, .err = err },
        .end = first,
    };
    *first = NULL;
    if (old->family != new->family)
        return fail(err, RPG_ERR_FORMAT,
                    "the old save is from %s and the new one from %s, so they cannot be compared",
                    old->family->name, new->family->name);
    TRY(new->family->differ->compare(&both));
    if (scope != DIFF_NAMED)
        TRY(compare_pointers(&both));
    TRY(arena_status(arena, err));
    TRY(save_status(old, err));
    return save_status(new, err);
}
