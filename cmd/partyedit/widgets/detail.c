#include "list.h"

#include <stdlib.h>

enum { HEADING_WIDTH = 8, LEAST_LIST_HEIGHT = 4 };

static int height_of(const struct paragraph *paragraph, int width)
{
    int margin = LIST_MARGIN + (paragraph->heading ? HEADING_WIDTH : 0);
    return canvas_text_height(paragraph->text, width - margin);
}

void detail_draw(struct canvas *canvas, const char *title, const struct paragraph *paragraphs,
                 size_t count)
{
    int width = canvas->width;
    int most = canvas->height - LEAST_LIST_HEIGHT;
    int height = 1;
    if (most <= 1)
        return;
    for (size_t i = 0; i < count; i++)
        height += height_of(&paragraphs[i], width);
    struct canvas pane = canvas_cut_bottom(canvas, height < most ? height : most);
    canvas_rule(&pane, title);
    canvas_cut_left(&pane, LIST_MARGIN);
    for (const struct paragraph *paragraph = paragraphs; paragraph < paragraphs + count;
         paragraph++) {
        struct canvas lines = canvas_cut_top(&pane, height_of(paragraph, width));
        if (paragraph->heading)
            canvas_wrap(canvas_cut_left(&lines, HEADING_WIDTH), INK_FAINT, paragraph->heading);
        canvas_wrap(lines, paragraph->ink, paragraph->text);
    }
}

void detail_draw_notes(struct canvas *canvas, const rpg_doc *report)
{
    const rpg_doc *notes = rpg_doc_get(report, "notes");
    if (!rpg_doc_first(notes))
        return;
    struct paragraph *paragraphs = cli_need(calloc(rpg_doc_count(notes), sizeof *paragraphs));
    size_t count = 0;
    RPG_DOC_EACH (note, notes)
        paragraphs[count++] = (struct paragraph){ "Note", INK_ACCENT, rpg_doc_text(note, "") };
    /* What is drawn above them matters more. */
    struct canvas half = canvas_cut_bottom(canvas, canvas->height / 3 + LEAST_LIST_HEIGHT);
    detail_draw(&half, "", paragraphs, count);
    canvas->height += half.height;
    free(paragraphs);
}
