/* Draws with the console's own calls. Curses' driver for it gives a wide character one cell, and
 * has neither the user's colours nor resizing. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <windows.h>

#include "console_windows.h"
#include "screen.h"

enum {
    CELL_UNITS = 5,
    CURSOR_PERCENT = 25,
    FOREGROUND = 0x0F,
    BACKGROUND = 0xF0,
    BACKGROUND_SHIFT = 4,
    BLACK = 0,
    GREY = FOREGROUND_INTENSITY,
};

/* A character and its marks in UTF-16. The second cell of a wide one has no text. */
struct cell {
    WCHAR text[CELL_UNITS];
    WORD colours;
};

static HANDLE shell_buffer = INVALID_HANDLE_VALUE;
static HANDLE buffer = INVALID_HANDLE_VALUE;
static COORD noticed_size;
static int height;
static int width;
static struct cell *drawn;
static struct cell *shown; /* What the console holds. Zeroed, it is unknown. */
static WCHAR *run;         /* Room for the text of a line. */

static WORD usual_colours;
static WORD ink_colours[INK_MAGIC + 1];
static WORD pen_colours;
static COORD pen_place;
static struct cell *last_put;
static struct cursor {
    int y, x;
    bool visible;
} cursor, shown_cursor;

static void show_cursor(bool visible)
{
    SetConsoleCursorInfo(buffer, &(CONSOLE_CURSOR_INFO){ CURSOR_PERCENT, visible });
}

bool console_open(void)
{
    CONSOLE_SCREEN_BUFFER_INFO info;
    /* Standard output may stand for whichever buffer is shown, and this handle does not. */
    shell_buffer = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                               FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (!GetConsoleScreenBufferInfo(shell_buffer, &info))
        return false;
    usual_colours = info.wAttributes & (FOREGROUND | BACKGROUND);
    buffer =
        CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                  NULL, CONSOLE_TEXTMODE_BUFFER, NULL);
    /* With no wrapping, writing the last cell does not scroll. */
    if (buffer == INVALID_HANDLE_VALUE || !SetConsoleMode(buffer, 0) ||
        !SetConsoleActiveScreenBuffer(buffer))
        return false;
    show_cursor(false);
    console_was_resized();
    return true;
}

void console_close(void)
{
    if (buffer == INVALID_HANDLE_VALUE)
        return;
    SetConsoleActiveScreenBuffer(shell_buffer);
    CloseHandle(shell_buffer);
    CloseHandle(buffer);
    buffer = INVALID_HANDLE_VALUE;
}

/* Also cuts the buffer down to the window, which would otherwise scroll after the cursor. */
static COORD window_size(void)
{
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (!GetConsoleScreenBufferInfo(buffer, &info))
        return (COORD){ 1, 1 };
    SMALL_RECT window = { .Right = (SHORT)(info.srWindow.Right - info.srWindow.Left),
                          .Bottom = (SHORT)(info.srWindow.Bottom - info.srWindow.Top) };
    COORD size = { (SHORT)(window.Right + 1), (SHORT)(window.Bottom + 1) };
    if (size.X != info.dwSize.X || size.Y != info.dwSize.Y) {
        SetConsoleCursorPosition(buffer, (COORD){ 0, 0 });
        SetConsoleWindowInfo(buffer, TRUE, &window);
        SetConsoleScreenBufferSize(buffer, size);
    }
    return size;
}

bool console_was_resized(void)
{
    COORD before = noticed_size;
    noticed_size = window_size();
    return noticed_size.X != before.X || noticed_size.Y != before.Y;
}

/* Over the user's own background, on which each must show. */
void screen_choose_inks(bool wants_colour)
{
    WORD plain = usual_colours & FOREGROUND;
    WORD background = usual_colours >> BACKGROUND_SHIFT;
    WORD bright = plain == BLACK || background & FOREGROUND_INTENSITY ? 0 : FOREGROUND_INTENSITY;
    const WORD foregrounds[] = {
        [INK_PLAIN] = plain,
        [INK_STRONG] = plain | bright,
        [INK_FAINT] = GREY,
        [INK_ACCENT] = bright | (wants_colour ? FOREGROUND_GREEN | FOREGROUND_BLUE : plain),
        [INK_GOOD] = wants_colour ? FOREGROUND_GREEN : plain,
        [INK_BAD] = bright | (wants_colour ? FOREGROUND_RED : plain),
        [INK_MAGIC] = wants_colour ? FOREGROUND_RED | FOREGROUND_BLUE : plain,
    };
    for (size_t ink = 0; ink < COUNT_OF(ink_colours); ink++) {
        WORD foreground = foregrounds[ink] == background ? plain : foregrounds[ink];
        ink_colours[ink] = foreground | (usual_colours & BACKGROUND);
    }
}

static size_t cell_count(void)
{
    return (size_t)height * (size_t)width;
}

