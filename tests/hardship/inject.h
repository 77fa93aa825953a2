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
