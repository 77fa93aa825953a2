/* The limits on a game's scripts. rpgkit(7) states them. */
#pragma once

#include <quickjs/quickjs.h>

/* Gives up everything but standard input and output, and makes an interpreter with limits on its
 * memory, stack and time. If any of that fails, the helper stops. */
JSContext *confine(void);

enum { TICKS_PER_SECOND = 10 };

/* Counts a tick of processor time. Safe in a signal handler, or on another thread. */
void confine_tick(void);

/* Starts the allowance of processor time afresh. */
void confine_renew_time(void);

_Noreturn void confine_out_of_memory(void);
