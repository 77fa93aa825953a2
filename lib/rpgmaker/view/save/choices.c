/* The lists that an editor offers to choose from. */
#include "rpgmaker/view/save/views.h"

#include <math.h>

#include "rpgmaker/save/goods.h"
#include "rpgmaker/view/save/member.h"

/* The ids that are held, and with everything the database's real goods among them, in order. */
static struct ids list_goods(struct model *model, const struct bag *bag, rpg_table table,
                             bool everything)
{
    int end = everything ? game_count(model->save->game, table) : 0;
    struct ids ids = { 0 };
    for (int id = 1; id < end; id++)
        if (bag_held(bag, id) != 0 || goods_are_real(model->save->game, table, id))
            ids_add(&model->arena, &ids, id);
    for (size_t i = 0; i < bag->count; i++)
        if (bag->items[i].id >= end)
            ids_add(&model->arena, &ids, bag->items[i].id);
    return ids;
}

rpg_status rpgmaker_bag(rpg_save *save, const struct pocket *pocket, bool everything,
                        struct doc list, rpg_error *err)
{
    struct model *model;
    rpg_table table = pocket->table;
    TRY(model_of(save, &model, err));
    struct party_facts party;
    TRY(model->rules->party(model, &party, err));
    struct ids ids = list_goods(model, &party.bags[bag_place(table)], table, everything);
    for (size_t i = 0; i < ids.count; i++) {
        int id = ids.items[i];
        const struct record *record = catalog_find(&model->catalog, table, id);
        bool is_item = record && table == RPG_ITEMS;
        if (pocket->key_items != (is_item && record->usable.item_type == ITEM_KEY))
            continue;
        struct item_facts item;
        TRY(model->rules->item(model, table, id, &item, err));
        struct doc entry = report_reference(model, list, NULL, table, id);
        doc_number(entry, "count", item.count);
        doc_number(entry, "price", record ? record->price : NAN);
        doc_text(entry, "description", record ? record->description : NULL);
        doc_printf(entry, "reference", "%s:%d", rpg_table_noun(table), id);
        if (!is_item || model->live.failure)
            continue;
        struct item_use use;
        TRY(model->rules->judge_use(model, id, &use, err));
        if (!use.objection)
            doc_text(entry, "use", use.needs_target ? "one" : "all");
    }
    return save_status(save, err);
}

static const char *actor_name(struct model *model, int id)
{
    const char *saved = ex_text(model->ex, model_actor_node(model, id), KEY_NAME, &model->arena);
    return saved ? saved : rpg_game_name(model->save->game, RPG_ACTORS, id);
}

rpg_status rpgmaker_roster(rpg_save *save, struct doc list, rpg_error *err)
{
    struct model *model;
    TRY(model_of(save, &model, err));
    const struct ids *members = &model->party.members;
    for (size_t i = 0; i < members->count; i++) {
        int id = members->items[i];
        doc_flag(doc_reference(list, NULL, id, actor_name(model, id)), "in_party", true);
    }
    size_t end = game_knows(save->game, RPG_ACTORS)
                     ? (size_t)game_count(save->game, RPG_ACTORS)
                     : ex_length(model->ex, ex_find(model->ex, AT_ACTOR_DATA));
    for (int id = 1; (size_t)id < end; id++) {
        const char *name = actor_name(model, id);
        if (name && name[0] && !ids_has(members, id))
            doc_flag(doc_reference(list, NULL, id, name), "in_party", false);
    }
    return RPG_OK;
}

/* The gear of change's table that is made for a type of slot. */
static rpg_status list_candidates(struct model *model, struct action change, int type,
                                  bool everything, struct doc list, rpg_error *err)
{
    struct party_facts party;
    TRY(model->rules->party(model, &party, err));
    const struct bag *bag = &party.bags[bag_place(change.table)];
    struct ids ids = list_goods(model, bag, change.table, everything);
    for (size_t i = 0; i < ids.count; i++) {
        const struct record *gear = catalog_find(&model->catalog, change.table, ids.items[i]);
        if (!gear || gear->gear.slot != type)
            continue;
        const char *objection;
        change.id = gear->id;
        TRY(model->rules->judge_gear(model, &change, &objection, err));
        struct doc entry = report_goods(model, list, NULL, change.table, gear->id);
        doc_number(entry, "count", bag_held(bag, gear->id));
        doc_text(entry, "description", gear->description);
        doc_text(entry, "refusal", objection);
    }
    return RPG_OK;
}

rpg_status rpgmaker_gear(rpg_save *save, int id, size_t slot, bool everything, struct doc list,
                         rpg_error *err)
{
    struct model *model;
    const struct battler_facts *actor;
    TRY(member_facts(save, id, &model, &actor, err));
    if (model->live.failure)
        return RPG_OK;
    int type = slot < actor->slot_count ? actor->slots[slot].type : 0;
    struct action change = { .kind = ACTION_CHANGE_EQUIP, .actor = id, .slot = slot };
    for (change.table = RPG_WEAPONS; change.table <= RPG_ARMORS; change.table++)
        TRY(list_candidates(model, change, type, everything, list, err));
    return RPG_OK;
}
