#include "core/diff/comparison.h"

#include <math.h>

static const struct change_kind pointer_change = { .name = "pointer",
                                                   .sentence = "{subject}: {values}" };

bool diff_numbers(double old, double new)
{
    return old != new && !(isnan(old) && isnan(new));
}

void change_add(struct comparison *both, struct change change)
{
    *both->end = arena_copy(both->values.arena, &change, 1, sizeof change);
    if (*both->end)
        both->end = &(*both->end)->next;
    both->count++;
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

rpg_status change_add_json(struct comparison *both, struct change change, struct pair values)
{
    TRY(json_value(&both->values, both->values.old, values.old, &change.old));
    TRY(json_value(&both->values, both->values.new, values.new, &change.new));
    change_add(both, change);
    return RPG_OK;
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
        struct change change = { .kind = &pointer_change, .subject.type = VALUE_POINTER };
        change.subject.text = rest.items[i].pointer;
        TRY(change_add_json(both, change, rest.items[i].values));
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
