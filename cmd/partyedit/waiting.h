/* How long a call into the library may wait for the game's scripts. One that gives up has stored
 * values only, and can be made again. */
#pragma once

#include "widgets/canvas.h"

enum patience {
    WAIT_NOT_AT_ALL,
    WAIT_BRIEFLY,
    WAIT_UNTIL_KEY,
    WAIT_UNTIL_DONE, /* Says so on the screen. Keys are kept for later, and Ctrl-C gives up. */
};

struct wait {
    enum patience patience;
    double since;
    bool was_needed; /* Some call has asked the game. */
    bool gave_up;
    bool announced;
    struct canvas status_line;
};

/* Holds for the calls that follow. */
void wait_begin(struct wait *wait, enum patience patience);

/* For rpg_game_on_wait, with a struct wait. */
bool wait_goes_on(void *context);
