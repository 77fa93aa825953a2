/* The helper's only way out: frames on standard input and output. If the parent has gone, these
 * end the process. */
#pragma once

#include <stddef.h>

#include "frames.h"

struct frame {
    enum frame_kind kind;
    char *data; /* A NUL follows it. The caller frees it. */
    size_t size;
};

struct frame channel_receive(void);
void channel_send(enum frame_kind kind, const char *data, size_t size);

/* Tells the parent the cause, and exits. Safe in a signal handler, or on another thread. */
_Noreturn void channel_stop(const char *cause);
