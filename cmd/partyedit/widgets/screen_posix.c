#include <curses.h>
#include <wchar.h>

#include "screen.h"

enum { DEFAULT_COLOUR = -1 };

/* Only colours that read on both light and dark, over the terminal's own background. */
static const struct {
    attr_t attributes;
    short colour;
} inks[] = {
    [INK_PLAIN] = { A_NORMAL, DEFAULT_COLOUR }, [INK_STRONG] = { A_BOLD, DEFAULT_COLOUR },
    [INK_FAINT] = { A_DIM, DEFAULT_COLOUR },    [INK_ACCENT] = { A_BOLD, COLOR_CYAN },
    [INK_GOOD] = { A_NORMAL, COLOR_GREEN },     [INK_BAD] = { A_BOLD, COLOR_RED },
    [INK_MAGIC] = { A_NORMAL, COLOR_MAGENTA },
};

static bool coloured;

void screen_choose_inks(bool wants_colour)
{
    coloured = wants_colour && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (size_t ink = 1; coloured && ink < COUNT_OF(inks); ink++)
        init_pair((short)ink, inks[ink].colour, DEFAULT_COLOUR);
}

struct canvas screen_clear(void)
{
    erase();
    leaveok(stdscr, TRUE);
    curs_set(0);
    return (struct canvas){ .height = LINES, .width = COLS };
}

int screen_character_width(int32_t character)
{
    return wcwidth((wchar_t)character);
}

void screen_use_pen(const struct pen *pen, enum ink ink)
{
    if (pen->highlighted)
        attr_set(A_REVERSE | (inks[ink].attributes & A_BOLD), 0, NULL);
    else
        attr_set(inks[ink].attributes, (short)(coloured ? ink : 0), NULL);
    move(pen->y, pen->x);
}

void screen_put(int32_t character)
{
    addnwstr(&(wchar_t){ (wchar_t)character }, 1);
}

void screen_place_cursor(int y, int x)
{
    leaveok(stdscr, FALSE);
    move(y, x);
    curs_set(1);
}

void screen_show(void)
{
    refresh();
}

void screen_forget(void)
{
    clearok(curscr, TRUE);
}
