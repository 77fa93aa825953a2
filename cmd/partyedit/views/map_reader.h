/* An event's commands, a page at a time. */
#pragma once

#include "partyedit/app.h"

/* A zeroed one is closed. */
struct map_reader {
    rpg_doc *event;    /* NULL while it is closed. */
    size_t page;       /* From 0. */
    struct list lines; /* That page's commands. */
};

/* Opens an event of a map's report at its active page, or says why it cannot. */
void map_reader_open(struct map_reader *reader, struct app *app, int map, const rpg_doc *event);
/* The pages wrap around. */
void map_reader_turn(struct map_reader *reader, bool forward);
void map_reader_draw(struct map_reader *reader, struct canvas canvas);
void map_reader_close(struct map_reader *reader);
