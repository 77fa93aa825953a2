/* Waiting for the game's scripts, without making the user wait to move about. */
#include "app.h"
#include "common/progress.h"
#include "widgets/terminal.h"

/* Under half of a frame at 60 Hz, which leaves the rest for drawing. */
#define BRIEF_SECONDS 0.006

/* The library is in mid-call, so this draws one line and asks it nothing. */
static void announce(struct wait *wait)
{
    struct canvas line = wait->status_line;
    canvas_blank(line);
    canvas_cut_left(&line, 1);
    canvas_wrap(line, INK_ACCENT, "Waiting for the game's scripts... Ctrl-C cancels.");
    terminal_show();
    wait->announced = true;
}

static bool has_patience(struct wait *wait)
{
    bool is_long = seconds_now() - wait->since >= BRIEF_SECONDS;
    switch (wait->patience) {
    case WAIT_NOT_AT_ALL:
        return false;
    case WAIT_BRIEFLY:
        return !is_long;
    case WAIT_UNTIL_KEY:
        return !terminal_has_key();
    default:
        if (is_long && !wait->announced)
            announce(wait);
        return !terminal_interrupted();
    }
}

bool wait_goes_on(void *context)
{
    struct wait *wait = context;
    wait->was_needed = true;
    wait->gave_up = wait->gave_up || !has_patience(wait);
    return !wait->gave_up;
}

void wait_begin(struct wait *wait, enum patience patience)
{
    *wait = (struct wait){ .patience = patience,
                           .since = seconds_now(),
                           .status_line = wait->status_line };
}
