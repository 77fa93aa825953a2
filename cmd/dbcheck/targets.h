/* Sorting the operands into games. A data file stands for its part of the game that it is in. */
#pragma once

#include "common/cli.h"

struct target {
    char *path;
    char *resolved;     /* The same for every spelling of the path. */
    bool whole;         /* The game itself was named. */
    const char **files; /* Names in the data folder, each once. */
    size_t file_count;
};

struct targets {
    struct target *items;
    size_t count;
};

/* In the order of their first mention. Exits if a data file does not exist. */
struct targets targets_gather(struct cli_operands operands);
void targets_free(struct targets *targets);
