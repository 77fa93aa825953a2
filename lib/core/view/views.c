/* The public views of a save, each handed to the save's family. */
#include "core/view/views.h"

static const char *const query_names[] = {
    [RPG_QUERY_HAS] = "has",
    [RPG_QUERY_IN_BAG] = "in_bag",
    [RPG_QUERY_WHO_WEARS] = "who_wears",
    [RPG_QUERY_CAN_USE] = "can_use",
    [RPG_QUERY_CAN_ACT] = "can_act",
};

static struct doc start_view(struct doc_builder *builder, const rpg_save *save)
{
    struct doc root = doc_start_object(builder);
    doc_text(root, "file", save->path);
    return root;
}

static rpg_status finish_view(struct doc_builder *builder, const rpg_save *save, rpg_status status,
                              rpg_doc **out, rpg_error *err)
{
    if (status == RPG_OK)
        status = save_status(save, err);
    return doc_finish(builder, error_at(err, status, save->path), out, err);
}

static void add_terms(struct doc root, const struct save_views *views)
{
    struct doc terms = doc_object(root, "terms");
    doc_text(terms, "gold", views->gold_term);
    doc_text(terms, "level", views->level_term);
}

rpg_status rpg_report_moves(rpg_save *save, unsigned flags, const char *moves, rpg_doc **out,
                            rpg_error *err)
{
    const struct save_views *views = save->family->views;
    struct doc_builder builder;
    struct doc root = start_view(&builder, save);
    doc_text(root, "format", rpg_save_format(save));
    rpg_status status = views->summary(save, flags, moves, root, err);
    struct doc features = doc_array(root, "features");
    const char *const *own = views->own_features ? views->own_features(save) : NULL;
    for (const char *const *feature = own ? own : views->features; *feature; feature++)
        doc_text(features, NULL, *feature);
    add_terms(root, views);
    return finish_view(&builder, save, status, out, err);
}

rpg_status rpg_report_save(rpg_save *save, unsigned flags, rpg_doc **out, rpg_error *err)
{
    return rpg_report_moves(save, flags, NULL, out, err);
}

rpg_status rpg_report_slot(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc root = start_view(&builder, save);
    rpg_status status = save->family->views->slot(save, root, err);
    add_terms(root, save->family->views);
    return finish_view(&builder, save, status, out, err);
}

rpg_status rpg_report_query(rpg_save *save, rpg_query query, const char *name, rpg_doc **out,
                            rpg_error *err)
{
    *out = NULL;
    if ((size_t)query >= COUNT_OF(query_names) || (!name && query != RPG_QUERY_CAN_ACT))
        return fail(err, RPG_ERR_USAGE, "this needs a known query, and the name of an item");
    struct doc_builder builder;
    struct doc root = start_view(&builder, save);
    doc_text(root, "query", query_names[query]);
    rpg_status status = save->family->views->query(save, query, name, root, err);
    return finish_view(&builder, save, status, out, err);
}

rpg_status rpg_report_pockets(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    for (const struct pocket *pocket = save->family->views->pockets; pocket->verb; pocket++) {
        struct doc entry = doc_object(list, NULL);
        doc_text(entry, "verb", pocket->verb);
        doc_text(entry, "name", pocket->name);
    }
    return doc_finish(&builder, RPG_OK, out, err);
}

rpg_status rpg_report_pocket(rpg_save *save, const char *verb, bool everything, rpg_doc **out,
                             rpg_error *err)
{
    const struct pocket *pocket = save->family->views->pockets;
    while (pocket->verb && strcmp(pocket->verb, verb) != 0)
        pocket++;
    *out = NULL;
    if (!pocket->verb)
        return fail(err, RPG_ERR_USAGE, "this save keeps no list called '%s'", verb);
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    rpg_status status = save->family->views->bag(save, pocket, everything, list, err);
    return finish_view(&builder, save, status, out, err);
}

rpg_status rpg_report_roster(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    rpg_status status = save->family->views->roster(save, doc_start_array(&builder), err);
    return finish_view(&builder, save, status, out, err);
}

rpg_status rpg_report_member(rpg_save *save, int actor, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    rpg_status status = save->family->views->member(save, actor, doc_start_object(&builder), err);
    return finish_view(&builder, save, status, out, err);
}

rpg_status rpg_report_member_choices(rpg_save *save, int actor, rpg_table table, rpg_doc **out,
                                     rpg_error *err)
{
    const struct save_views *views = save->family->views;
    *out = NULL;
    if (table != RPG_CLASSES && table != RPG_SKILLS && table != RPG_STATES)
        return fail(err, RPG_ERR_USAGE, "the choices are of classes, skills or states");
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    rpg_status status =
        views->member_choices ? views->member_choices(save, actor, table, list, err) : RPG_OK;
    return finish_view(&builder, save, status, out, err);
}

rpg_status rpg_report_fitting(rpg_save *save, const rpg_fitting *fitting, rpg_doc **out,
                              rpg_error *err)
{
    const struct save_views *views = save->family->views;
    *out = NULL;
    if (!views->fitting)
        return fail(err, RPG_ERR_USAGE, "this game has no equipment");
    if (fitting->id != 0 && fitting->table != RPG_WEAPONS && fitting->table != RPG_ARMORS)
        return fail(err, RPG_ERR_USAGE, "only weapons and armors are worn");
    struct doc_builder builder;
    rpg_status status = views->fitting(save, fitting, doc_start_object(&builder), err);
    return finish_view(&builder, save, status, out, err);
}

rpg_status rpg_report_gear(rpg_save *save, int actor, size_t slot, bool everything, rpg_doc **out,
                           rpg_error *err)
{
    const struct save_views *views = save->family->views;
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    rpg_status status =
        views->gear ? views->gear(save, actor, slot, everything, list, err) : RPG_OK;
    return finish_view(&builder, save, status, out, err);
}

struct doc report_formation(struct doc root, const rpg_formation *formation, bool lined_up)
{
    struct doc views = doc_object(root, "formation");
    struct doc trueid = doc_array(views, "trueid");
    for (size_t i = 0; i < formation->count; i++)
        doc_number(trueid, NULL, formation->places[i].trueid);
    if (!lined_up) {
        doc_null(views, "partypointer");
        return views;
    }
    struct doc partypointer = doc_array(views, "partypointer");
    for (size_t i = 0; i < formation->fighters; i++)
        doc_number(partypointer, NULL, (double)formation->places[i].partypointer);
    return views;
}
