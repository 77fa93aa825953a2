/* Taking over the terminal, reading keys, and giving it back however the program ends. */
#pragma once

#include <stdbool.h>
#include <wchar.h>

/* False if the terminal's type is unknown or cannot place a cursor. */
bool terminal_start(void);

/* Shows what was drawn, and waits for a key of keys.h. */
int terminal_key(void);

/* Shows what was drawn. */
void terminal_show(void);

/* Whether terminal_key would return at once. This and the next show nothing, and never wait. */
bool terminal_has_key(void);

/* Whether Ctrl-C was typed, or the program is being ended. Other keys are kept for terminal_key,
 * but Ctrl-C takes with it those that came before. */
bool terminal_interrupted(void);

/* Whether the last key is one that terminal_interrupted kept. */
bool terminal_key_was_early(void);

/* Where the last K_CLICK was. */
void terminal_click(int *y, int *x);

/* The text of the last K_PASTE. */
const wchar_t *terminal_paste(void);

/* Restores the terminal. Returns the signal that ended the editor, or 0. */
int terminal_stop(void);
