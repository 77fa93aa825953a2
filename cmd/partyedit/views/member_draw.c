/* The Member view's panes. */
#include <string.h>

#include "member.h"

enum { VALUE_WIDTH = 9, LONGEST_BAR = 20, WIDEST_ROWS = 48, DESCRIPTION_HEIGHT = 3 };

static void draw_amount(struct pen *pen, const rpg_doc *row)
{
    struct label value =
        label_format("%s", rpg_doc_has(row, "value") ? rpg_doc_text(row, "value") : "?");
    if (rpg_doc_has(row, "most"))
        text_append(value.text, sizeof value.text, "/%s", rpg_doc_text(row, "most"));
    int width = canvas_text_width(value.text);
    pen_cell(pen, width > VALUE_WIDTH ? width : VALUE_WIDTH, INK_STRONG, value.text);

    double bonus = rpg_doc_number(row, "bonus");
    int bar = pen_room(pen) - 1 < LONGEST_BAR ? pen_room(pen) - 1 : LONGEST_BAR;
    if (rpg_doc_has(row, "most"))
        pen_bar(pen, bar, INK_GOOD, rpg_doc_number(row, "value"), rpg_doc_number(row, "most"));
    else if (rpg_doc_has(row, "to_next"))
        pen_print(pen, INK_FAINT, "%s to next", rpg_doc_text(row, "to_next"));
    else if (rpg_doc_has(row, "bonus") && bonus == 0)
        pen_text(pen, INK_FAINT, "bonus 0");
    else if (rpg_doc_has(row, "bonus"))
        pen_print(pen, bonus > 0 ? INK_GOOD : INK_BAD, "bonus %+.15g", bonus);
}

static void draw_row(struct pen *pen, const void *row, const void *name_width)
{
    pen_cell(pen, *(const int *)name_width + 1, INK_PLAIN, rpg_doc_text(row, "name"));
    if (strcmp(rpg_doc_text(row, "takes"), "amount") == 0) {
        draw_amount(pen, row);
        return;
    }
    pen_game_text(pen, INK_STRONG, rpg_doc_text(row, "value"));
}

static void draw_rows(struct member *member, struct canvas canvas)
{
    int name_width = 0;
    RPG_DOC_EACH (row, rpg_doc_get(member->report, "rows")) {
        int width = canvas_text_width(rpg_doc_text(row, "name"));
        name_width = width > name_width ? width : name_width;
    }
    struct list_look look = { .draw_row = draw_row,
                              .context = &name_width,
                              .when_empty = member->tabs.member ? "The game has no such actor."
                                                                : "The party is empty.",
                              .unfocused = member->picker || member->pane != PANE_ROWS };
    canvas_rule(&canvas, "Stats");
    list_draw(&member->panes[PANE_ROWS], canvas, &look);
}

static void draw_records(struct list *list, struct canvas canvas, const char *title,
                         const char *when_empty, bool focused)
{
    canvas_rule(&canvas, title);
    if (focused && canvas.height >= 3 * DESCRIPTION_HEIGHT) {
        struct canvas below = canvas_cut_bottom(&canvas, DESCRIPTION_HEIGHT);
        canvas_cut_left(&below, LIST_MARGIN);
        canvas_wrap_game_text(below, INK_FAINT, rpg_doc_text(list_current(list), "description"));
    }
    struct list_look look = { .draw_row = list_draw_record,
                              .when_empty = when_empty,
                              .unfocused = !focused };
    list_draw(list, canvas, &look);
}

/* The states go beside the skills if there is room, and else below them. */
static struct canvas cut_states(struct canvas *canvas, size_t count)
{
    enum { TWO_PANES = 76 };
    if (canvas->width >= TWO_PANES) {
        struct canvas states = *canvas;
        *canvas = canvas_cut_left(&states, states.width * 3 / 5);
        canvas_cut_left(&states, 1);
        return states;
    }
    int most = canvas->height / 3;
    int wanted = count > 0 ? (int)count + 1 : 2;
    return canvas_cut_bottom(canvas, wanted < most ? wanted : most);
}

void member_draw(struct view *view, struct canvas canvas)
{
    struct member *member = view->state;
    member_tabs_draw(&member->tabs, &canvas);
    if (!rpg_doc_has(member->report, "skills")) {
        draw_rows(member, canvas);
        return;
    }
    int width = canvas.width / 2 < WIDEST_ROWS ? canvas.width / 2 : WIDEST_ROWS;
    draw_rows(member, canvas_cut_left(&canvas, width));
    canvas_cut_left(&canvas, 1);
    if (member->picker) {
        const char *when_empty = view->app->game
                                     ? "There are no others."
                                     : "This needs the game's database. Give it with --data.";
        draw_records(&member->choices, canvas, member->picker->title, when_empty, true);
        return;
    }
    struct canvas states = cut_states(&canvas, member->panes[PANE_STATES].count);
    draw_records(&member->panes[PANE_SKILLS], canvas, "Skills", "None. Press a to learn one.",
                 member->pane == PANE_SKILLS);
    draw_records(&member->panes[PANE_STATES], states, "States", "None. Press A to add one.",
                 member->pane == PANE_STATES);
}
