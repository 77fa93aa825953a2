/* What can be changed about one actor, and what a change of equipment would do. */
#include "rpgmaker/view/save/views.h"

#include <math.h>

#include "rpgmaker/view/save/member.h"

static const char *const param_titles[PARAM_COUNT] = {
    "Max HP", "Max MP", "Attack", "Defense", "M.Attack", "M.Defense", "Agility", "Luck",
};

static void add_word(struct doc rows, const char *name, const char *takes, const char *value,
                     const char *verb, int id)
{
    struct doc row = doc_object(rows, NULL);
    doc_text(row, "name", name);
    doc_text(row, "takes", takes);
    doc_text(row, "value", value);
    doc_printf(row, "edit", "%s %d", verb, id);
}

static void add_points(struct doc rows, const char *name, const char *verb, int id, double value,
                       double most)
{
    struct doc row = sheet_amount(rows, name, value);
    doc_number(row, "most", most);
    doc_printf(row, "edit", "%s %d", verb, id);
}

static void add_rows(struct model *model, struct doc rows, const struct battler_facts *actor)
{
    int id = actor->id;
    add_word(rows, "Name", "text", actor->name, "rename", id);
    /* Where the rules are not known, the rows that rest on them cannot be changed. */
    bool has_rules = !model->catalog.engine->stored_only;
    if (has_rules)
        add_word(rows, "Class", "class", model_label(model, RPG_CLASSES, actor->class_id), "class",
                 id);
    doc_printf(sheet_amount(rows, "Level", actor->level), "edit", "level %d", id);
    struct doc exp = sheet_amount(rows, "Exp", actor->exp);
    doc_printf(exp, "edit", "exp %d", id);
    if (!isnan(actor->exp_to_next))
        doc_number(exp, "to_next", actor->exp_to_next);
    if (!has_rules)
        return;
    add_points(rows, "HP", "hp", id, actor->hp, actor->params[PARAM_MHP]);
    add_points(rows, "MP", "mp", id, actor->mp, actor->params[PARAM_MMP]);
    add_points(rows, "TP", "tp", id, actor->tp, actor->max_tp);
    for (enum param param = 0; (int)param < PARAM_COUNT; param++) {
        struct doc row = sheet_amount(rows, param_titles[param], actor->params[param]);
        doc_number(row, "bonus", actor->bonuses[param]);
        doc_printf(row, "edit", "bonus %d %s", id, param_names[param]);
    }
}

static struct doc add_described(struct model *model, struct doc list, rpg_table table, int id)
{
    const struct record *record = catalog_find(&model->catalog, table, id);
    struct doc entry = report_reference(model, list, NULL, table, id);
    doc_text(entry, "description", record ? record->description : NULL);
    return entry;
}

static void add_skills(struct model *model, struct doc list, const struct battler_facts *actor)
{
    for (size_t i = 0; i < actor->skills.count; i++) {
        const struct record *giver = actor->skill_givers[i];
        struct doc entry = add_described(model, list, RPG_SKILLS, actor->skills.items[i]);
        if (giver)
            report_goods(model, entry, "from", giver->table, giver->id);
        else
            doc_null(entry, "from");
    }
}

rpg_status rpgmaker_member(rpg_save *save, int id, struct doc root, rpg_error *err)
{
    struct model *model;
    const struct battler_facts *actor;
    TRY(member_facts(save, id, &model, &actor, err));
    add_rows(model, doc_array(root, "rows"), actor);
    add_skills(model, doc_array(root, "skills"), actor);
    struct doc states = doc_array(root, "states");
    for (size_t i = 0; i < actor->states.count; i++)
        add_described(model, states, RPG_STATES, actor->states.items[i]);
    return RPG_OK;
}

static bool already_has(const struct battler_facts *actor, rpg_table table, int id)
{
    if (table == RPG_CLASSES)
        return actor->class_id == id;
    return ids_has(table == RPG_SKILLS ? &actor->learnt : &actor->states, id);
}

rpg_status rpgmaker_member_choices(rpg_save *save, int id, rpg_table table, struct doc list,
                                   rpg_error *err)
{
    struct model *model;
    const struct battler_facts *actor;
    TRY(member_facts(save, id, &model, &actor, err));
    for (int record = 1; record < game_count(save->game, table); record++) {
        const char *name = model_name(model, table, record);
        if (name && name[0] && !already_has(actor, table, record))
            add_described(model, list, table, record);
    }
    return RPG_OK;
}

static void add_difference(struct model *model, struct doc root, const struct battler_facts *before,
                           const struct battler_facts *after, size_t slot)
{
    struct doc stats = doc_array(root, "stats");
    int count = model->catalog.engine->stored_only ? 0 : PARAM_COUNT;
    for (enum param param = 0; (int)param < count; param++) {
        struct doc stat = doc_object(stats, NULL);
        doc_text(stat, "key", param_names[param]);
        doc_text(stat, "name", param_titles[param]);
        doc_number(stat, "old", before->params[param]);
        doc_number(stat, "new", after->params[param]);
    }
    struct doc displaced = doc_array(root, "displaced");
    for (size_t other = 0; other < before->slot_count && other < after->slot_count; other++) {
        struct worn worn = before->slots[other].worn;
        if (other == slot || worn_equal(worn, after->slots[other].worn))
            continue;
        struct doc entry = report_goods(model, displaced, NULL, worn_table(worn), worn.id);
        doc_number(entry, "slot", (double)other);
    }
}

rpg_status rpgmaker_fitting(rpg_save *save, const rpg_fitting *fitting, struct doc root,
                            rpg_error *err)
{
    struct model *model;
    const struct battler_facts *actor;
    TRY(member_facts(save, fitting->actor, &model, &actor, err));
    struct action change = {
        .kind = ACTION_CHANGE_EQUIP,
        .force = fitting->force,
        .actor = fitting->actor,
        .slot = fitting->slot,
        .table = fitting->table,
        .id = fitting->id,
    };
    struct arena scratch = { 0 };
    struct battler_facts dressed;
    rpg_error why;
    rpg_status status = model->rules->try_on(model, &change, &scratch, &dressed, &why);
    if (status == RPG_OK || status == RPG_ERR_REFUSED) {
        doc_text(root, "refusal", status == RPG_OK ? NULL : why.message);
        add_difference(model, root, actor, status == RPG_OK ? &dressed : actor, fitting->slot);
        status = RPG_OK;
    } else if (err) {
        *err = why;
    }
    arena_free(&scratch);
    return status;
}
