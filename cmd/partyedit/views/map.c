/* Map: a level with its events, and a cursor to teleport to. */
#include "map.h"

#include <rpgkit/info.h>
#include <rpgkit/map.h>

enum {
    ACT_NORTH = ACT_VIEW,
    ACT_SOUTH,
    ACT_WEST,
    ACT_EAST,
    ACT_TELEPORT,
    ACT_NEXT_EVENT,
    ACT_FOLLOW_EXIT,
    ACT_PLAYER,
    ACT_LIST,
    ACT_CHOOSE,
    ACT_CANCEL,
};

static const struct binding keymap[] = {
    { { K_ENTER }, ACT_CHOOSE, "show", .help = "Show this map" },
    { { K_ESCAPE }, ACT_CANCEL, "back", .help = "Leave the list" },
    { { K_UP, 'k' }, ACT_NORTH, NULL, .help = "Move the cursor up" },
    { { K_DOWN, 'j' }, ACT_SOUTH, NULL, .help = "Move the cursor down" },
    { { K_LEFT, 'h' }, ACT_WEST, NULL, .help = "Move the cursor left" },
    { { K_RIGHT, 'l' }, ACT_EAST, NULL, .help = "Move the cursor right" },
    { { K_ENTER, 't' }, ACT_TELEPORT, "teleport", .help = "Put the player at the cursor" },
    { { 'n' }, ACT_NEXT_EVENT, "event", .help = "Go to the next event" },
    { { 'x' }, ACT_FOLLOW_EXIT, "exit", .help = "Look at where this exit leads" },
    { { 'm' }, ACT_LIST, "maps", .help = "Choose another map" },
    { { 'p' }, ACT_PLAYER, "player", .help = "Go back to the player" },
    { .action = ACT_NONE },
};

struct tile event_tile(const rpg_doc *event)
{
    const rpg_doc *place = rpg_doc_has(event, "position") ? rpg_doc_get(event, "position") : event;
    return (struct tile){ rpg_doc_int(place, "x"), rpg_doc_int(place, "y") };
}

const rpg_doc *map_event_here(const struct map *map)
{
    RPG_DOC_EACH (event, rpg_doc_get(map->report, "events"))
        if (event_tile(event).x == map->cursor.x && event_tile(event).y == map->cursor.y)
            return event;
    return NULL;
}

const rpg_doc *map_exit_here(const struct map *map)
{
    const rpg_doc *event = map_event_here(map);
    const rpg_doc *found = NULL;
    RPG_DOC_EACH (exit, rpg_doc_get(event ? map->report : NULL, "exits"))
        if (rpg_doc_int(exit, "event/id") == rpg_doc_int(event, "id") && rpg_doc_has(exit, "to") &&
            (!found || (rpg_doc_flag(exit, "open") && !rpg_doc_flag(found, "open"))))
            found = exit;
    return found;
}

static int within(int value, int size)
{
    if (value >= size)
        value = size - 1;
    return value < 0 ? 0 : value;
}

static void move_to(struct map *map, int x, int y)
{
    map->cursor = (struct tile){ within(x, rpg_doc_int(map->report, "width")),
                                 within(y, rpg_doc_int(map->report, "height")) };
}

static bool map_available(const struct app *app)
{
    return app->save && app->game && app_has_feature(app, "maps");
}

/* A map that cannot be read is no failure of the view, or there would be no way to another. */
static rpg_status map_load(struct view *view, rpg_error *err)
{
    (void)err;
    struct map *map = view->state;
    struct label id = label_format("%d", map->id);
    const rpg_map_options options = { .no_setters = true };
    rpg_doc_free(map->report);
    rpg_info_map(view->app->game, view->app->save, map->id ? id.text : NULL, &options, &map->report,
                 &map->error);
    if (!map->placed && rpg_doc_has(map->report, "player"))
        map->cursor = event_tile(rpg_doc_get(map->report, "player"));
    else if (!map->placed)
        map->cursor = (struct tile){ rpg_doc_int(map->report, "width") / 2,
                                     rpg_doc_int(map->report, "height") / 2 };
    map->placed = true;
    move_to(map, map->cursor.x, map->cursor.y);
    return RPG_OK;
}

static struct list *map_focus(struct view *view)
{
    struct map *map = view->state;
    return map->choosing ? &map->list : NULL;
}

