/* A map: its settings, encounters and exits, and where its events and the player are. */
#include <math.h>

#include "base/number.h"
#include "rpgmaker/db/exits.h"
#include "rpgmaker/save/keys.h"
#include "rpgmaker/view/map/map_parts.h"

static struct map_position player_position(const struct page_state *state)
{
    if (!state->model) {
        struct json system = game_system(state->game);
        return (struct map_position){ json_int(json_get(system, "startMapId"), 0),
                                      json_int(json_get(system, "startX"), 0),
                                      json_int(json_get(system, "startY"), 0) };
    }
    struct location place = model_location(state->model);
    return (struct map_position){ place.map, number_to_int(place.x), number_to_int(place.y) };
}

/* The engine loads a map by its file's name, so an id need not be in MapInfos. */
static rpg_status find_id(struct page_state *state, const char *typed, rpg_error *err)
{
    if (typed)
        return game_find(state->game, RPG_MAPS, typed, false, &state->map_id, err);
    state->map_id = player_position(state).map;
    return state->map_id > 0 ? RPG_OK
                             : fail(err, RPG_ERR_NOT_FOUND, "the player is on no map; name one");
}

rpg_status map_read(struct map_report *report, struct data_file *file, rpg_error *err)
{
    rpg_game *game = report->state.game;
    int id = report->state.map_id;
    struct map_file map = schema_map_file(game_schema(game), id);
    TRY(game_require_fields(game, err));
    rpg_status status = game_read(game, map.name, file);
    if (status == RPG_ERR_NOT_FOUND && !json_exists(game_entry(game, RPG_MAPS, id)))
        return fail(err, RPG_ERR_NOT_FOUND, "map %d does not exist", id);
    if (status != RPG_OK && err)
        *err = file->err;
    TRY(status);
    report->map = data_file_root(file);
    if (!json_is(report->map, JSON_OBJECT))
        return error_at(err, fail(err, RPG_ERR_FORMAT, "it does not hold a map"), map.name);
    return RPG_OK;
}

/* A save keeps the events of the player's map alone. */
static void take_saved(const struct map_report *report, size_t id, struct map_event *event)
{
    if (!report->state.model || !report->has_player)
        return;
    struct jsonex *ex = report->state.model->ex;
    struct node *saved = ex_get(ex, ex_find(ex, AT_EVENTS), number_text((double)id).text);
    /* After a teleport they are still those of the map that was left. */
    if (ex_int(ex, saved, KEY_MAP_ID) != report->state.map_id)
        return;
    event->is_saved = true;
    event->is_erased = ex_flag(ex, saved, KEY_ERASED);
    event->x = ex_int(ex, saved, KEY_X);
    event->y = ex_int(ex, saved, KEY_Y);
}

/* Change Tileset lasts until the player leaves. */
static int tileset_now(const struct map_report *report)
{
    int own = json_int(json_get(report->map, "tilesetId"), 0);
    if (!report->state.model || !report->has_player)
        return own;
    struct jsonex *ex = report->state.model->ex;
    int saved = ex_int(ex, ex_find(ex, AT_MAP), KEY_TILESET_ID);
    /* After a teleport it is still that of the map that was left. */
    return saved > 0 && !ex_flag(ex, ex_find(ex, AT_PLAYER), KEY_TRANSFERRING) ? saved : own;
}

static rpg_status read_events(struct map_report *report, rpg_error *err)
{
    struct json list = map_events(report->map);
    report->events = arena_alloc(&report->arena, json_count(list) + 1, sizeof *report->events);
    if (!report->events)
        return fail_memory(err);
    JSON_EACH (record, list) {
        size_t id = report->event_count++;
        if (!json_is(record, JSON_OBJECT))
            continue;
        report->events[id] = (struct map_event){
            .record = record,
            .page = page_active(&report->state, record, (int)id),
            .x = json_int(json_get(record, "x"), 0),
            .y = json_int(json_get(record, "y"), 0),
        };
        take_saved(report, id, &report->events[id]);
    }
    size_t only = (size_t)report->options.event;
    if (only != 0 && (only >= report->event_count || !map_shows_event(report, only)))
        return fail(err, RPG_ERR_NOT_FOUND, "map %d has no event %d", report->state.map_id,
                    report->options.event);
    return RPG_OK;
}

static void add_record(rpg_game *game, struct doc parent, const char *key, rpg_table table, int id)
{
    doc_reference(parent, key, id, rpg_game_name(game, table, id));
}

