/* The places in the game that use a switch or a variable. */
#pragma once

#include "partyedit/app.h"

/* A zeroed one is closed. */
struct flag_uses {
    enum { USES_CLOSED, USES_WANTED, USES_SHOWN } stage;
    struct uses_search *search; /* While they are wanted. */
    rpg_doc *report;
    rpg_error error; /* Why there is no report. */
    struct list list;
};

/* Starts a search on another thread, since it reads every map. */
void flag_uses_open(struct flag_uses *uses, const char *game_path, rpg_table table, int id);

/* Takes the search's result, or waits a moment for it. False if there is no search. */
bool flag_uses_poll(struct flag_uses *uses);

void flag_uses_draw(struct flag_uses *uses, struct canvas canvas);
void flag_uses_close(struct flag_uses *uses);
