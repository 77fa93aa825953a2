/* A line on the terminal that says what a slow command is doing. */
#pragma once

/* Seconds on a clock that never goes back. */
double seconds_now(void);

/* Call this often while waiting. From half a second after the first call it keeps a line on
 * standard error, if that is a terminal. */
void progress_show(const char *activity);

/* Erases the line. The printing functions call this, and so does exit. */
void progress_clear(void);
