#include <stdio.h>
#include <unistd.h>

#include "hardship/inject.h"

const size_t hardship_density = 32;
const int hardship_stride = 1;

/* Every write is short, so that a hardship can strike in the middle of a file. */
static size_t shortened(size_t size)
{
    enum { MOST = 4096 };
    return hardship_has_started() && size > MOST ? MOST : size;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
WRAP(char *, strndup, (const char *text, size_t size), (text, size), hardship_strikes_memory(),
     NULL)
WRAP(int, fsync, (int descriptor), (descriptor), hardship_strikes_disk(), -1)
WRAP(int, rename, (const char *from, const char *to), (from, to), hardship_strikes_disk(), -1)
WRAP(ssize_t, write, (int descriptor, const void *bytes, size_t size),
     (descriptor, bytes, shortened(size)), hardship_strikes_disk(), -1)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
