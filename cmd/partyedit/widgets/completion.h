/* The menu of words that Tab offers at a prompt. */
#ifndef PARTYEDIT_COMPLETION_H
#define PARTYEDIT_COMPLETION_H

#include <rpgkit/doc.h>

#include "canvas.h"

/* Zeroed, it is closed. */
struct completion {
    rpg_doc *offer; /* As rpg_edit_complete gives it. */
    char *typed;    /* The line up to the cursor, when the menu opened. */
    size_t count;
    size_t chosen;
};

/* Takes both the text and the offer, which may be NULL. */
void completion_open(struct completion *menu, char *typed, rpg_doc *offer);
void completion_close(struct completion *menu);

/* What was typed, ending in the chosen word. Free it with free(). */
char *completion_text(const struct completion *menu);

/* Draws over the bottom of a canvas. */
void completion_draw(const struct completion *menu, struct canvas canvas);

#endif
