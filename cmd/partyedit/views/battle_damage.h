/* The Battle view's table of how hard each side hits the other. */
#pragma once

#include "partyedit/app.h"

enum { DAMAGE_NAMES = 3, DAMAGE_FIGURES = 4 };

/* Zeroed, it is still to be fetched. */
struct damage_table {
    struct list list;
    rpg_doc *report;
    rpg_error error; /* Why there is no report, once that is known. */
    int name_widths[DAMAGE_NAMES];
    int figure_widths[DAMAGE_FIGURES];
};

bool damage_is_pending(const struct damage_table *table);

/* Waits for the game's scripts until a key comes, which leaves the table pending. */
void damage_fetch(struct damage_table *table, struct app *app, const char *troop);

/* Makes it pending again, and keeps the cursor and the filter. */
void damage_clear(struct damage_table *table);

void damage_draw(struct damage_table *table, struct canvas canvas, bool focused);
