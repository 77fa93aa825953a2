/* The cells that a canvas draws on: those of curses, or of a Windows console. */
#pragma once

#include <stdint.h>

#include "canvas.h"

/* Call after terminal_start. */
void screen_choose_inks(bool wants_colour);

/* Blanks the screen, hides the cursor, and returns the screen's size as it is now. */
struct canvas screen_clear(void);

/* In columns. Negative if the character cannot be shown. */
int screen_character_width(int32_t character);

/* Where and how the next characters are put. */
void screen_use_pen(const struct pen *pen, enum ink ink);

/* The character must fit on the line. One of no width joins the one before. */
void screen_put(int32_t character);

void screen_place_cursor(int y, int x);

/* Nothing that was drawn is seen before this. */
void screen_show(void);

/* Makes the next screen_show write every cell. */
void screen_forget(void);
