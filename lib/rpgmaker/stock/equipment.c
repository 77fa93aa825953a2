/* The equipment menu's stock rules, with their refusals in words. */
#include "rpgmaker/stock/stock.h"

static const char *slot_label(struct model *model, const struct actor *actor, size_t slot)
{
    int type = equip_type_to_id(model->save->game, actor_slot_type(&model->catalog, actor, slot));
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

const char *stock_gear_objection(struct model *model, const struct actor *actor, size_t slot,
                                 const struct record *gear)
{
    enum gear_verdict verdict = gear ? gear_judge(&model->catalog, actor, slot, gear) : GEAR_FITS;
    if (verdict == GEAR_FITS && !actor_slot_blocker(&model->catalog, actor, slot))
        return NULL;
    const char *objection = describe_objection(model, actor, slot, gear, verdict);
    return objection ? objection : "out of memory";
}

rpg_status stock_wear(const struct call *call, const struct record *gear)
{
    const struct catalog *catalog = call->party->catalog;
    struct actor *actor = call->actor;
    size_t slot = call->action->slot;
    if (slot >= actor->equip_count)
        return fail(call->err, RPG_ERR_NOT_FOUND, "there is no such slot or equipment");
    const char *objection = stock_gear_objection(call->model, actor, slot, gear);
    struct worn old = actor->equips[slot];
    if (objection && !call->action->force)
        return refuse(call->err, "%s", objection);
    if (old.id != 0 && !actor_worn(catalog, actor, slot) && !call->action->force)
        return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE,
                         "the slot holds %s %d, which is not in the database and would be "
                         "discarded",
                         rpg_table_noun(worn_table(old)), old.id);
    actor->forced_slot = objection ? slot + 1 : 0;
    party_equip(call->party, actor, slot, gear);
    if (gear && actor_worn(catalog, actor, slot) != gear)
        return refuse(call->err, "%s would come straight off again",
                      model_label(call->model, gear->table, gear->id));
    return RPG_OK;
}

rpg_status stock_change_equip(const struct call *call)
{
    rpg_table table = call->action->table;
    int id = call->action->id;
    if (id == 0)
        return stock_wear(call, NULL);
    int held =
        party_held(call->party, table, id) >= 1 ? id : independent_held(call->model, table, id);
    const struct record *gear = catalog_find(call->party->catalog, table, held);
    if (!gear)
        return refuse(call->err, "%s is not in the bag; add it first with '%s %d +1'",
                      model_label(call->model, table, id), rpg_table_noun(table), id);
    return stock_wear(call, gear);
}
