/* Makes the library's calls to the C library fail, through the linker's --wrap. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum hardship {
    NO_MEMORY, /* An allocation fails. */
    DISK_FULL, /* A write, a sync or a rename fails. */
    KILLED,    /* The process is killed at a write, a sync or a rename. */
};

/* Strikes at a call of that kind, counted from 0. */
void hardship_start(enum hardship hardship, size_t call);
/* Whether it struck. */
bool hardship_end(void);

/* The gap between failed allocations is their number divided by this. */
extern const size_t hardship_density;
/* The disk fails for one job in so many. */
extern const int hardship_stride;

/* For the wrappers. The first two count a call, and set errno if it is to fail. */
bool hardship_strikes_memory(void);
bool hardship_strikes_disk(void);
bool hardship_has_started(void);

#define WRAP(type, name, parameters, arguments, fails, failure)                                    \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        return (fails) ? (failure) : __real_##name arguments;                                      \
    }
