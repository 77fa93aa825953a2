/* The lists that an editor offers to choose from. */
#include "core/view/views.h"

#include <math.h>

#include "rpgmaker/edit/gear.h"
#include "rpgmaker/rules/gear.h"
#include "rpgmaker/rules/use.h"
#include "rpgmaker/save/goods.h"
#include "rpgmaker/view/save/member.h"

/* The ids that are held, and with everything the database's real goods among them, in order. */
static struct ids list_goods(struct model *model, rpg_table table, bool everything)
{
    const struct bag *bag = &model->party.bags[bag_place(table)];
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

/* As an edit counts them: an original has its independent copies too. */
static struct bag count_with_copies(struct model *model, rpg_table table)
{
    const struct bag *bag = &model->party.bags[bag_place(table)];
    struct bag counts = party_copy(&model->party).bags[bag_place(table)];
    for (size_t i = 0; i < bag->count; i++) {
        int base = independent_base(model, table, bag->items[i].id);
        if (independent_applies(model, table, base))
            bag_set(&model->arena, &counts, base, bag_held(&counts, base) + bag->items[i].count);
    }
    return counts;
}

rpg_status rpgmaker_bag(rpg_save *save, const struct pocket *pocket, bool everything,
                        struct doc list, rpg_error *err)
{
    struct model *model;
    rpg_table table = pocket->table;
    TRY(model_of(save, &model, err));
    struct ids ids = list_goods(model, table, everything);
    struct bag counts = count_with_copies(model, table);
    for (size_t i = 0; i < ids.count; i++) {
        int id = ids.items[i];
        const struct record *record = catalog_find(&model->catalog, table, id);
        bool is_item = record && table == RPG_ITEMS;
        if (pocket->key_items != (is_item && record->usable.item_type == ITEM_KEY))
            continue;
        struct doc entry = report_reference(model, list, NULL, table, id);
        doc_number(entry, "count", bag_held(&counts, id));
        doc_number(entry, "price", record ? record->price : NAN);
        doc_text(entry, "description", record ? record->description : NULL);
        doc_printf(entry, "reference", "%s:%d", rpg_table_noun(table), id);
        if (is_item && !item_menu_objection(&model->party, record))
            doc_text(entry, "use", item_needs_target(&model->party, record) ? "one" : "all");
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

static void list_candidates(struct model *model, const struct actor *actor, size_t slot,
                            rpg_table table, bool everything, struct doc list)
{
    int type = actor_slot_type(&model->catalog, actor, slot);
    struct ids ids = list_goods(model, table, everything);
    for (size_t i = 0; i < ids.count; i++) {
        const struct record *gear = catalog_find(&model->catalog, table, ids.items[i]);
        if (!gear || gear->gear.slot != type)
            continue;
        struct doc entry = report_goods(model, list, NULL, table, gear->id);
        doc_number(entry, "count", party_held(&model->party, table, gear->id));
        doc_text(entry, "description", gear->description);
        doc_text(entry, "refusal", gear_objection(model, actor, slot, gear));
    }
}

rpg_status rpgmaker_gear(rpg_save *save, int id, size_t slot, bool everything, struct doc list,
                         rpg_error *err)
{
    struct model *model;
    TRY(model_of(save, &model, err));
    const struct actor *actor = model_actor(model, id);
    if (!actor)
        return fail(err, RPG_ERR_NOT_FOUND, "actor %d does not exist", id);
    list_candidates(model, actor, slot, RPG_WEAPONS, everything, list);
    list_candidates(model, actor, slot, RPG_ARMORS, everything, list);
    return RPG_OK;
}
