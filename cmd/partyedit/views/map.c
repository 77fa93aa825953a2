/* Map: a level with its events, and a cursor to teleport to. */
#include <rpgkit/info.h>
#include <rpgkit/map.h>
#include <string.h>

#include "common/labels.h"
#include "map_reader.h"

struct tile {
    int x, y;
};

struct map {
    struct list list;
    int id; /* 0 follows the player. */
    rpg_doc *report;
    rpg_error error; /* Why there is no report. */
    struct tile cursor;
    bool placed;        /* The cursor has been put somewhere on this map. */
    bool centered;      /* The window has been put around it since. */
    struct tile player; /* Where the player stood at the last load, */
    int player_map;     /* and on which map. */
    struct tile corner; /* The tile at the top left of the window. */
    struct canvas window;
    int tile_width; /* In columns. */
    bool choosing;
    rpg_doc *maps;
    struct map_reader reader;
};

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
    ACT_ENTER_MAP,
    ACT_UNSTICK,
    ACT_CANCEL,
    ACT_READ,
    ACT_NEXT_PAGE,
    ACT_PREVIOUS_PAGE,
};

static const struct binding keymap[] = {
    { { K_ENTER }, ACT_CHOOSE, "show", .help = "Show this map" },
    { { 't' }, ACT_ENTER_MAP, "teleport", .help = "Put the player at an entrance of this map" },
    { { K_ESCAPE }, ACT_CANCEL, "back", .help = "Go back to the map" },
    { { K_RIGHT, 'l' }, ACT_NEXT_PAGE, "next page", .help = "Read the event's next page" },
    { { K_LEFT, 'h' }, ACT_PREVIOUS_PAGE, NULL, .help = "Read the event's previous page" },
    { { K_UP, 'k' }, ACT_NORTH, NULL, .help = "Move the cursor up" },
    { { K_DOWN, 'j' }, ACT_SOUTH, NULL, .help = "Move the cursor down" },
    { { K_LEFT, 'h' }, ACT_WEST, NULL, .help = "Move the cursor left" },
    { { K_RIGHT, 'l' }, ACT_EAST, NULL, .help = "Move the cursor right" },
    { { K_ENTER, 't' }, ACT_TELEPORT, "teleport", .help = "Put the player at the cursor" },
    { { 'U' }, ACT_UNSTICK, "unstick", .help = "End the event, and give back the controls" },
    { { 'm' }, ACT_LIST, "maps", .help = "Choose another map, to see or to teleport to" },
    { { 'n' }, ACT_NEXT_EVENT, "event", .help = "Go to the next event" },
    { { 'r' }, ACT_READ, "read", .help = "Read this event's commands" },
    { { 'x' }, ACT_FOLLOW_EXIT, "exit", .help = "Look at where this exit leads" },
    { { 'p' }, ACT_PLAYER, "player", .help = "Go back to the player" },
    { .action = ACT_NONE },
};

/* Where an event stands now. */
static struct tile event_tile(const rpg_doc *event)
{
    const rpg_doc *place = rpg_doc_has(event, "position") ? rpg_doc_get(event, "position") : event;
    return (struct tile){ rpg_doc_int(place, "x"), rpg_doc_int(place, "y") };
}

/* The event under the cursor, or NULL. */
static const rpg_doc *map_event_here(const struct map *map)
{
    RPG_DOC_EACH (event, rpg_doc_get(map->report, "events"))
        if (event_tile(event).x == map->cursor.x && event_tile(event).y == map->cursor.y)
            return event;
    return NULL;
}

static const rpg_doc *map_exit_here(const struct map *map)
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

/* An edit or an undo that moves the player takes the cursor along. */
static void follow_player(struct map *map)
{
    if (!rpg_doc_has(map->report, "player"))
        return;
    struct tile player = event_tile(rpg_doc_get(map->report, "player"));
    int id = rpg_doc_int(map->report, "id");
    bool moved = id != map->player_map || player.x != map->player.x || player.y != map->player.y;
    bool is_at_cursor =
        id == map->player_map && player.x == map->cursor.x && player.y == map->cursor.y;
    if (map->id == 0 && moved && !is_at_cursor)
        map->placed = false;
    map->player = player;
    map->player_map = id;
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
    follow_player(map);
    map->centered &= map->placed;
    if (!map->placed && rpg_doc_has(map->report, "player"))
        map->cursor = event_tile(rpg_doc_get(map->report, "player"));
    else if (!map->placed)
        map->cursor = (struct tile){ rpg_doc_int(map->report, "width") / 2,
                                     rpg_doc_int(map->report, "height") / 2 };
    map->placed = true;
    move_to(map, map->cursor.x, map->cursor.y);
    return RPG_OK;
}

enum { PANE_WIDTH = 25, WIDE_PANE_WIDTH = 48, WIDE_SCREEN = 130, SCROLL_MARGIN = 3 };

static enum ink ink_of(char tile)
{
    switch (tile) {
    case '@':
        return INK_GOOD;
    case 'X':
        return INK_MAGIC;
    case 'E':
        return INK_ACCENT;
    case '#':
        return INK_PLAIN;
    default:
        return INK_FAINT;
    }
}

