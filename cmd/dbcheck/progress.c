#include "progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static const double patience = 0.5;
static const double interval = 0.1;

static double now(void)
{
    struct timespec time = { 0 };
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

struct progress progress_start(void)
{
    const char *terminal = getenv("TERM");
    bool capable = isatty(STDERR_FILENO) && terminal && strcmp(terminal, "dumb") != 0;
    return (struct progress){ .wanted = capable, .next = now() + patience };
}

void progress_update(void *context, size_t done, size_t total)
{
    struct progress *progress = context;
    if (!progress->wanted || now() < progress->next)
        return;
    fprintf(stderr, ERASE_LINE "Checked %zu of %zu maps", done, total);
    progress->shown = true;
    progress->next = now() + interval;
}

void progress_end(const struct progress *progress)
{
    if (progress->shown)
        fputs(ERASE_LINE, stderr);
}
