/* A line of progress on standard error, once a check on a terminal has taken a while. */
#ifndef CMD_DBCHECK_PROGRESS_H
#define CMD_DBCHECK_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

struct progress {
    bool wanted;
    bool shown;
    double next; /* When to draw, in seconds. */
};

struct progress progress_start(void);

/* For rpg_check_options. The context is a struct progress. */
void progress_update(void *context, size_t done, size_t total);

/* Erases the line. */
void progress_end(const struct progress *progress);

#endif
