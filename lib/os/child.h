/* A program of ours, run as a child that has nothing but a channel to this process. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"

struct child;

/* Starts a program that is installed with the library, in the folder rpgkit/ beside it, or on
 * Windows in the same folder. The environment variable, if it is set, gives its path instead. */
rpg_status child_start(const char *name, const char *variable, struct child **out, rpg_error *err);

/* Waits up to so long until the child takes some of the input, which then moves on, or gives some
 * output, which is added. False once the child has closed the channel. */
bool child_exchange(struct child *child, struct slice *input, struct buffer *output,
                    int milliseconds);

enum { CHILD_MOST_AWAITED = 64 };

struct child_wish {
    const struct child *child;
    bool has_input;
};

/* Waits up to so long until child_exchange would not wait for one of these. */
void child_await_any(const struct child_wish *wishes, size_t count, int milliseconds);

/* Kills the child if it still runs, waits for it, and frees it. If it had crashed or been killed,
 * adds how to `fate`: "was killed by signal 9". Accepts NULL for either. */
void child_end(struct child *child, struct buffer *fate);

/* From some moment in the past; it never goes back. */
int64_t os_milliseconds(void);
