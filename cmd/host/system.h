/* What the helper needs from the operating system. */
#pragma once

#include <stddef.h>

/* Gives up everything but standard input and output, sets the time zone to UTC, and has
 * confine_tick called from now on. Returns the bytes of stack that scripts may use. If any of that
 * fails, the helper stops. */
size_t system_enter_sandbox(void);

/* Whole pages, or NULL. */
char *system_map(size_t size);
void system_unmap(char *pages, size_t size);
