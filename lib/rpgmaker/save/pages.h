/* Which page of a map's event the engine would choose. */
#pragma once

#include "rpgmaker/db/pages.h"
#include "rpgmaker/save/model.h"

struct page_state {
    rpg_game *game;
    struct model *model; /* NULL for a new game. */
    int map_id;
};

/* A variable as JavaScript would compare it with a number: NaN if it stands for none. */
double page_variable(const struct page_state *state, int id);

bool page_condition_holds(const struct page_state *state, const struct page_condition *condition);

/* The last page whose conditions all hold, from 1; or 0. */
int page_active(const struct page_state *state, struct json event, int id);
