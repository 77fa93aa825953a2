/* The Map view's state, which map.c changes and map_draw.c shows. */
#ifndef PARTYEDIT_MAP_H
#define PARTYEDIT_MAP_H

#include "partyedit/app.h"

struct tile {
    int x, y;
};

struct map {
    struct list list;
    int id; /* 0 follows the player. */
    rpg_doc *report;
    rpg_error error; /* Why there is no report. */
    struct tile cursor;
    bool placed;        /* The cursor has been put somewhere on this map. */
    struct tile corner; /* The tile at the top left of the window. */
    struct canvas window;
    int tile_width; /* In columns. */
    bool choosing;
    rpg_doc *maps;
};

/* Where an event stands now. */
struct tile event_tile(const rpg_doc *event);

/* The event under the cursor, or NULL; and the way out that it offers, or NULL. */
const rpg_doc *map_event_here(const struct map *map);
const rpg_doc *map_exit_here(const struct map *map);

void map_draw(struct view *view, struct canvas canvas);

#endif
