/* What input_windows.c needs of screen_windows.c. */
#pragma once

#include <stdbool.h>
#include <windows.h>

/* Shows a screen buffer of our own, so that closing it brings back what the shell had. */
bool console_open(void);
void console_close(void);

/* The part of the buffer that was in sight when the screen was last cleared. */
SMALL_RECT console_window(void);

/* Whether that has changed since the last call. Not every such change makes an input record. */
bool console_window_changed(void);
