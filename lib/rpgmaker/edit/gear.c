/* Verbs for equipment. */
#include "rpgmaker/edit/gear.h"

#include <stdint.h>

#include "rpgmaker/edit/edit.h"
#include "rpgmaker/rules/equip.h"
#include "rpgmaker/rules/gear.h"

static const char *slot_label(struct model *model, const struct actor *actor, size_t slot)
{
    int type = actor_slot_type(&model->catalog, actor, slot);
    const char *name = rpg_game_name(model->save->game, RPG_EQUIP_TYPES, type);
    if (name && name[0])
        return arena_printf(&model->arena, "%s slot", model_label(model, RPG_EQUIP_TYPES, type));
    return arena_printf(&model->arena, "slot %zu", slot + 1);
}

static const char *describe_objection(struct model *model, const struct actor *actor, size_t slot,
                                      const struct record *gear, enum gear_verdict verdict)
{
    struct arena *arena = &model->arena;
    const char *wearer = model_label(model, RPG_ACTORS, actor->id);
    const char *place = slot_label(model, actor, slot);
    const struct record *blocker = actor_slot_blocker(&model->catalog, actor, slot);
    if (!place)
        return NULL;
    if (verdict == GEAR_WRONG_SLOT)
        return arena_printf(arena, "%s does not go in %s's %s",
                            model_label(model, gear->table, gear->id), wearer, place);
    if (verdict == GEAR_WRONG_TYPE) {
        rpg_table types = gear->table == RPG_WEAPONS ? RPG_WEAPON_TYPES : RPG_ARMOR_TYPES;
        return arena_printf(arena, "%s cannot equip the type %s", wearer,
                            model_label(model, types, gear->gear.type));
    }
    int type = actor_slot_type(&model->catalog, actor, slot);
    bool locked = actor_trait_holder(&model->catalog, actor, TRAIT_EQUIP_LOCK, type) != NULL;
    const char *how = locked ? "locked" : "sealed";
    if (!blocker || blocker->table == RPG_ACTORS)
        return arena_printf(arena, "%s's %s is %s", wearer, place, how);
    return arena_printf(arena, "%s's %s is %s by %s", wearer, place, how,
                        model_label(model, blocker->table, blocker->id));
}

const char *gear_objection(struct model *model, const struct actor *actor, size_t slot,
                           const struct record *gear)
{
    enum gear_verdict verdict = gear ? gear_judge(&model->catalog, actor, slot, gear) : GEAR_FITS;
    if (verdict == GEAR_FITS && !actor_slot_blocker(&model->catalog, actor, slot))
        return NULL;
    const char *objection = describe_objection(model, actor, slot, gear, verdict);
    return objection ? objection : "out of memory";
}

/* A dual wielder has two slots of one name: an empty one suits putting on, a full one taking off.
 */
static size_t slot_of_type(struct edit *edit, const struct actor *actor, int type, bool want_empty)
{
    size_t found = SIZE_MAX;
    for (size_t slot = 0; slot < actor->equip_count; slot++) {
        if (type <= 0 || actor_slot_type(edit->party->catalog, actor, slot) != type)
            continue;
        if ((actor_worn(edit->party->catalog, actor, slot) == NULL) == want_empty)
            return slot;
        if (found == SIZE_MAX)
            found = slot;
    }
    return found;
}

static rpg_status read_slot(struct edit *edit, size_t place, const struct actor *actor,
                            bool want_empty, size_t *slot)
{
    struct name name = edit->words.items[place];
    int number;
    if (name_is_id(name, &number)) {
        *slot = number > 0 ? (size_t)number - 1 : SIZE_MAX;
    } else {
        TRY(game_lookup(edit->save->game, RPG_EQUIP_TYPES, name, &number, edit->err));
        *slot = slot_of_type(edit, actor, number, want_empty);
    }
    if (*slot >= actor->equip_count)
        return refuse(edit->err, "%s has no slot %s; they have %zu, counted from 1",
                      edit_label(edit, RPG_ACTORS, actor->id), name.text, actor->equip_count);
    return RPG_OK;
}

rpg_status gear_change(struct model *model, struct gear_change change, rpg_error *err)
{
    struct actor *actor = change.actor;
    const struct record *gear = change.gear;
    const char *objection = gear_objection(model, actor, change.slot, gear);
    struct worn old = actor->equips[change.slot];
    if (objection && !change.force)
        return refuse(err, "%s", objection);
    if (old.id != 0 && !actor_worn(&model->catalog, actor, change.slot) && !change.force)
        return refuse(err,
                      "the slot holds %s %d, which is not in the database and cannot go to the "
                      "bag; --force discards it",
                      rpg_table_noun(worn_table(old)), old.id);
    actor->forced_slot = objection ? change.slot + 1 : 0;
    party_equip(change.party, actor, change.slot, gear);
    if (gear && actor_worn(&model->catalog, actor, change.slot) != gear)
        return refuse(err, "%s would come straight off again",
                      model_label(model, gear->table, gear->id));
    return RPG_OK;
}

static rpg_status change(struct edit *edit, struct actor *actor, size_t slot,
                         const struct record *gear)
{
    struct gear_change wanted = { edit->party, actor, slot, gear, edit->force };
    return gear_change(edit->model, wanted, edit->err);
}

static rpg_status equip(struct edit *edit)
{
    struct actor *actor;
    struct match match;
    actor = model_actor(edit->model, edit->values[0].id);
    match = edit->values[1];
    int copy = independent_held(edit->model, match.table, match.id);
    if (copy != 0 && party_held(edit->party, match.table, match.id) < 1)
        match.id = copy;
    const struct record *gear = catalog_find(edit->party->catalog, match.table, match.id);
    const char *name = edit_label(edit, match.table, match.id);
    if (!gear)
        return refuse(edit->err, "%s is not in the database", name);
    size_t slot = slot_of_type(edit, actor, gear->gear.slot, true);
    if (edit->words.count > 2)
        TRY(read_slot(edit, 2, actor, true, &slot));
    if (slot == SIZE_MAX)
        return refuse(edit->err, "%s has no slot for %s", edit_label(edit, RPG_ACTORS, actor->id),
                      name);
    if (party_held(edit->party, match.table, match.id) < 1)
        return refuse(edit->err, "%s is not in the bag; add it first with '%s %d +1'", name,
                      rpg_table_noun(match.table), match.id);
    return change(edit, actor, slot, gear);
}

static rpg_status unequip(struct edit *edit)
{
    struct actor *actor;
    size_t slot;
    actor = model_actor(edit->model, edit->values[0].id);
    if (!edit_says(edit, 1, "all")) {
        TRY(read_slot(edit, 1, actor, false, &slot));
        return change(edit, actor, slot, NULL);
    }
    for (slot = 0; slot < actor->equip_count; slot++)
        if (actor_worn(edit->party->catalog, actor, slot) &&
            (edit->force || slot_is_open(edit->party->catalog, actor, slot)))
            party_equip(edit->party, actor, slot, NULL);
    return RPG_OK;
}

static rpg_status optimize(struct edit *edit)
{
    struct actor *actor;
    actor = model_actor(edit->model, edit->values[0].id);
    party_optimize(edit->party, actor);
    return RPG_OK;
}

static rpg_status read_gear(struct edit *edit, size_t place, struct match *out)
{
    struct goods gear = { RPG_WEAPONS, RPG_ARMORS, true };
    return lookup_goods(edit->model, edit->words.items[place], gear, out, edit->err);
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