/* The first tile to show, so that the cursor stays a little way in from the edges. */
static int scroll(int first, int cursor, int room, int size)
{
    int margin = room > 2 * SCROLL_MARGIN ? SCROLL_MARGIN : 0;
    if (first > cursor - margin)
        first = cursor - margin;
    if (first < cursor + margin + 1 - room)
        first = cursor + margin + 1 - room;
    if (first > size - room)
        first = size - room;
    return first < 0 ? 0 : first;
}

static void draw_row(struct pen pen, const struct map *map, const char *tiles, int y)
{
    int width = (int)strlen(tiles);
    for (int x = map->corner.x; x < width && pen_room(&pen) > 0; x++) {
        /* A wall fills its whole tile; anything else is a mark on it. */
        char cell[] = { tiles[x], tiles[x] == '#' ? '#' : ' ', '\0' };
        cell[map->tile_width] = '\0';
        pen.highlighted = x == map->cursor.x && y == map->cursor.y;
        if (pen.highlighted)
            pen_show_cursor(&pen);
        pen_text(&pen, ink_of(tiles[x]), cell);
    }
}

static void draw_tiles(struct map *map, struct canvas canvas)
{
    int width = rpg_doc_int(map->report, "width");
    map->window = canvas;
    if (!map->centered)
        map->corner = (struct tile){ map->cursor.x - canvas.width / map->tile_width / 2,
                                     map->cursor.y - canvas.height / 2 };
    map->centered = true;
    map->corner.x = scroll(map->corner.x, map->cursor.x, canvas.width / map->tile_width, width);
    map->corner.y =
        scroll(map->corner.y, map->cursor.y, canvas.height, rpg_doc_int(map->report, "height"));
    const rpg_doc *row =
        rpg_doc_at(rpg_doc_get(map->report, "drawing/rows"), (size_t)map->corner.y);
    if (!row)
        canvas_wrap(canvas, INK_BAD, rpg_doc_text(map->report, "drawing/problem"));
    for (int y = map->corner.y; row && canvas.height > 0; y++, row = rpg_doc_next(row))
        draw_row(canvas_line(&canvas), map, rpg_doc_text(row, ""), y);
}

static void draw_page(struct canvas *canvas, const rpg_doc *page)
{
    const char *status = rpg_doc_text(page, "status");
    bool active = strcmp(status, "active") == 0;
    char text[512] = "";
    text_append(text, sizeof text, "Page %s ", rpg_doc_text(page, "number"));
    if (active)
        text_append(text, sizeof text, "is active: %s", rpg_doc_text(page, "trigger"));
    const char *joint = "needs";
    RPG_DOC_EACH (condition, rpg_doc_get(page, "conditions")) {
        if (rpg_doc_flag(condition, "holds"))
            continue;
        text_append(text, sizeof text, "%s %s", joint, rpg_doc_text(condition, "text"));
        joint = ",";
    }
    if (strcmp(status, "overridden") != 0)
        canvas_say(canvas, active ? INK_GOOD : INK_PLAIN, text);
}

static void draw_event(struct canvas canvas, const struct map *map, const rpg_doc *event)
{
    const rpg_doc *exit = map_exit_here(map);
    canvas_say(
        &canvas, INK_STRONG,
        label_format("Event %s %s", rpg_doc_text(event, "id"), rpg_doc_text(event, "name")).text);
    if (rpg_doc_flag(event, "erased"))
        canvas_say(&canvas, INK_FAINT, "Erased until the map is left");
    if (exit)
        canvas_say(&canvas, INK_MAGIC, label_format("Leads to %s", label_of(exit, "to").text).text);
    if (!rpg_doc_has(event, "page"))
        canvas_say(&canvas, INK_FAINT, "No page is active");
    RPG_DOC_EACH (page, rpg_doc_get(event, "pages"))
        draw_page(&canvas, page);
}

static void draw_legend(struct canvas canvas, const rpg_doc *report)
{
    RPG_DOC_EACH (entry, rpg_doc_get(report, "drawing/legend")) {
        struct pen pen = canvas_line(&canvas);
        const char *symbol = rpg_doc_text(entry, "symbol");
        pen_cell(&pen, 1, ink_of(symbol[0]), symbol);
        pen_text(&pen, INK_FAINT, rpg_doc_text(entry, "meaning"));
    }
}

