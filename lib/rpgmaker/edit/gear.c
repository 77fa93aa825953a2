/* Verbs for equipment. */
#include "rpgmaker/edit/edit.h"

#include <stdint.h>

/* A dual wielder has two slots of one name: an empty one suits equip, and a full one unequip. */
static size_t slot_of_type(struct edit *edit, const struct battler_facts *actor, int type,
                           bool want_empty)
{
    size_t found = SIZE_MAX;
    for (size_t slot = 0; slot < actor->slot_count; slot++) {
        struct worn worn = actor->slots[slot].worn;
        if (type <= 0 || actor->slots[slot].type != type)
            continue;
        bool is_empty = worn.kind == WORN_NOTHING ||
                        !catalog_find(&edit->model->catalog, worn_table(worn), worn.id);
        if (is_empty == want_empty)
            return slot;
        if (found == SIZE_MAX)
            found = slot;
    }
    return found;
}

static rpg_status read_slot(struct edit *edit, size_t place, const struct battler_facts *actor,
                            bool want_empty, size_t *slot)
{
    struct name name = edit->words.items[place];
    int number;
    if (name_is_id(name, &number)) {
        *slot = number > 0 ? (size_t)number - 1 : SIZE_MAX;
    } else {
        TRY(game_lookup(edit->save->game, RPG_EQUIP_TYPES, name, &number, edit->err));
        int type = equip_type_from_id(edit->save->game, number);
        *slot = slot_of_type(edit, actor, type, want_empty);
    }
    if (*slot >= actor->slot_count)
        return refuse(edit->err, "%s has no slot %s; they have %zu, counted from 1",
                      edit_label(edit, RPG_ACTORS, actor->id), name.text, actor->slot_count);
    return RPG_OK;
}

static rpg_status equip(struct edit *edit)
{
    const struct battler_facts *actor;
    TRY(edit_actor_facts(edit, &actor));
    struct action action = { ACTION_CHANGE_EQUIP, .actor = actor->id,
                             .table = edit->values[1].table, .id = edit->values[1].id };
    const char *name = edit_label(edit, action.table, action.id);
    if (!catalog_find(&edit->model->catalog, action.table, action.id))
        return refuse(edit->err, "%s is not in the database", name);
    struct item_facts gear;
    TRY(edit_item_facts(edit, edit->values[1], &gear));
    action.slot = slot_of_type(edit, actor, gear.slot_type, true);
    if (edit->words.count > 2)
        TRY(read_slot(edit, 2, actor, true, &action.slot));
    if (action.slot == SIZE_MAX)
        return refuse(edit->err, "%s has no slot for %s", edit_label(edit, RPG_ACTORS, actor->id),
                      name);
    return edit_act(edit, action);
}

static rpg_status unequip(struct edit *edit)
{
    struct action action = { ACTION_CLEAR_EQUIPMENTS, .actor = edit->values[0].id };
    if (!edit_says(edit, 1, "all")) {
        const struct battler_facts *actor;
        action.kind = ACTION_CHANGE_EQUIP;
        TRY(edit_actor_facts(edit, &actor));
        TRY(read_slot(edit, 1, actor, false, &action.slot));
    }
    return edit_act(edit, action);
}

static rpg_status optimize(struct edit *edit)
{
    return edit_act(edit,
                    (struct action){ ACTION_OPTIMIZE_EQUIPMENTS, .actor = edit->values[0].id });
}

static rpg_status read_gear(struct edit *edit, size_t place, struct match *out)
{
    return read_from_bag(edit, place, RPG_WEAPONS, RPG_ARMORS, out);
}

static void offer_gear(struct completion *completion)
{
    offer_held(completion, RPG_WEAPONS);
    offer_held(completion, RPG_ARMORS);
}

static const struct argument_type gear_type = { "ITEM", read_gear, .offer = offer_gear };
static const struct argument_type slot_type = { "SLOT", .offer = offer_records,
                                                .table = RPG_EQUIP_TYPES };

const struct verb gear_verbs[] = {
    { "equip",
      "put on something from the bag",
      equip,
      { ARG(actor_type), ARG(gear_type), ARG(slot_type, .optional = true) },
      .needs_stats = true },
    { "unequip",
      "take equipment off, into the bag",
      unequip,
      { ARG(actor_type), ARG(slot_type, "all") },
      .needs_stats = true },
    { "optimize",
      "put on the strongest equipment in the bag",
      optimize,
      { ARG(actor_type) },
      .needs_stats = true },
    { 0 },
};
