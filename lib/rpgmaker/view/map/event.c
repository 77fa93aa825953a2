/* One event of a map, in words. */
#include <math.h>

#include "core/names.h"
#include "rpgmaker/view/db/event_pages.h"
#include "rpgmaker/view/map/map_parts.h"

static rpg_status find_event(struct map_report *report, const char *typed, int *id, rpg_error *err)
{
    struct json events = map_events(report->map);
    struct name name = name_read(&report->arena, slice_of(typed));
    if (!name.text)
        return fail_memory(err);
    if (name_is_id(name, id)) {
        if (json_is(json_at(events, (size_t)*id), JSON_OBJECT))
            return RPG_OK;
        return fail(err, RPG_ERR_NOT_FOUND, "map %d has no event %d", report->state.map_id, *id);
    }
    struct name_search search;
    name_search_start(&search, name.text);
    int offered = 0;
    JSON_EACH (event, events)
        name_search_offer(&search, RPG_MAPS, offered++,
                          json_text(json_get(event, "name"), &report->arena));
    struct match match = { 0 };
    TRY(name_search_finish(&search, "event", &match, err));
    *id = match.id;
    return RPG_OK;
}

static void add_pages(const struct map_report *report, struct json event, int id, struct doc pages)
{
    const struct command_scope scope = { .game = report->state.game, .map = report->map };
    struct buffer words = { 0 };
    int number = 0;
    JSON_EACH (page, event_pages(event)) {
        struct doc entry = doc_object(pages, NULL);
        doc_number(entry, "number", ++number);
        doc_text(entry, "trigger", trigger_word(page));
        struct page_conditions conditions = page_conditions_of(page, id);
        struct doc list = doc_array(entry, "conditions");
        for (size_t i = 0; i < conditions.count; i++) {
            word_condition(scope.game, &conditions.items[i], &words);
            page_add_condition(list, &words);
        }
        page_add_commands(&scope, page, entry);
    }
    buffer_free(&words);
}

static rpg_status fill(struct map_report *report, const char *typed, struct doc root,
                       rpg_error *err)
{
    rpg_game *game = report->state.game;
    int map = report->state.map_id;
    int id = 0;
    TRY(find_event(report, typed, &id, err));
    struct json event = json_at(map_events(report->map), (size_t)id);
    doc_reference(root, "map", map, rpg_game_name(game, RPG_MAPS, map));
    doc_number(root, "id", id);
    doc_text(root, "name", json_text(json_get(event, "name"), &report->arena));
    doc_number(root, "x", json_number(json_get(event, "x"), NAN));
    doc_number(root, "y", json_number(json_get(event, "y"), NAN));
    doc_text(root, "note", json_text(json_get(event, "note"), &report->arena));
    add_pages(report, event, id, doc_array(root, "pages"));
    TRY(arena_status(&report->arena, err));
    return game_status(game, err);
}

rpg_status rpg_info_event(rpg_game *game, const char *map, const char *event, rpg_doc **out,
                          rpg_error *err)
{
    struct map_report report = { .state.game = game };
    struct data_file file = { 0 };
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = game_find(game, RPG_MAPS, map, false, &report.state.map_id, err);
    if (status == RPG_OK)
        status = map_read(&report, &file, err);
    if (status == RPG_OK)
        status = fill(&report, event, root, err);
    data_file_free(&file);
    arena_free(&report.arena);
    return doc_finish(&builder, status, out, err);
}
