/* A map in characters, one a tile. */
#include "rpgmaker/db/terrain.h"
#include "rpgmaker/view/map/map_parts.h"

/* Of two on one tile, the later shows. */
enum mark {
    MARK_OPEN,
    MARK_EDGE,
    MARK_BLOCKED,
    MARK_INACTIVE,
    MARK_EVENT,
    MARK_INACTIVE_EXIT,
    MARK_EXIT,
    MARK_PLAYER,
    MARK_COUNT,
};

static const struct {
    char symbol;
    const char *meaning;
} marks[MARK_COUNT] = {
    [MARK_OPEN] = { '.', "passable" },   [MARK_EDGE] = { '+', "blocked on some sides" },
    [MARK_BLOCKED] = { '#', "blocked" }, [MARK_INACTIVE] = { 'e', "inactive event" },
    [MARK_EVENT] = { 'E', "event" },     [MARK_INACTIVE_EXIT] = { 'x', "exit on an inactive page" },
    [MARK_EXIT] = { 'X', "exit" },       [MARK_PLAYER] = { '@', "player" },
};

struct canvas {
    struct terrain terrain;
    uint8_t *tiles; /* Marks, row by row. */
};

static void put(struct canvas *canvas, int x, int y, enum mark mark)
{
    if (x < 0 || y < 0 || x >= canvas->terrain.width || y >= canvas->terrain.height)
        return;
    uint8_t *tile = &canvas->tiles[(size_t)y * (size_t)canvas->terrain.width + (size_t)x];
    if (*tile < mark)
        *tile = (uint8_t)mark;
}

static enum mark event_mark(const struct map_event *event)
{
    if (event->has_exit)
        return event->has_open_exit ? MARK_EXIT : MARK_INACTIVE_EXIT;
    return event->page > 0 && !event->is_erased ? MARK_EVENT : MARK_INACTIVE;
}

static void paint(const struct map_report *report, struct canvas *canvas)
{
    for (int y = 0; y < canvas->terrain.height; y++) {
        for (int x = 0; x < canvas->terrain.width; x++) {
            unsigned open = terrain_open(&canvas->terrain, x, y);
            if (open != WAY_ALL)
                put(canvas, x, y, open == 0 ? MARK_BLOCKED : MARK_EDGE);
        }
    }
    for (size_t id = 0; id < report->event_count; id++) {
        const struct map_event *event = &report->events[id];
        if (map_shows_event(report, id))
            put(canvas, event->x, event->y, event_mark(event));
    }
    if (report->has_player)
        put(canvas, report->player.x, report->player.y, MARK_PLAYER);
}

static void add_rows(const struct canvas *canvas, struct doc rows, struct doc legend)
{
    bool is_used[MARK_COUNT] = { false };
    struct buffer row = { 0 };
    const uint8_t *tile = canvas->tiles;
    for (int y = 0; y < canvas->terrain.height; y++) {
        buffer_truncate(&row, 0);
        for (int x = 0; x < canvas->terrain.width; x++, tile++) {
            is_used[*tile] = true;
            buffer_add_char(&row, marks[*tile].symbol);
        }
        doc_buffer(rows, NULL, &row);
    }
    buffer_free(&row);
    for (size_t mark = 0; mark < MARK_COUNT; mark++) {
        if (!is_used[mark])
            continue;
        struct doc entry = doc_object(legend, NULL);
        doc_printf(entry, "symbol", "%c", marks[mark].symbol);
        doc_text(entry, "meaning", marks[mark].meaning);
    }
}

/* A size that the tiles do not bear out would only draw a wall as large as the file claims. */
static rpg_status check_size(struct json map, rpg_error *err)
{
    double width = json_number(json_get(map, "width"), 0);
    double height = json_number(json_get(map, "height"), 0);
    size_t values = json_count(json_get(map, "data"));
    if (width * height <= (double)values)
        return RPG_OK;
    return fail(err, RPG_ERR_FORMAT, "its %zu tile values do not fill one layer of %.15g x %.15g",
                values, width, height);
}

void map_add_drawing(struct map_report *report, struct doc root)
{
    struct doc drawing = doc_object(root, "drawing");
    struct doc rows = doc_array(drawing, "rows");
    struct doc legend = doc_array(drawing, "legend");
    struct canvas canvas = { 0 };
    rpg_error err;
    rpg_status status = check_size(report->map, &err);
    if (status == RPG_OK)
        status = terrain_read(report->state.game, report->map, report->tileset, &report->arena,
                              &canvas.terrain, &err);
    report->arena.failed |= status == RPG_ERR_NOMEM;
    if (status != RPG_OK) {
        doc_printf(drawing, "problem", "%s%s%s", err.where, err.where[0] ? ": " : "", err.message);
        return;
    }
    doc_null(drawing, "problem");
    canvas.tiles =
        arena_alloc(&report->arena, (size_t)canvas.terrain.height, (size_t)canvas.terrain.width);
    if (!canvas.tiles)
        return;
    paint(report, &canvas);
    add_rows(&canvas, rows, legend);
}
