/* Taking over the terminal, reading keys, and giving it back however the program ends. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* How the shell that is usual in this terminal quotes an argument. */
extern const struct quoting {
    char mark;
    const char *escaped_mark;
} terminal_quoting;

/* Whether standard input and output are both a terminal. */
bool terminal_is_there(void);

/* Whether a window that would close with the program, as after a drop on its icon, first waits for
 * a key. */
void terminal_hold_at_exit(bool holds);

/* If it cannot, it says why and returns false. */
bool terminal_start(void);

/* Shows what was drawn, and waits for a key of keys.h. */
int terminal_key(void);

/* Shows what was drawn. */
void terminal_show(void);

/* Whether terminal_key would return at once. This and the next two show nothing. */
bool terminal_has_key(void);

/* Whether that long passes without a key or a signal. */
bool terminal_stays_idle(int milliseconds);

/* Whether Ctrl-C was typed, or the program is being ended. Other keys are kept for terminal_key,
 * but Ctrl-C takes with it those that came before. */
bool terminal_interrupted(void);

/* Whether the last key is one that terminal_interrupted kept. */
bool terminal_key_was_early(void);

/* Where the last K_CLICK was. */
void terminal_click(int *y, int *x);

/* The text of the last K_PASTE. */
const int32_t *terminal_paste(void);

/* Restores the terminal. True if a signal or a closing window ended the editor. */
bool terminal_stop(void);

/* After that, ends the program as the system would have. */
void terminal_pass_on_ending(void);