static void resize(COORD size)
{
    height = size.Y;
    width = size.X;
    free(drawn);
    free(shown);
    free(run);
    drawn = cli_need(calloc(cell_count(), sizeof *drawn));
    shown = cli_need(calloc(cell_count(), sizeof *shown));
    run = cli_need(calloc((size_t)width, sizeof drawn->text));
}

static struct cell blank(WORD colours)
{
    return (struct cell){ { L' ' }, colours };
}

struct canvas screen_clear(void)
{
    COORD size = window_size();
    if (size.X != width || size.Y != height)
        resize(size);
    for (size_t i = 0; i < cell_count(); i++)
        drawn[i] = blank(usual_colours);
    cursor.visible = false;
    return (struct canvas){ .height = height, .width = width };
}

int screen_character_width(int32_t character)
{
    return utf8proc_charwidth(character);
}

void screen_use_pen(const struct pen *pen, enum ink ink)
{
    WORD reversed = (WORD)(usual_colours >> BACKGROUND_SHIFT | (usual_colours & FOREGROUND)
                                                                   << BACKGROUND_SHIFT);
    pen_colours = pen->highlighted ? reversed : ink_colours[ink];
    pen_place = (COORD){ (SHORT)pen->x, (SHORT)pen->y };
    last_put = NULL;
}

static void add_to_cell(struct cell *cell, int32_t character)
{
    size_t length = wcsnlen(cell->text, CELL_UNITS);
    if (character <= 0xFFFF && length < CELL_UNITS) {
        cell->text[length] = (WCHAR)character;
    } else if (length + 1 < CELL_UNITS) {
        cell->text[length] = (WCHAR)(HIGH_SURROGATE_START + ((character - 0x10000) >> 10));
        cell->text[length + 1] = (WCHAR)(LOW_SURROGATE_START + (character & 0x3FF));
    }
}

static struct cell *line_of(struct cell *cells, int y)
{
    return cells + (size_t)y * (size_t)width;
}

void screen_put(int32_t character)
{
    int x = pen_place.X;
    int end = x + screen_character_width(character);
    if (pen_place.Y >= height || end > width)
        return;
    if (end > x) {
        struct cell *line = line_of(drawn, pen_place.Y);
        /* Half a wide character cannot stay. */
        if (!line[x].text[0])
            line[x - 1] = blank(line[x].colours);
        if (end < width && !line[end].text[0])
            line[end] = blank(line[end].colours);
        for (int i = x; i < end; i++)
            line[i] = (struct cell){ .colours = pen_colours };
        last_put = &line[x];
        pen_place.X = (SHORT)end;
    }
    if (last_put)
        add_to_cell(last_put, character);
}

void screen_place_cursor(int y, int x)
{
    cursor = (struct cursor){ y, x, .visible = true };
}

static void move_to(int y, int x)
{
    SetConsoleCursorPosition(buffer, (COORD){ (SHORT)x, (SHORT)y });
}

/* Each call to the console is slow, so a space joins any run that has its background. */
static bool looks_right_in(const struct cell *cell, WORD colours)
{
    WORD seen = cell->text[0] == L' ' && !cell->text[1] ? BACKGROUND : BACKGROUND | FOREGROUND;
    return (cell->colours & seen) == (colours & seen);
}

/* As a stream of text, so that the console itself lays out wide characters and surrogate pairs. */
static void write_line(int y)
{
    const struct cell *line = line_of(drawn, y);
    move_to(y, 0);
    for (int x = 0; x < width;) {
        WORD colours = line[x].colours;
        DWORD length = 0;
        for (; x < width && looks_right_in(&line[x], colours); x++)
            for (size_t i = 0; i < CELL_UNITS && line[x].text[i]; i++)
                run[length++] = line[x].text[i];
        SetConsoleTextAttribute(buffer, colours);
        WriteConsoleW(buffer, run, length, &length, NULL);
    }
}

static void hide_cursor(void)
{
    if (shown_cursor.visible)
        show_cursor(false);
    shown_cursor.visible = false;
}

void screen_show(void)
{
    size_t line_size = (size_t)width * sizeof *drawn;
    if (!cursor.visible || cursor.y != shown_cursor.y || cursor.x != shown_cursor.x)
        hide_cursor();
    for (int y = 0; y < height; y++) {
        if (memcmp(line_of(drawn, y), line_of(shown, y), line_size) == 0)
            continue;
        hide_cursor();
        write_line(y);
        memcpy(line_of(shown, y), line_of(drawn, y), line_size);
    }
    if (cursor.visible && !shown_cursor.visible) {
        move_to(cursor.y, cursor.x);
        show_cursor(true);
        shown_cursor = cursor;
    }
}

void screen_forget(void)
{
    if (shown)
        memset(shown, 0, cell_count() * sizeof *shown);
}