static bool map_applies(const struct view *view, int action)
{
    const struct map *map = view->state;
    if (map->choosing || action == ACT_CHOOSE || action == ACT_CANCEL)
        return map->choosing &&
               (action == ACT_CANCEL || (action == ACT_CHOOSE && list_current(&map->list)));
    if (action == ACT_NEXT_EVENT)
        return rpg_doc_has(map->report, "events/0");
    if (action == ACT_FOLLOW_EXIT)
        return map_exit_here(map) != NULL;
    return action == ACT_LIST || action == ACT_PLAYER || map->report;
}

static void show_map(struct view *view, int id, const struct tile *tile)
{
    struct map *map = view->state;
    map->id = id;
    map->placed = tile != NULL;
    if (tile)
        map->cursor = *tile;
    map->choosing = false;
    view->stale = true;
}

static void teleport(struct view *view)
{
    const struct map *map = view->state;
    struct label edit = label_format("teleport %d %d %d", rpg_doc_int(map->report, "id"),
                                     map->cursor.x, map->cursor.y);
    const rpg_doc *summary;
    if (app_edit(view->app, "%s", edit.text) || app_summary(view->app, &summary, NULL) != RPG_OK)
        return;
    bool may_transfer =
        rpg_doc_has(summary, "event") && (rpg_doc_flag(summary, "event/transfer_ahead") ||
                                          !rpg_doc_has(summary, "event/transfer_ahead"));
    if (may_transfer &&
        dialog_confirm(view->app, "An event is running",
                       "It may move the player again. End the event, and teleport?"))
        app_edit(view->app, "event stop\n%s", edit.text);
}

/* Events that share a tile are passed over together. */
static void go_to_next_event(struct map *map)
{
    const rpg_doc *here = map_event_here(map);
    const rpg_doc *first = rpg_doc_get(map->report, "events/0");
    struct tile start = map->cursor;
    for (const rpg_doc *event = here ? rpg_doc_next(here) : first; event;
         event = rpg_doc_next(event)) {
        move_to(map, event_tile(event).x, event_tile(event).y);
        if (map_event_here(map) == event)
            return;
    }
    map->cursor = start;
    move_to(map, event_tile(first).x, event_tile(first).y);
}

static void open_list(struct view *view)
{
    struct map *map = view->state;
    rpg_error err;
    if (!map->maps) {
        if (rpg_info_list(view->app->game, RPG_MAPS, RPG_LIST_BLANK, &map->maps, &err) != RPG_OK) {
            app_say(view->app, INK_BAD, "%s: %s", err.where, err.message);
            return;
        }
        list_add_each(&map->list, rpg_doc_get(map->maps, "records"));
    }
    list_filter(&map->list, "");
    list_select_id(&map->list, rpg_doc_int(map->report, "id"));
    map->choosing = true;
}

static void map_act(struct view *view, int action)
{
    struct map *map = view->state;
    const rpg_doc *exit = map_exit_here(map);
    struct tile landing = event_tile(exit);
    switch (action) {
    case ACT_TELEPORT:
        teleport(view);
        break;
    case ACT_NEXT_EVENT:
        go_to_next_event(map);
        break;
    case ACT_FOLLOW_EXIT:
        show_map(view, rpg_doc_int(exit, "to/id"), &landing);
        break;
    case ACT_PLAYER:
        show_map(view, 0, NULL);
        break;
    case ACT_LIST:
        open_list(view);
        break;
    case ACT_CHOOSE:
        show_map(view, rpg_doc_int(list_current(&map->list), "id"), NULL);
        break;
    case ACT_CANCEL:
        map->choosing = false;
        break;
    default:
        move_to(map, map->cursor.x + (action == ACT_EAST) - (action == ACT_WEST),
                map->cursor.y + (action == ACT_SOUTH) - (action == ACT_NORTH));
    }
}

static void map_click(struct view *view, int y, int x)
{
    struct map *map = view->state;
    const struct canvas *window = &map->window;
    if (!map->choosing && map->report && y >= window->top && y < window->top + window->height &&
        x >= window->left && x < window->left + window->width)
        move_to(map, map->corner.x + (x - window->left) / map->tile_width,
                map->corner.y + y - window->top);
}

static void map_release(void *state)
{
    struct map *map = state;
    rpg_doc_free(map->report);
    rpg_doc_free(map->maps);
}

const struct view_ops map_view = {
    .name = "Map",
    .state_size = sizeof(struct map),
    .keymap = keymap,
    .available = map_available,
    .load = map_load,
    .draw = map_draw,
    .focus = map_focus,
    .applies = map_applies,
    .act = map_act,
    .click = map_click,
    .release = map_release,
};
