/* Questions about the party that have a yes or a no, as Game_Party answers them. */
#include "core/view/views.h"

#include "core/edit/verb.h"
#include "rpgmaker/rules/use.h"
#include "rpgmaker/view/save/member.h"

enum { FLAG_AUTO_BATTLE = 0 };

struct question {
    struct model *model;
    rpg_query query;
    struct match item;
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
    struct edit edit = {
        .save = model->save,
        .model = model,
        .party = &model->party,
        .arena = &model->arena,
        .words = { .items = &name, .count = 1 },
        .err = err,
    };
    TRY(arena_status(&model->arena, err));
    rpg_status status = edit_goods(&edit, 0, subjects[question->query], &question->item);
    /* A refusal would read as a no. */
    if (status == RPG_ERR_REFUSED && err)
        err->code = RPG_ERR_NOT_FOUND;
    return status == RPG_ERR_REFUSED ? RPG_ERR_NOT_FOUND : status;
}

/* An independent copy counts as its original. */
static bool is_the_item(const struct question *question, rpg_table table, int id)
{
    struct match item = question->item;
    return table == item.table &&
           (id == item.id || independent_base(question->model, table, id) == item.id);
}

static double count_in_bag(const struct question *question)
{
    const struct bag *bag = &question->model->party.bags[bag_place(question->item.table)];
    double count = 0;
    for (size_t i = 0; i < bag->count; i++)
        if (is_the_item(question, question->item.table, bag->items[i].id))
            count += bag->items[i].count;
    return count;
}

static bool wears(const struct question *question, const struct actor *actor)
{
    for (size_t slot = 0; slot < actor->equip_count; slot++) {
        struct worn worn = actor->equips[slot];
        if (worn.kind != WORN_NOTHING && is_the_item(question, worn_table(worn), worn.id))
            return true;
    }
    return false;
}

static bool can_input(const struct catalog *catalog, const struct actor *actor)
{
    return !actor->hidden && actor_restriction(catalog, actor) == 0 &&
           !actor_trait_holder(catalog, actor, TRAIT_SPECIAL_FLAG, FLAG_AUTO_BATTLE);
}

static bool qualifies(const struct question *question, const struct actor *actor)
{
    const struct catalog *catalog = &question->model->catalog;
    if (question->query == RPG_QUERY_CAN_ACT)
        return can_input(catalog, actor);
    if (question->query == RPG_QUERY_CAN_USE)
        return actor_can_move(catalog, actor);
    return question->query != RPG_QUERY_IN_BAG && wears(question, actor);
}

/* Why the item cannot be used, or NULL. */
static const char *objection_to_use(const struct question *question)
{
    struct model *model = question->model;
    const struct bag *bag = &model->party.bags[bag_place(RPG_ITEMS)];
    int id = question->item.id;
    for (size_t i = 0; i < bag->count && party_held(&model->party, RPG_ITEMS, id) < 1; i++)
        if (is_the_item(question, RPG_ITEMS, bag->items[i].id))
            id = bag->items[i].id;
    const struct record *item = catalog_find(&model->catalog, RPG_ITEMS, id);
    const char *objection =
        item ? item_menu_objection(&model->party, item) : "is not in the database";
    if (!objection)
        return NULL;
    return arena_printf(&model->arena, "%s %s", model_label(model, RPG_ITEMS, id), objection);
}

static void add_answer(const struct question *question, struct doc root)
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
    const char *reason = query == RPG_QUERY_CAN_USE ? objection_to_use(question) : NULL;
    bool yes = (query == RPG_QUERY_HAS || query == RPG_QUERY_IN_BAG) && held > 0;
    struct doc actors = doc_array(root, "actors");
    for (size_t i = 0; !reason && i < model->party.members.count; i++) {
        const struct actor *actor = party_member(&model->party, i);
        if (actor && qualifies(question, actor)) {
            doc_reference(actors, NULL, actor->id, actor->name);
            yes = true;
        }
    }
    doc_flag(root, "answer", yes);
    doc_text(root, "reason", reason);
}

rpg_status rpgmaker_query(rpg_save *save, rpg_query query, const char *name, struct doc root,
                          rpg_error *err)
{
    struct question question = { .query = query };
    TRY(model_of(save, &question.model, err));
    bool needs_stats = query == RPG_QUERY_CAN_ACT || query == RPG_QUERY_CAN_USE;
    if ((needs_stats && !model_knows_stats(question.model)) ||
        (query == RPG_QUERY_CAN_USE && !game_knows(save->game, RPG_ITEMS))) {
        const rpg_error *trouble = rpg_game_trouble(save->game);
        if (trouble)
            return fail(err, RPG_ERR_NOT_FOUND, "this needs %s: %s", trouble->where,
                        trouble->message);
        return fail(err, RPG_ERR_NOT_FOUND, "this needs the game's database; name it with --data");
    }
    if (query != RPG_QUERY_CAN_ACT)
        TRY(find_item(&question, name, err));
    add_answer(&question, root);
    return RPG_OK;
}
