#include "rpgmaker/view/save/member.h"

#include "rpgmaker/live/facts.h"

static struct doc add_base(struct model *model, struct doc entry, rpg_table table, int id)
{
    const struct live_record *copy = live_record(model, table, id);
    if (copy && copy->base != 0)
        doc_number(entry, "base", copy->base);
    return entry;
}

struct doc report_reference(struct model *model, struct doc parent, const char *key,
                            rpg_table table, int id)
{
    return add_base(model, doc_reference(parent, key, id, model_name(model, table, id)), table, id);
}

struct doc report_goods(struct model *model, struct doc parent, const char *key, rpg_table table,
                        int id)
{
    struct doc goods = doc_object(parent, key);
    doc_text(goods, "kind", rpg_table_noun(table));
    doc_number(goods, "id", id);
    doc_text(goods, "name", model_name(model, table, id));
    return add_base(model, goods, table, id);
}

void report_params(struct doc parent, const char *key, const struct battler_facts *battler,
                   const char *const *names, const double *values, size_t count)
{
    if (!battler->has_stats) {
        doc_null(parent, key);
        return;
    }
    struct doc params = doc_object(parent, key);
    for (size_t i = 0; i < count; i++)
        doc_number(params, names[i], values[i]);
}

rpg_status member_facts(rpg_save *save, int id, struct model **model,
                        const struct battler_facts **out, rpg_error *err)
{
    TRY(model_of(save, model, err));
    TRY((*model)->rules->actor(*model, id, out, err));
    return *out ? RPG_OK : fail(err, RPG_ERR_NOT_FOUND, "actor %d does not exist", id);
}

static void add_equips(struct model *model, struct doc member, const struct battler_facts *actor)
{
    struct doc equips = doc_array(member, "equips");
    for (size_t i = 0; i < actor->slot_count; i++) {
        struct doc entry = doc_object(equips, NULL);
        struct slot_facts slot = actor->slots[i];
        if (slot.type == 0 && model->live.failure)
            doc_null(entry, "slot");
        else
            report_reference(model, entry, "slot", RPG_EQUIP_TYPES,
                             model_equip_type_id(model, slot.type > 0 ? slot.type : (int)i + 1));
        if (slot.worn.id == 0)
            doc_null(entry, "item");
        else
            report_goods(model, entry, "item", worn_table(slot.worn), slot.worn.id);
    }
}

static void add_references(struct model *model, struct doc member, const char *key, rpg_table table,
                           struct ids ids)
{
    struct doc list = doc_array(member, key);
    for (size_t i = 0; i < ids.count; i++)
        report_reference(model, list, NULL, table, ids.items[i]);
}

static void add_unknown(struct doc member)
{
    static const char *const values[] = { "class",  "level",  "exp",    "next_exp", "hp",
                                          "mp",     "tp",     "params", "xparams",  "sparams",
                                          "equips", "skills", "states" };
    for (size_t i = 0; i < COUNT_OF(values); i++)
        doc_null(member, values[i]);
}

rpg_status report_member(struct model *model, struct doc list, int id, rpg_error *err)
{
    const struct battler_facts *actor;
    TRY(model->rules->actor(model, id, &actor, err));
    struct doc member = doc_reference(list, NULL, id, actor ? actor->name : NULL);
    if (!actor) {
        add_unknown(member);
        return RPG_OK;
    }
    report_reference(model, member, "class", RPG_CLASSES, actor->class_id);
    doc_number(member, "level", actor->level);
    doc_number(member, "exp", actor->exp);
    doc_number(member, "next_exp", actor->next_exp);
    doc_number(member, "hp", actor->hp);
    doc_number(member, "mp", actor->mp);
    doc_number(member, "tp", actor->tp);
    report_params(member, "params", actor, param_names, actor->params, PARAM_COUNT);
    report_params(member, "xparams", actor, xparam_names, actor->xparams, XPARAM_COUNT);
    report_params(member, "sparams", actor, sparam_names, actor->sparams, SPARAM_COUNT);
    add_equips(model, member, actor);
    add_references(model, member, "skills", RPG_SKILLS, actor->skills);
    add_references(model, member, "states", RPG_STATES, actor->states);
    return RPG_OK;
}
