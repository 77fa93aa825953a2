/* The places in the game that use a switch or a variable. */
#pragma once

#include "partyedit/app.h"

/* A zeroed one is closed. */
struct flag_uses {
    enum { USES_CLOSED, USES_WANTED, USES_SHOWN } stage;
    rpg_table table;
    int id;
    rpg_doc *report;
    rpg_error error; /* Why there is no report. */
    struct list list;
};

void flag_uses_open(struct flag_uses *uses, rpg_table table, int id);

/* Reads every map, so it waits until the key has been answered. False if nothing was wanted. */
bool flag_uses_search(struct flag_uses *uses, rpg_game *game);

void flag_uses_draw(struct flag_uses *uses, struct canvas canvas);
void flag_uses_close(struct flag_uses *uses);
