#include "rpgmaker/view/save/member.h"

#include <math.h>

#include "rpgmaker/rules/gear.h"

struct doc report_reference(struct model *model, struct doc parent, const char *key,
                            rpg_table table, int id)
{
    return doc_reference(parent, key, id, model_name(model, table, id));
}

struct doc report_goods(struct model *model, struct doc parent, const char *key, rpg_table table,
                        int id)
{
    struct doc goods = doc_object(parent, key);
    doc_text(goods, "kind", rpg_table_noun(table));
    doc_number(goods, "id", id);
    doc_text(goods, "name", model_name(model, table, id));
    return goods;
}

static bool has_stats(struct model *model, const struct actor *actor)
{
    return model_knows_stats(model) && catalog_find(&model->catalog, RPG_ACTORS, actor->id) &&
           catalog_find(&model->catalog, RPG_CLASSES, actor->class_id);
}

double report_param(struct model *model, const struct actor *actor, enum param param)
{
    return has_stats(model, actor) ? actor_param(&model->catalog, actor, param) : NAN;
}

/* The eight parameters, by name. */
static void report_params(struct model *model, struct doc parent, const char *key,
                          const struct actor *actor)
{
    if (!has_stats(model, actor)) {
        doc_null(parent, key);
        return;
    }
    struct doc params = doc_object(parent, key);
    for (enum param param = 0; (int)param < PARAM_COUNT; param++)
        doc_number(params, param_names[param], actor_param(&model->catalog, actor, param));
}

static void add_rates(struct model *model, struct doc member, const struct actor *actor)
{
    if (!has_stats(model, actor)) {
        doc_null(member, "xparams");
        doc_null(member, "sparams");
        return;
    }
    struct doc xparams = doc_object(member, "xparams");
    for (int i = 0; i < XPARAM_COUNT; i++)
        doc_number(xparams, xparam_names[i],
                   actor_trait_sum(&model->catalog, actor, TRAIT_XPARAM, i));
    struct doc sparams = doc_object(member, "sparams");
    for (int i = 0; i < SPARAM_COUNT; i++)
        doc_number(sparams, sparam_names[i],
                   actor_trait_product(&model->catalog, actor, TRAIT_SPARAM, i));
}

static void add_equips(struct model *model, struct doc member, const struct actor *actor)
{
    struct doc equips = doc_array(member, "equips");
    for (size_t slot = 0; slot < actor->equip_count; slot++) {
        struct doc entry = doc_object(equips, NULL);
        struct worn worn = actor->equips[slot];
        int type = actor_slot_type(&model->catalog, actor, slot);
        report_reference(model, entry, "slot", RPG_EQUIP_TYPES, type > 0 ? type : (int)slot + 1);
        if (worn.id == 0)
            doc_null(entry, "item");
        else
            report_goods(model, entry, "item", worn_table(worn), worn.id);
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

void report_member(struct model *model, struct doc list, int id)
{
    const struct actor *actor = model_actor(model, id);
    struct doc member = doc_reference(list, NULL, id, actor ? actor->name : NULL);
    if (!actor) {
        add_unknown(member);
        return;
    }
    const struct record *class = catalog_find(&model->catalog, RPG_CLASSES, actor->class_id);
    report_reference(model, member, "class", RPG_CLASSES, actor->class_id);
    doc_number(member, "level", actor->level);
    doc_number(member, "exp", actor->exp);
    doc_number(member, "next_exp", class_exp_for_level(class, actor->level + 1));
    doc_number(member, "hp", actor->hp);
    doc_number(member, "mp", actor->mp);
    doc_number(member, "tp", actor->tp);
    report_params(model, member, "params", actor);
    add_rates(model, member, actor);
    add_equips(model, member, actor);
    add_references(model, member, "skills", RPG_SKILLS,
                   actor_skills(&model->arena, &model->catalog, actor));
    add_references(model, member, "states", RPG_STATES, actor->states);
}
