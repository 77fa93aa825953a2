/* A pane under a list, as tall as its text needs. */
#ifndef PARTYEDIT_DETAIL_H
#define PARTYEDIT_DETAIL_H

#include "canvas.h"

/* One with no text is left out. */
struct paragraph {
    const char *heading; /* Optional: a word in the margin. */
    enum ink ink;
    const char *text;
};

/* Takes the pane off the bottom of a canvas, leaving the list a few lines. */
void detail_draw(struct canvas *canvas, const char *title, const struct paragraph *paragraphs,
                 size_t count);

/* The same for a report's "notes", if it has any. */
void detail_draw_notes(struct canvas *canvas, const rpg_doc *report);

#endif
