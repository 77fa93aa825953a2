/* What terminal.c needs of the system. The file that provides it also starts and stops the
 * terminal. */
#pragma once

#include <stdbool.h>

/* A paste comes as K_PASTE, its characters, and then these. */
#define PASTE_END "\033[201~"

struct input {
    int key;  /* Of keys.h. Every click is a K_CLICK. */
    int y, x; /* Of a click. */
};

/* False if nothing has been typed. */
bool input_read(struct input *out);

/* The same, but waits. False if the program is being ended. */
bool input_wait(struct input *out);

/* Whether that long passes with nothing to read and no signal. */
bool input_stays_idle(int milliseconds);

bool input_has_ended(void);

/* Goes back to the shell for a while, where there is job control. */
void input_suspend(void);
