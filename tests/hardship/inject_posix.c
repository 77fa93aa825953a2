#include <stdio.h>
#include <unistd.h>

#include "hardship/inject.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
WRAP(char *, strndup, (const char *text, size_t size), (text, size), hardship_strikes_memory(),
     NULL)
WRAP(int, fsync, (int descriptor), (descriptor), hardship_strikes_disk(), -1)
WRAP(int, rename, (const char *from, const char *to), (from, to), hardship_strikes_disk(), -1)
WRAP(ssize_t, write, (int descriptor, const void *bytes, size_t size),
     (descriptor, bytes, hardship_write_size(size)), hardship_strikes_disk(), -1)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