static void map_draw(struct view *view, struct canvas canvas)
{
    struct map *map = view->state;
    if (map->choosing) {
        canvas_rule(&canvas, "Maps");
        list_draw(&map->list, canvas,
                  &(const struct list_look){ list_draw_record, .when_empty = "No maps." });
        return;
    }
    if (map->reader.event) {
        map_reader_draw(&map->reader, canvas);
        return;
    }
    if (!map->report) {
        canvas_wrap(canvas, INK_BAD, map->error.message);
        return;
    }
    canvas_rule(&canvas, label_format("%s %s (%d, %d)", rpg_doc_text(map->report, "id"),
                                      label_of(map->report, "").text, map->cursor.x, map->cursor.y)
                             .text);
    int pane = canvas.width >= WIDE_SCREEN ? WIDE_PANE_WIDTH : PANE_WIDTH;
    canvas_cut_left(&canvas, 1);
    int room = canvas.width > 2 * pane ? canvas.width - pane : canvas.width / 2;
    int width = rpg_doc_int(map->report, "width");
    /* Two columns make a tile square, where there is room for that. */
    map->tile_width = width <= room / 2 ? 2 : 1;
    if (rpg_doc_has(map->report, "drawing/rows/0") && width * map->tile_width < room)
        room = width * map->tile_width;
    draw_tiles(map, canvas_cut_left(&canvas, room));
    canvas_cut_left(&canvas, 2);
    const rpg_doc *event = map_event_here(map);
    if (event)
        draw_event(canvas, map, event);
    else
        draw_legend(canvas, map->report);
}

static struct list *map_focus(struct view *view)
{
    struct map *map = view->state;
    if (map->reader.event)
        return &map->reader.lines;
    return map->choosing ? &map->list : NULL;
}

static bool map_applies(const struct view *view, int action)
{
    const struct map *map = view->state;
    if (action == ACT_NEXT_PAGE || action == ACT_PREVIOUS_PAGE)
        return rpg_doc_has(map->reader.event, "pages/1");
    if (map->reader.event)
        return action == ACT_CANCEL;
    if (action == ACT_CHOOSE || action == ACT_ENTER_MAP)
        return map->choosing && list_current(&map->list);
    if (map->choosing || action == ACT_CANCEL)
        return map->choosing && action == ACT_CANCEL;
    if (action == ACT_NEXT_EVENT)
        return rpg_doc_has(map->report, "events/0");
    if (action == ACT_READ)
        return rpg_doc_has(map_event_here(map), "pages/0");
    if (action == ACT_FOLLOW_EXIT)
        return map_exit_here(map) != NULL;
    return action == ACT_LIST || action == ACT_PLAYER || action == ACT_UNSTICK || map->report;
}

static void show_map(struct view *view, int id, const struct tile *tile)
{
    struct map *map = view->state;
    map->id = id;
    map->placed = tile != NULL;
    map->centered = false;
    if (tile)
        map->cursor = *tile;
    map->choosing = false;
    view->stale = true;
}

static bool teleport(struct view *view, const char *place)
{
    const rpg_doc *summary;
    if (app_edit(view->app, "teleport %s", place))
        return true;
    if (app_summary(view->app, &summary, NULL) != RPG_OK)
        return false;
    bool may_transfer =
        rpg_doc_has(summary, "event") && (rpg_doc_flag(summary, "event/transfer_ahead") ||
                                          !rpg_doc_has(summary, "event/transfer_ahead"));
    return may_transfer &&
           dialog_confirm(view->app, "An event is running",
                          "It may move the player again. End the event, and teleport?") &&
           app_edit(view->app, "event stop\nteleport %s", place);
}

/* Events that share a tile are passed over together. */
static void go_to_next_event(struct map *map)
{
    const rpg_doc *here = map_event_here(map);
    const rpg_doc *first = rpg_doc_get(map->report, "events/0");
    for (const rpg_doc *event = here ? rpg_doc_next(here) : first; event;
         event = rpg_doc_next(event)) {
        move_to(map, event_tile(event).x, event_tile(event).y);
        if (map_event_here(map) == event)
            return;
    }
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
        teleport(view, label_format("%d %d %d", rpg_doc_int(map->report, "id"), map->cursor.x,
                                    map->cursor.y)
                           .text);
        break;
    case ACT_ENTER_MAP:
        if (teleport(view, label_format("%d", rpg_doc_int(list_current(&map->list), "id")).text))
            show_map(view, 0, NULL);
        break;
    case ACT_UNSTICK:
        app_edit(view->app, "unstick");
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
    case ACT_READ:
        map_reader_open(&map->reader, view->app, rpg_doc_int(map->report, "id"),
                        map_event_here(map));
        break;
    case ACT_NEXT_PAGE:
    case ACT_PREVIOUS_PAGE:
        map_reader_turn(&map->reader, action == ACT_NEXT_PAGE);
        break;
    case ACT_CANCEL:
        map_reader_close(&map->reader);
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
    if (!map->choosing && !map->reader.event && map->report && y >= window->top &&
        y < window->top + window->height && x >= window->left && x < window->left + window->width)
        move_to(map, map->corner.x + (x - window->left) / map->tile_width,
                map->corner.y + y - window->top);
}

static void map_release(void *state)
{
    struct map *map = state;
    rpg_doc_free(map->report);
    rpg_doc_free(map->maps);
    map_reader_close(&map->reader);
}

const struct view_ops map_view = {
    .name = "Map",
    .state_size = sizeof(struct map),
    .keymap = keymap,
    .feature = "maps",
    .needs_game = true,
    .load = map_load,
    .draw = map_draw,
    .focus = map_focus,
    .applies = map_applies,
    .act = map_act,
    .click = map_click,
    .release = map_release,
};
