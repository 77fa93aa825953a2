#include "hardship/inject.h"

#include <cJSON.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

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

static bool memory_fails(void)
{
    if (!started || kind != NO_MEMORY || calls++ != doomed_call)
        return false;
    errno = ENOMEM;
    return true;
}

static bool disk_fails(void)
{
    if (!started || kind == NO_MEMORY || calls++ != doomed_call)
        return false;
    if (kind == KILLED)
        raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
#define WRAP(type, name, parameters, arguments, fails, failure)                                    \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        return (fails) ? (failure) : __real_##name arguments;                                      \
    }

WRAP(void *, malloc, (size_t size), (size), memory_fails(), NULL)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), memory_fails(), NULL)
WRAP(void *, realloc, (void *old, size_t size), (old, size), memory_fails(), NULL)
WRAP(char *, strdup, (const char *text), (text), memory_fails(), NULL)
WRAP(char *, strndup, (const char *text, size_t size), (text, size), memory_fails(), NULL)
WRAP(int, fsync, (int descriptor), (descriptor), disk_fails(), -1)
WRAP(int, rename, (const char *from, const char *to), (from, to), disk_fails(), -1)

ssize_t __real_write(int descriptor, const void *bytes, size_t size);

/* Every write is short, so that a hardship can strike in the middle of a file. */
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size)
{
    enum { MOST = 4096 };
    if (disk_fails())
        return -1;
    return __real_write(descriptor, bytes, started && size > MOST ? MOST : size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
