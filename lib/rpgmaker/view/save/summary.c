/* What saveinfo shows. */
#include "rpgmaker/view/save/views.h"

#include "rpgmaker/save/event.h"
#include "rpgmaker/stock/stock.h"
#include "rpgmaker/view/save/member.h"

static void add_location(struct model *model, struct doc root)
{
    struct doc location = doc_object(root, "location");
    struct location place = model_location(model);
    report_reference(model, location, "map", RPG_MAPS, place.map);
    doc_number(location, "x", place.x);
    doc_number(location, "y", place.y);
}

static rpg_status add_event(struct model *model, struct doc root, rpg_error *err)
{
    struct running_event event;
    if (!event_running(model, &event)) {
        doc_null(root, "event");
        return RPG_OK;
    }
    const char *name;
    TRY(event_name(model, event.map, event.id, &name, err));
    struct doc entry = doc_reference(root, "event", event.id, name);
    report_reference(model, entry, "map", RPG_MAPS, event.map);
    enum transfer_ahead transfer = event_transfer_ahead(model, false);
    if (transfer == TRANSFER_DEPENDS)
        doc_null(entry, "transfer_ahead");
    else
        doc_flag(entry, "transfer_ahead", transfer == TRANSFER_AHEAD);
    return RPG_OK;
}

/* Game_Party.name */
static const char *party_name(struct model *model, const struct battler_facts *leader,
                              size_t fighters)
{
    if (fighters == 0)
        return "";
    if (!leader || fighters == 1)
        return leader ? leader->name : NULL;
    struct json terms = json_get(game_system(model->save->game), "terms");
    const char *format =
        json_text(json_get(json_get(terms, "messages"), "partyName"), &model->arena);
    if (!format)
        return NULL;
    struct buffer name = { 0 };
    for (const char *mark; (mark = strstr(format, "%1")); format = mark + 2) {
        buffer_add(&name, slice_between(format, mark));
        buffer_add_text(&name, leader->name);
    }
    buffer_add_text(&name, format);
    return arena_take(&model->arena, &name);
}

static rpg_status add_totals(struct model *model, const struct unit_facts *unit, struct doc root,
                             rpg_error *err)
{
    const struct battler_facts *leader = NULL;
    if (unit->fighters.count > 0)
        TRY(model->rules->actor(model, unit->fighters.items[0], &leader, err));
    bool is_known = !model->live.failure;
    doc_text(root, "party_name", is_known ? party_name(model, leader, unit->fighters.count) : NULL);
    doc_number(root, "highest_level", unit->highest_level);
    doc_number(root, "agility", unit->agility);
    if (unit->has_stats) {
        struct doc abilities = doc_array(root, "abilities");
        for (size_t i = 0; i < ABILITY_COUNT; i++)
            if (unit->abilities[i])
                doc_text(abilities, NULL, ability_names[i]);
    } else {
        doc_null(root, "abilities");
    }
    if (is_known)
        doc_flag(root, "all_dead", unit->all_dead);
    else
        doc_null(root, "all_dead");
    return RPG_OK;
}

static void add_formation(struct model *model, const struct ids *members, struct ids fighters,
                          struct doc root)
{
    rpg_place *places =
        arena_alloc(&model->arena, members->count + fighters.count + 1, sizeof *places);
    if (!places)
        return;
    rpg_formation formation = rpg_formation_change_party(places, members->items, members->count);
    formation.fighters = fighters.count;
    for (size_t i = 0; i < fighters.count; i++)
        if (i >= members->count || members->items[i] != fighters.items[i])
            places[i].partypointer = ids_find(members, fighters.items[i]);

    struct doc views = report_formation(root, &formation, !model->live.failure);
    struct doc animid = doc_array(views, "animid");
    struct node *walker;
    for (size_t place = 0; (walker = model_walker(model, place)); place++) {
        struct doc graphic = doc_object(animid, NULL);
        doc_text(graphic, "sheet", ex_text(model->ex, walker, KEY_CHARACTER_NAME, &model->arena));
        doc_number(graphic, "index", ex_number(model->ex, walker, KEY_CHARACTER_INDEX));
    }
}

static void add_bag(struct model *model, struct doc root, rpg_table table, const struct bag *bag)
{
    struct doc list = doc_array(root, table_infos[table].plural);
    for (size_t i = 0; i < bag->count; i++)
        doc_number(report_reference(model, list, NULL, table, bag->items[i].id), "count",
                   bag->items[i].count);
}

static void note_contradictions(struct model *model, struct doc notes)
{
    for (size_t i = 0; !model->catalog.engine->script && i < model->party.members.count; i++) {
        const struct actor *actor = party_member(&model->party, i);
        const char *contradiction = actor ? stock_contradiction(model, actor) : NULL;
        if (contradiction)
            doc_printf(notes, NULL, "%s %s, so the game's scripts may give other stats",
                       model_label(model, RPG_ACTORS, actor->id), contradiction);
    }
}

rpg_status rpgmaker_summary(rpg_save *save, unsigned flags, const char *moves, struct doc root,
                            rpg_error *err)
{
    struct model *model;
    struct node *nodes[2];
    struct party_facts party;
    struct unit_facts unit;
    if (moves)
        return fail(err, RPG_ERR_USAGE, "moves are for Bug Fables; this is an RPG Maker save");
    TRY(model_of(save, &model, err));
    TRY(model->rules->party(model, &party, err));
    TRY(model->rules->unit(model, &unit, err));
    model_party_nodes(model, nodes);
    TRY(report_listing(save, root, err));
    doc_number(root, "gold", party.gold);
    doc_number(root, "steps", ex_number(model->ex, nodes[0], KEY_STEPS));
    doc_number(root, "playtime", model_playtime(model));
    add_location(model, root);
    TRY(add_event(model, root, err));
    TRY(add_totals(model, &unit, root, err));
    struct doc members = doc_array(root, "party");
    for (size_t i = 0; i < party.members.count; i++)
        TRY(report_member(model, members, party.members.items[i], err));
    add_formation(model, &party.members, unit.fighters, root);
    for (size_t place = 0; place < BAG_COUNT; place++)
        add_bag(model, root, bag_table(place), &party.bags[place]);
    if (flags & RPG_REPORT_FLAGS)
        TRY(report_flags(model, root, err));
    report_rules(model, root);
    if (!model->catalog.engine->script)
        doc_flag(root, "ignores_scripts", true);
    struct doc notes = doc_array(root, "notes");
    note_contradictions(model, notes);
    report_notes(model, notes);
    if (flags & RPG_REPORT_FLAGS)
        TRY(report_shared_flags(save, NULL, notes, err));
    return RPG_OK;
}