static void add_settings(struct map_report *report, struct doc root)
{
    rpg_game *game = report->state.game;
    struct json map = report->map;
    doc_number(root, "id", report->state.map_id);
    doc_text(root, "name", rpg_game_name(game, RPG_MAPS, report->state.map_id));
    doc_text(root, "display_name", json_text(json_get(map, "displayName"), &report->arena));
    doc_number(root, "width", json_number(json_get(map, "width"), NAN));
    doc_number(root, "height", json_number(json_get(map, "height"), NAN));
    add_record(game, root, "tileset", RPG_TILESETS, report->tileset);
    doc_text(root, "state", report->state.model ? "save" : "new_game");
    if (report->has_player) {
        struct doc player = doc_object(root, "player");
        doc_number(player, "x", report->player.x);
        doc_number(player, "y", report->player.y);
    } else {
        doc_null(root, "player");
    }
}

static void add_encounters(const struct map_report *report, struct doc root)
{
    doc_number(root, "encounter_steps", json_number(json_get(report->map, "encounterStep"), NAN));
    struct doc list = doc_array(root, "encounters");
    JSON_EACH (encounter, json_get(report->map, "encounterList")) {
        struct doc entry = doc_object(list, NULL);
        add_record(report->state.game, entry, "troop", RPG_TROOPS,
                   json_int(json_get(encounter, "troopId"), 0));
        doc_number(entry, "weight", json_number(json_get(encounter, "weight"), NAN));
        struct doc regions = doc_array(entry, "regions");
        JSON_EACH (region, json_get(encounter, "regionSet"))
            doc_number(regions, NULL, json_number(region, NAN));
    }
}

static void add_exit(struct map_report *report, struct doc list, const struct exit *exit)
{
    rpg_game *game = report->state.game;
    struct map_event *event = &report->events[exit->event];
    bool is_open = exit->page == event->page && !event->is_erased;
    event->has_exit = true;
    event->has_open_exit |= is_open;
    struct doc entry = doc_object(list, NULL);
    doc_reference(entry, "event", exit->event,
                  json_text(json_get(event->record, "name"), &report->arena));
    doc_number(entry, "page", exit->page);
    doc_flag(entry, "open", is_open);
    if (exit->common_event > 0)
        add_record(game, entry, "common_event", RPG_COMMON_EVENTS, exit->common_event);
    else
        doc_null(entry, "common_event");
    if (exit->by_variable)
        doc_null(entry, "to");
    else
        add_record(game, entry, "to", RPG_MAPS, exit->to);
    doc_number(entry, "x", exit->by_variable ? NAN : (double)exit->x);
    doc_number(entry, "y", exit->by_variable ? NAN : (double)exit->y);
}

static void add_exits(struct map_report *report, struct doc root)
{
    struct exit_finder *finder = game_exit_finder(report->state.game);
    finder->found.count = 0;
    exits_of_map(finder, report->state.map_id, report->map);
    struct doc list = doc_array(root, "exits");
    for (size_t i = 0; i < finder->found.count; i++) {
        size_t event = (size_t)finder->found.items[i].event;
        if (event < report->event_count && map_shows_event(report, event))
            add_exit(report, list, &finder->found.items[i]);
    }
    report->arena.failed |= finder->arena.failed;
}

static rpg_status fill(struct map_report *report, struct doc root, rpg_error *err)
{
    report->player = player_position(&report->state);
    report->has_player = report->player.map == report->state.map_id;
    report->tileset = tileset_now(report);
    TRY(read_events(report, err));
    struct setter_search search = {
        .map_id = report->state.map_id,
        .map = report->map,
        .event = report->options.event,
        .everywhere = report->options.everywhere,
        .jobs = report->options.jobs,
    };
    if (!report->options.no_setters)
        TRY(setters_find(report->state.game, &search, &report->setters, err));

    add_settings(report, root);
    add_encounters(report, root);
    add_exits(report, root);
    map_add_events(report, root);
    map_add_drawing(report, root);
    const char *searched = search.everywhere ? "game" : "map";
    doc_text(root, "searched", report->options.no_setters ? NULL : searched);
    struct doc unreadable = doc_array(root, "unreadable");
    for (size_t i = 0; i < report->setters.unread.count; i++)
        doc_text(unreadable, NULL, report->setters.unread.items[i]);
    TRY(arena_status(&report->arena, err));
    return game_status(report->state.game, err);
}

rpg_status rpg_info_map(rpg_game *game, rpg_save *save, const char *name,
                        const rpg_map_options *options, rpg_doc **out, rpg_error *err)
{
    *out = NULL;
    struct map_report report = { .state.game = game };
    if (!game)
        return fail_as(err, RPG_ERR_NOT_FOUND, RPG_REFUSAL_NEEDS_GAME,
                       "this needs the game's database");
    if (options)
        report.options = *options;
    if (save)
        TRY(model_of(save, &report.state.model, err));

    struct data_file file = { 0 };
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = find_id(&report.state, name, err);
    if (status == RPG_OK)
        status = map_read(&report, &file, err);
    if (status == RPG_OK)
        status = fill(&report, root, err);
    if (status == RPG_OK && save)
        status = save_status(save, err);
    setters_free(&report.setters);
    data_file_free(&file);
    arena_free(&report.arena);
    return doc_finish(&builder, status, out, err);
}
