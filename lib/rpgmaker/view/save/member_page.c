/* What can be changed about one actor, and what a change of equipment would do. */
#include "core/view/member_page.h"

#include "core/view/views.h"
#include "rpgmaker/edit/gear.h"
#include "rpgmaker/rules/growth.h"
#include "rpgmaker/view/save/member.h"

static const char *const param_titles[PARAM_COUNT] = {
    "Max HP", "Max MP", "Attack", "Defense", "M.Attack", "M.Defense", "Agility", "Luck",
};

static rpg_status find_actor(rpg_save *save, int id, struct model **model,
                             const struct actor **actor, rpg_error *err)
{
    TRY(model_of(save, model, err));
    *actor = model_actor(*model, id);
    return *actor ? RPG_OK : fail(err, RPG_ERR_NOT_FOUND, "actor %d does not exist", id);
}

static void add_word(struct doc rows, const char *name, const char *takes, const char *value,
                     const char *verb, int id)
{
    struct doc row = doc_object(rows, NULL);
    doc_text(row, "name", name);
    doc_text(row, "takes", takes);
    doc_text(row, "value", value);
    doc_printf(row, "edit", "%s %d", verb, id);
}

static void add_growth(struct model *model, struct doc rows, const struct actor *actor)
{
    const struct record *class = catalog_find(&model->catalog, RPG_CLASSES, actor->class_id);
    doc_printf(sheet_amount(rows, "Level", actor->level), "edit", "level %d", actor->id);
    struct doc exp = sheet_amount(rows, "Exp", actor->exp);
    doc_printf(exp, "edit", "exp %d", actor->id);
    if (class && actor->level < actor_max_level(&model->party, actor) &&
        actor_on_curve(&model->party, actor))
        doc_number(exp, "to_next", class_exp_for_level(class, actor->level + 1) - actor->exp);
}

static void add_points(struct doc rows, const char *name, const char *verb, int id, double value,
                       double most)
{
    struct doc row = sheet_amount(rows, name, value);
    doc_number(row, "most", most);
    doc_printf(row, "edit", "%s %d", verb, id);
}

static void add_rows(struct model *model, struct doc rows, const struct actor *actor)
{
    int id = actor->id;
    add_word(rows, "Name", "text", actor->name, "rename", id);
    add_word(rows, "Class", "class", model_label(model, RPG_CLASSES, actor->class_id), "class", id);
    add_growth(model, rows, actor);
    add_points(rows, "HP", "hp", id, actor->hp, report_param(model, actor, PARAM_MHP));
    add_points(rows, "MP", "mp", id, actor->mp, report_param(model, actor, PARAM_MMP));
    add_points(rows, "TP", "tp", id, actor->tp, model->party.limits.tp);
    for (enum param param = 0; (int)param < PARAM_COUNT; param++) {
        struct doc row = sheet_amount(rows, param_titles[param], report_param(model, actor, param));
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

static void add_skills(struct model *model, struct doc list, const struct actor *actor)
{
    struct ids skills = actor_skills(&model->arena, &model->catalog, actor);
    for (size_t i = 0; i < skills.count; i++) {
        int id = skills.items[i];
        const struct record *giver =
            actor_trait_holder(&model->catalog, actor, TRAIT_SKILL_ADD, id);
        struct doc entry = add_described(model, list, RPG_SKILLS, id);
        if (giver && !ids_has(&actor->skills, id))
            report_goods(model, entry, "from", giver->table, giver->id);
        else
            doc_null(entry, "from");
    }
}

rpg_status rpgmaker_member(rpg_save *save, int id, struct doc root, rpg_error *err)
{
    struct model *model;
    const struct actor *actor;
    TRY(find_actor(save, id, &model, &actor, err));
    add_rows(model, doc_array(root, "rows"), actor);
    add_skills(model, doc_array(root, "skills"), actor);
    struct doc states = doc_array(root, "states");
    for (size_t i = 0; i < actor->states.count; i++)
        add_described(model, states, RPG_STATES, actor->states.items[i]);
    return RPG_OK;
}

static bool already_has(const struct actor *actor, rpg_table table, int id)
{
    if (table == RPG_CLASSES)
        return actor->class_id == id;
    return ids_has(table == RPG_SKILLS ? &actor->skills : &actor->states, id);
}

rpg_status rpgmaker_member_choices(rpg_save *save, int id, rpg_table table, struct doc list,
                                   rpg_error *err)
{
    struct model *model;
    const struct actor *actor;
    TRY(find_actor(save, id, &model, &actor, err));
    for (int record = 1; record < game_count(save->game, table); record++) {
        const char *name = model_name(model, table, record);
        if (name && name[0] && !already_has(actor, table, record))
            add_described(model, list, table, record);
    }
    return RPG_OK;
}

static void add_difference(struct model *model, struct doc root, const struct actor *before,
                           const struct actor *after, size_t slot)
{
    struct doc stats = doc_array(root, "stats");
    for (enum param param = 0; (int)param < PARAM_COUNT; param++) {
        struct doc stat = doc_object(stats, NULL);
        doc_text(stat, "key", param_names[param]);
        doc_text(stat, "name", param_titles[param]);
        doc_number(stat, "old", report_param(model, before, param));
        doc_number(stat, "new", report_param(model, after, param));
    }
    struct doc displaced = doc_array(root, "displaced");
    for (size_t other = 0; other < before->equip_count && other < after->equip_count; other++) {
        struct worn worn = before->equips[other];
        if (other == slot || worn_equal(worn, after->equips[other]))
            continue;
        struct doc entry = report_goods(model, displaced, NULL, worn_table(worn), worn.id);
        doc_number(entry, "slot", (double)other);
    }
}

rpg_status rpgmaker_fitting(rpg_save *save, const rpg_fitting *fitting, struct doc root,
                            rpg_error *err)
{
    struct model *model;
    const struct actor *actor;
    TRY(find_actor(save, fitting->actor, &model, &actor, err));
    const struct record *gear = catalog_find(&model->catalog, fitting->table, fitting->id);
    if (fitting->slot >= actor->equip_count || (fitting->id != 0 && !gear))
        return fail(err, RPG_ERR_NOT_FOUND, "there is no such slot or equipment");

    struct arena scratch = { 0 };
    struct party party = model->party;
    party.arena = &scratch;
    party = party_copy(&party);
    struct actor dressed = actor_copy(&scratch, actor);
    if (gear && party_held(&party, gear->table, gear->id) < 1)
        party_gain(&party, gear->table, gear->id, 1);
    if (!scratch.failed) {
        rpg_error why;
        struct gear_change change = { &party, &dressed, fitting->slot, gear, fitting->force };
        bool fits = gear_change(model, change, &why) == RPG_OK;
        doc_text(root, "refusal", fits ? NULL : why.message);
        add_difference(model, root, actor, fits ? &dressed : actor, fitting->slot);
    }
    rpg_status status = arena_status(&scratch, err);
    arena_free(&scratch);
    return status;
}
