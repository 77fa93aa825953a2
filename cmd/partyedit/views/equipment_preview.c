#include "equipment_preview.h"

#include "partyedit/widgets/list.h"

static double change_of(const rpg_doc *stat)
{
    return rpg_doc_number(stat, "new") - rpg_doc_number(stat, "old");
}

static enum ink ink_of(double change)
{
    return change > 0 ? INK_GOOD : INK_BAD;
}

void preview_draw_line(struct pen *pen, const rpg_doc *preview)
{
    if (rpg_doc_has(preview, "refusal")) {
        pen_game_text(pen, INK_FAINT, rpg_doc_text(preview, "refusal"));
        return;
    }
    int start = pen->x;
    RPG_DOC_EACH (stat, rpg_doc_get(preview, "stats")) {
        double change = change_of(stat);
        if (change == 0)
            continue;
        struct label text = label_format("%s%+.0f ", rpg_doc_text(stat, "key"), change);
        /* A number that is cut short would mislead. */
        if (canvas_text_width(text.text) > pen_room(pen)) {
            pen_text(pen, INK_FAINT, "..");
            return;
        }
        pen_text(pen, ink_of(change), text.text);
    }
    if (pen->x == start && rpg_doc_has(preview, "stats/0/old"))
        pen_text(pen, INK_FAINT, "same stats");
}

static void draw_stat(struct pen pen, const rpg_doc *stat, bool compares)
{
    enum { NAME_WIDTH = 9, VALUE_WIDTH = 5 };
    double change = compares ? change_of(stat) : 0;
    const char *value = rpg_doc_text(stat, compares ? "new" : "old");
    int width = canvas_text_width(value);
    pen_cell(&pen, NAME_WIDTH, INK_FAINT, rpg_doc_text(stat, "name"));
    pen_cell_right(&pen, width > VALUE_WIDTH ? width : VALUE_WIDTH,
                   change == 0 ? INK_STRONG : ink_of(change), value);
    if (change != 0)
        pen_print(&pen, ink_of(change), "(%+.0f)", change);
}

/* The stats go down each column, three to a column. */
static void draw_stats(struct canvas canvas, const rpg_doc *stats, bool compares)
{
    enum { COLUMNS = 3, WIDEST = 30 };
    int width = canvas.width / COLUMNS < WIDEST ? canvas.width / COLUMNS : WIDEST;
    struct canvas column = { 0 };
    size_t place = 0;
    RPG_DOC_EACH (stat, stats) {
        /* HP and MP have the first column to themselves. */
        if (place++ == 2 || column.height == 0)
            column = canvas_cut_left(&canvas, width);
        draw_stat(canvas_line(&column), stat, compares);
    }
}

static void draw_remarks(struct canvas canvas, const rpg_doc *preview, const rpg_doc *candidate)
{
    bool refused = rpg_doc_has(preview, "refusal");
    if (rpg_doc_has(preview, "displaced/0")) {
        struct pen pen = canvas_line(&canvas);
        const char *before = "Pushes off ";
        RPG_DOC_EACH (lost, rpg_doc_get(preview, "displaced")) {
            pen_print(&pen, INK_BAD, "%s%s", before, label_of(lost, "").text);
            before = ", ";
        }
        pen_text(&pen, INK_BAD, ", into the bag.");
    }
    canvas_wrap_game_text(canvas, refused ? INK_BAD : INK_PLAIN,
                          refused ? rpg_doc_text(preview, "refusal")
                                  : rpg_doc_text(candidate, "description"));
}

void preview_draw(struct canvas canvas, const rpg_doc *preview, const rpg_doc *member,
                  const rpg_doc *candidate)
{
    enum { STATS_HEIGHT = 3 };
    struct label title = label_of(member, "");
    if (candidate && !rpg_doc_has(preview, "refusal"))
        text_append(title.text, sizeof title.text, " with %s", label_of(candidate, "").text);
    canvas_rule(&canvas, title.text);
    canvas_cut_left(&canvas, LIST_MARGIN);
    draw_stats(canvas_cut_top(&canvas, STATS_HEIGHT), rpg_doc_get(preview, "stats"),
               candidate != NULL);
    if (candidate)
        draw_remarks(canvas, preview, candidate);
}
