/* The Battle view's auto-battles, which are fought while the editor waits for a key. */
#pragma once

#include <rpgkit/battle.h>

#include "partyedit/app.h"

/* Zeroed, none have been asked for. Otherwise it has one of the three. */
struct battle_runs {
    rpg_battles *under_way;
    rpg_doc *report;
    rpg_error error;
};

void runs_start(struct battle_runs *runs, struct app *app, const char *troop);

/* Moves those that are under way on for a moment. */
void runs_advance(struct battle_runs *runs);

/* Cancels them, or forgets what came of them. */
void runs_clear(struct battle_runs *runs);
bool runs_are_shown(const struct battle_runs *runs);

/* Takes a pane off the bottom of a canvas, if there is anything to show. */
void runs_draw(const struct battle_runs *runs, struct canvas *canvas);
