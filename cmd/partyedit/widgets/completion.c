#include "completion.h"

#include <stdlib.h>

enum { MOST_ROWS = 6, WIDEST_LABEL = 24, CELL_MARGIN = 3 };

void completion_open(struct completion *menu, char *typed, rpg_doc *offer)
{
    *menu = (struct completion){ .offer = offer,
                                 .count = rpg_doc_count(rpg_doc_get(offer, "candidates")) };
    menu->typed = typed;
}

void completion_close(struct completion *menu)
{
    rpg_doc_free(menu->offer);
    free(menu->typed);
    *menu = (struct completion){ 0 };
}

static const rpg_doc *candidate_at(const struct completion *menu, size_t index)
{
    return rpg_doc_at(rpg_doc_get(menu->offer, "candidates"), index);
}

char *completion_text(const struct completion *menu)
{
    const rpg_doc *chosen = candidate_at(menu, menu->chosen);
    bool moves_on = menu->count == 1 && !rpg_doc_flag(chosen, "unfinished");
    return text_format("%.*s%s%s", rpg_doc_int(menu->offer, "start"), menu->typed,
                       rpg_doc_text(chosen, "text"), moves_on ? " " : "");
}

static int label_width(const struct completion *menu)
{
    int widest = 1;
    RPG_DOC_EACH (candidate, rpg_doc_get(menu->offer, "candidates")) {
        int width = canvas_text_width(rpg_doc_text(candidate, "label"));
        if (width >= WIDEST_LABEL)
            return WIDEST_LABEL;
        widest = width > widest ? width : widest;
    }
    return widest;
}

void completion_draw(const struct completion *menu, struct canvas canvas)
{
    if (menu->count == 0 || canvas.height < 2)
        return;
    int width = label_width(menu);
    size_t columns = (size_t)(canvas.width / (width + CELL_MARGIN));
    columns += columns == 0;
    size_t rows = (menu->count + columns - 1) / columns;
    size_t room = (size_t)(canvas.height > MOST_ROWS ? MOST_ROWS : canvas.height - 1);
    rows = rows < room ? rows : room;

    struct canvas area = canvas_cut_bottom(&canvas, (int)rows + 1);
    const rpg_doc *chosen = candidate_at(menu, menu->chosen);
    const char *about = rpg_doc_has(chosen, "note") ? rpg_doc_text(chosen, "note") : "";
    canvas_blank(area);
    canvas_rule(&area, label_format("%zu of %zu%s%s", menu->chosen + 1, menu->count,
                                    *about ? ": " : "", about)
                           .text);
    size_t index = menu->chosen - menu->chosen % (rows * columns);
    const rpg_doc *candidate = candidate_at(menu, index);
    for (size_t row = 0; row < rows; row++) {
        struct pen pen = canvas_line(&area);
        for (size_t column = 0; candidate && column < columns; column++) {
            pen.highlighted = index++ == menu->chosen;
            pen_text(&pen, INK_PLAIN, pen.highlighted ? "> " : "  ");
            pen_cell(&pen, width, INK_PLAIN, rpg_doc_text(candidate, "label"));
            candidate = rpg_doc_next(candidate);
        }
    }
}
