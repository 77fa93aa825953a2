#include "list.h"

#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

#include "keys.h"

static bool passes(const struct list *list, const void *item)
{
    if (!list->filter)
        return true;
    if (list->matches)
        return list->matches(item, list->filter);
    return strcmp(rpg_doc_text(item, "id"), list->filter) == 0 ||
           rpg_text_matches(rpg_doc_text(item, "name"), list->filter);
}

void list_clear(struct list *list)
{
    list->count = 0;
    list->shown = 0;
}

void list_add(struct list *list, const void *item)
{
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 16;
        list->rows = cli_need(realloc(list->rows, list->capacity * sizeof *list->rows));
    }
    bool shown = passes(list, item);
    list->rows[list->count++] = (struct list_row){ .item = item, .hidden = !shown };
    list->shown += shown;
}

void list_add_each(struct list *list, const rpg_doc *array)
{
    RPG_DOC_EACH (member, array)
        list_add(list, member);
}

static size_t last_place(const struct list *list)
{
    return list->shown > 0 ? list->shown - 1 : 0;
}

/* The cursor may be past the end after rows were dropped. */
static size_t cursor_place(const struct list *list)
{
    return list->cursor < list->shown ? list->cursor : last_place(list);
}

size_t list_index(const struct list *list)
{
    size_t before = cursor_place(list);
    size_t index = 0;
    while (index < list->count && (list->rows[index].hidden || before-- > 0))
        index++;
    return index;
}

const void *list_current(const struct list *list)
{
    size_t index = list_index(list);
    return index < list->count ? list->rows[index].item : NULL;
}

void list_select_id(struct list *list, int id)
{
    if (rpg_doc_int(list_current(list), "id") == id)
        return;
    for (size_t i = 0, place = 0; i < list->count; i++) {
        if (!list->rows[i].hidden && rpg_doc_int(list->rows[i].item, "id") == id) {
            list->cursor = place;
            return;
        }
        place += !list->rows[i].hidden;
    }
}

bool list_move(struct list *list, int action)
{
    size_t place = cursor_place(list);
    size_t step = action == ACT_UP || action == ACT_DOWN ? 1 : list->page;
    if (action == ACT_UP || action == ACT_PAGE_UP)
        list->cursor = place > step ? place - step : 0;
    else if (action == ACT_DOWN || action == ACT_PAGE_DOWN)
        list->cursor = place + step;
    else if (action == ACT_FIRST)
        list->cursor = 0;
    else if (action == ACT_LAST)
        list->cursor = last_place(list);
    else
        return false;
    list->cursor = cursor_place(list);
    return true;
}

void list_filter(struct list *list, const char *filter)
{
    size_t current = list_index(list);
    char *copy = *filter ? cli_need(strdup(filter)) : NULL;
    free(list->filter);
    list->filter = copy;
    list->shown = 0;
    list->cursor = 0;
    for (size_t i = 0; i < list->count; i++) {
        list->rows[i].hidden = !passes(list, list->rows[i].item);
        if (i == current && !list->rows[i].hidden)
            list->cursor = list->shown;
        list->shown += !list->rows[i].hidden;
    }
}

static void scroll_to_cursor(struct list *list, size_t page)
{
    list->page = page;
    list->cursor = cursor_place(list);
    if (list->top + page > list->shown)
        list->top = list->shown > page ? list->shown - page : 0;
    if (list->cursor >= list->top + page)
        list->top = list->cursor + 1 - page;
    if (list->cursor < list->top)
        list->top = list->cursor;
}

struct pen list_heading(struct canvas *canvas)
{
    struct pen pen = canvas_line(canvas);
    pen_space(&pen, LIST_MARGIN);
    return pen;
}

static void draw_position(const struct list *list, struct canvas line)
{
    struct pen pen = list_heading(&line);
    size_t number = list->shown > 0 ? cursor_place(list) + 1 : 0;
    pen_at_end(&pen, INK_FAINT, label_format(" %zu of %zu ", number, list->shown).text);
    if (list->filter)
        pen_print(&pen, INK_ACCENT, "Filter: %s", list->filter);
}

void list_draw(struct list *list, struct canvas canvas, const struct list_look *look)
{
    if (canvas.height > 2 && (list->filter || list->shown > (size_t)canvas.height))
        draw_position(list, canvas_cut_bottom(&canvas, 1));
    if (list->shown == 0) {
        canvas_cut_left(&canvas, LIST_MARGIN);
        canvas_wrap(canvas, INK_FAINT, list->count > 0 ? "Nothing matches." : look->when_empty);
        return;
    }
    scroll_to_cursor(list, (size_t)canvas.height);
    for (size_t i = 0, place = 0; i < list->count && canvas.height > 0; i++) {
        if (list->rows[i].hidden || place++ < list->top)
            continue;
        bool current = place - 1 == list->cursor;
        struct pen pen = canvas_line(&canvas);
        hotspots_add((struct hotspot){ pen.y, pen.x, pen.end, .list = list, .row = place - 1 });
        list->left = pen.x;
        pen.highlighted = current && !look->unfocused;
        pen_cell(&pen, LIST_MARGIN - 1, INK_STRONG, pen.highlighted ? ">" : "");
        look->draw_row(&pen, list->rows[i].item, look->context);
        pen_space(&pen, pen_room(&pen));
    }
}

void list_draw_record(struct pen *pen, const void *record, const void *context)
{
    enum { ID_WIDTH = 4 };
    (void)context;
    pen_cell_right(pen, ID_WIDTH, INK_FAINT, rpg_doc_text(record, "id"));
    pen_text(pen, INK_PLAIN, label_of(record, "").text);
    if (rpg_doc_has(record, "from"))
        pen_print(pen, INK_MAGIC, " (from %s)", label_of(record, "from").text);
}

void list_free(struct list *list)
{
    free(list->rows);
    free(list->filter);
}
