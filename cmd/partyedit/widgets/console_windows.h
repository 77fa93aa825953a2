/* What input_windows.c needs of screen_windows.c. */
#pragma once

#include <stdbool.h>

/* Shows a screen buffer of our own, so that closing it brings back what the shell had. */
bool console_open(void);
void console_close(void);

/* Since the last call. Not every resize makes an input record. */
bool console_was_resized(void);
