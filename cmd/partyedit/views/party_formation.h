/* The formation's three views side by side, and moves that are tried on them without an edit. */
#pragma once

#include "partyedit/app.h"

struct formation {
    const rpg_doc *summary;
    bool can_try;
    bool in_battle;
    char *moves;    /* Those tried so far, or NULL. */
    rpg_doc *moved; /* The summary after them. */
};

enum move { MOVE_SWITCH, MOVE_BATTLE, MOVE_ROTATE, MOVE_SWAP };

/* The moves that were tried are forgotten if the party is no longer the same. */
void formation_load(struct formation *formation, const rpg_doc *summary);

/* The height that shows all of it. */
int formation_height(const struct formation *formation);

/* Scrolls to show the member at an index. */
void formation_draw(const struct formation *formation, struct canvas panel, size_t index);

/* A swap is between the member at an index and the front one. */
void formation_try(struct formation *formation, struct app *app, enum move move, size_t index);

/* Forgets the moves, and frees what it holds. */
void formation_reset(struct formation *formation);
