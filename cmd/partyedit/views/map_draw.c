#include <string.h>

#include "map.h"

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

static void say(struct canvas *canvas, enum ink ink, const char *text)
{
    canvas_cut_top(canvas, canvas_wrap(*canvas, ink, text));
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
        say(canvas, active ? INK_GOOD : INK_PLAIN, text);
}

static void draw_event(struct canvas canvas, const struct map *map, const rpg_doc *event)
{
    const rpg_doc *exit = map_exit_here(map);
    say(&canvas, INK_STRONG,
        label_format("Event %s %s", rpg_doc_text(event, "id"), rpg_doc_text(event, "name")).text);
    if (rpg_doc_flag(event, "erased"))
        say(&canvas, INK_FAINT, "Erased until the map is left");
    if (exit)
        say(&canvas, INK_MAGIC, label_format("Leads to %s", label_of(exit, "to").text).text);
    if (!rpg_doc_has(event, "page"))
        say(&canvas, INK_FAINT, "No page is active");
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

void map_draw(struct view *view, struct canvas canvas)
{
    struct map *map = view->state;
    if (map->choosing) {
        canvas_rule(&canvas, "Maps");
        list_draw(
            &map->list, canvas,
            &(const struct list_look){ .draw_row = list_draw_record, .when_empty = "No maps." });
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
