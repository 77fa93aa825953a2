/* The row of party members above a view that shows one of them. */
#pragma once

#include "partyedit/app.h"

struct member_tabs {
    const rpg_doc *party;
    const rpg_doc *member; /* NULL if the party is empty. */
    size_t position;
};

/* Finds the app's actor. The leader stands in for one who is not in the party. */
rpg_status member_tabs_load(struct member_tabs *tabs, struct app *app, rpg_error *err);

/* Takes the lines that it needs off the top of a canvas. */
void member_tabs_draw(const struct member_tabs *tabs, struct canvas *canvas);

void member_tabs_step(const struct member_tabs *tabs, struct view *view, bool forward);

/* Gives an actor, by id or "all", the top level and stats, the class's skills and full health. */
void member_max_out(struct app *app, const char *actor);
