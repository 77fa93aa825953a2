#include "progress.h"

#include <stdlib.h>
#include <time.h>

#include "print.h"

#define QUIET_SECONDS 0.5
#define REDRAW_SECONDS 0.1

static bool is_shown;

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void progress_show(const char *activity)
{
    static double start;
    static double next_draw;
    double now = seconds_now();
    if (start == 0) {
        start = now;
        next_draw = now + QUIET_SECONDS;
        atexit(progress_clear);
    }
    if (now < next_draw)
        return;
    next_draw = now + REDRAW_SECONDS;
    if (!is_capable_terminal(stderr))
        return;
    console_erase_line();
    fprintf(stderr, "%s... %.1f s", activity, now - start);
    is_shown = true;
}

void progress_clear(void)
{
    if (is_shown)
        console_erase_line();
    is_shown = false;
}
