/* A member as plain values, for callers. */
#include <rpgkit/member.h>

#include "rpgmaker/view/save/member.h"

rpg_status rpg_save_member(rpg_save *save, int actor, rpg_member *out, rpg_error *err)
{
    struct model *model;
    const struct battler_facts *facts;
    TRY(member_facts(save, actor, &model, &facts, err));
    *out = (rpg_member){
        .id = facts->id,
        .name = facts->name,
        .class_id = facts->class_id,
        .level = facts->level,
        .exp = facts->exp,
        .hp = facts->hp,
        .mp = facts->mp,
        .tp = facts->tp,
        .slot_count = facts->slot_count,
    };
    memcpy(out->params, facts->params, sizeof out->params);
    return save_status(save, err);
}

rpg_status rpg_save_equipment(rpg_save *save, int actor, size_t slot, rpg_equipment *out,
                              rpg_error *err)
{
    struct model *model;
    const struct battler_facts *facts;
    TRY(member_facts(save, actor, &model, &facts, err));
    if (slot >= facts->slot_count)
        return fail(err, RPG_ERR_NOT_FOUND, "actor %d has only %zu slots", actor,
                    facts->slot_count);
    const struct slot_facts *held = &facts->slots[slot];
    *out = (rpg_equipment){
        .type = model_equip_type_id(model, held->type),
        .table = worn_table(held->worn),
        .id = held->worn.id,
        .can_change = held->can_change,
    };
    return save_status(save, err);
}
