#include "hardship/inject.h"

#include <cJSON.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "system.h"

static bool started;
static enum hardship kind;
static size_t doomed_call;
static atomic_size_t calls;

void hardship_start(enum hardship hardship, size_t call)
{
    cJSON_Hooks wrapped = { malloc, free };
    cJSON_InitHooks(&wrapped);
    kind = hardship;
    doomed_call = call;
    calls = 0;
    started = true;
}

bool hardship_end(void)
{
    started = false;
    return calls > doomed_call;
}

bool hardship_has_started(void)
{
    return started;
}

bool hardship_strikes_memory(void)
{
    if (!started || kind != NO_MEMORY || calls++ != doomed_call)
        return false;
    errno = ENOMEM;
    return true;
}

bool hardship_strikes_disk(void)
{
    if (!started || kind == NO_MEMORY || calls++ != doomed_call)
        return false;
    if (kind == KILLED)
        process_kill_self();
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
WRAP(void *, malloc, (size_t size), (size), hardship_strikes_memory(), NULL)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), hardship_strikes_memory(), NULL)
WRAP(void *, realloc, (void *old, size_t size), (old, size), hardship_strikes_memory(), NULL)
WRAP(char *, strdup, (const char *text), (text), hardship_strikes_memory(), NULL)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
