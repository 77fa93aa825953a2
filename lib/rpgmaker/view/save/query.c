/* Questions about the party that have a yes or a no, as Game_Party answers them. */
#include "rpgmaker/view/save/views.h"

#include "rpgmaker/save/lookup.h"
#include "rpgmaker/view/save/member.h"

struct question {
    struct model *model;
    rpg_query query;
    struct match item;
    struct party_facts party;
};

/* What each question may be about. */
static const struct goods subjects[] = {
    [RPG_QUERY_HAS] = { .first = RPG_ITEMS, .last = RPG_ARMORS },
    [RPG_QUERY_IN_BAG] = { .first = RPG_ITEMS, .last = RPG_ARMORS },
    [RPG_QUERY_WHO_WEARS] = { .first = RPG_WEAPONS, .last = RPG_ARMORS },
    [RPG_QUERY_CAN_USE] = { .first = RPG_ITEMS, .last = RPG_ITEMS },
};

/* Reads the name as the argument of an edit. */
static rpg_status find_item(struct question *question, const char *text, rpg_error *err)
{
    struct model *model = question->model;
    struct name name = name_read(&model->arena, slice_of(text));
    TRY(arena_status(&model->arena, err));
    rpg_status status = lookup_goods(model, name, subjects[question->query], &question->item, err);
    /* A refusal would read as a no. */
    if (status == RPG_ERR_REFUSED && err)
        err->code = RPG_ERR_NOT_FOUND;
    return status == RPG_ERR_REFUSED ? RPG_ERR_NOT_FOUND : status;
}

/* An independent copy counts as its original. */
static bool is_the_item(const struct question *question, rpg_table table, int id)
{
    struct match item = question->item;
    return table == item.table && independent_counts_as(question->model, table, id, item.id);
}

static double count_in_bag(const struct question *question)
{
    const struct bag *bag = &question->party.bags[bag_place(question->item.table)];
    double count = 0;
    for (size_t i = 0; i < bag->count; i++)
        if (is_the_item(question, question->item.table, bag->items[i].id))
            count += bag->items[i].count;
    return count;
}

static bool wears(const struct question *question, const struct battler_facts *actor)
{
    for (size_t slot = 0; slot < actor->slot_count; slot++) {
        struct worn worn = actor->slots[slot].worn;
        if (worn.kind != WORN_NOTHING && is_the_item(question, worn_table(worn), worn.id))
            return true;
    }
    return false;
}

static bool qualifies(const struct question *question, const struct battler_facts *actor)
{
    if (question->query == RPG_QUERY_CAN_ACT)
        return actor->can_input;
    if (question->query == RPG_QUERY_CAN_USE)
        return actor->can_move;
    return wears(question, actor);
}

/* Leaves *reason alone if the item can be used. */
static rpg_status judge_use(const struct question *question, const char **reason, rpg_error *err)
{
    struct model *model = question->model;
    const struct bag *bag = &question->party.bags[bag_place(RPG_ITEMS)];
    int id = question->item.id;
    for (size_t i = 0; i < bag->count && bag_held(bag, id) < 1; i++)
        if (is_the_item(question, RPG_ITEMS, bag->items[i].id))
            id = bag->items[i].id;
    struct item_use use;
    TRY(model->rules->judge_use(model, id, &use, err));
    if (use.objection)
        *reason =
            arena_printf(&model->arena, "%s %s", model_label(model, RPG_ITEMS, id), use.objection);
    return RPG_OK;
}

static rpg_status add_answer(const struct question *question, struct doc root, rpg_error *err)
{
    struct model *model = question->model;
    rpg_query query = question->query;
    double held = 0;
    if (query == RPG_QUERY_CAN_ACT) {
        doc_null(root, "item");
        doc_null(root, "count");
    } else {
        held = count_in_bag(question);
        report_goods(model, root, "item", question->item.table, question->item.id);
        doc_number(root, "count", held);
    }
    const char *reason = NULL;
    if (query == RPG_QUERY_CAN_USE)
        TRY(judge_use(question, &reason, err));
    bool yes = (query == RPG_QUERY_HAS || query == RPG_QUERY_IN_BAG) && held > 0;
    struct doc actors = doc_array(root, "actors");
    bool only_bag =
        query == RPG_QUERY_IN_BAG || (query == RPG_QUERY_HAS && question->item.table == RPG_ITEMS);
    for (size_t i = 0; !reason && !only_bag && i < question->party.members.count; i++) {
        const struct battler_facts *actor;
        TRY(model->rules->actor(model, question->party.members.items[i], &actor, err));
        if (actor && qualifies(question, actor)) {
            doc_reference(actors, NULL, actor->id, actor->name);
            yes = true;
        }
    }
    doc_flag(root, "answer", yes);
    doc_text(root, "reason", reason);
    return RPG_OK;
}

rpg_status rpgmaker_query(rpg_save *save, rpg_query query, const char *name, struct doc root,
                          rpg_error *err)
{
    struct question question = { .query = query };
    TRY(model_of(save, &question.model, err));
    bool needs_stats = query == RPG_QUERY_CAN_ACT || query == RPG_QUERY_CAN_USE;
    const struct engine *engine = question.model->catalog.engine;
    if (needs_stats && engine->stored_only)
        return fail(err, RPG_ERR_NOT_FOUND,
                    "this needs the rules of RPG Maker %s, which are not known", engine->name);
    if ((needs_stats && !model_knows_stats(question.model)) ||
        (query == RPG_QUERY_CAN_USE && !game_knows(save->game, RPG_ITEMS))) {
        const rpg_error *trouble = rpg_game_trouble(save->game);
        if (trouble)
            return fail(err, RPG_ERR_NOT_FOUND, "this needs %s: %s", trouble->where,
                        trouble->message);
        return fail_as(err, RPG_ERR_NOT_FOUND, RPG_REFUSAL_NEEDS_GAME,
                       "this needs the game's database");
    }
    rpg_error why = { 0 };
    if (needs_stats && model_require_rules(question.model, &why) != RPG_OK)
        return fail_as(err, why.code == RPG_ERR_REFUSED ? RPG_ERR_NOT_FOUND : why.code, why.refusal,
                       "%s", why.message);
    if (query != RPG_QUERY_CAN_ACT)
        TRY(find_item(&question, name, err));
    TRY(question.model->rules->party(question.model, &question.party, err));
    TRY(add_answer(&question, root, err));
    report_rules(question.model, root);
    report_script_notes(question.model, doc_array(root, "notes"));
    return RPG_OK;
}
