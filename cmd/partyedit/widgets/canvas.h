/* Drawing. Any text is safe to pass: it is made printable, measured and clipped here. */
#pragma once

#include <stdint.h>

#include "common/print.h"

/* What a text means. Colour is never the only sign of anything. */
enum ink { INK_PLAIN, INK_STRONG, INK_FAINT, INK_ACCENT, INK_GOOD, INK_BAD, INK_MAGIC };

/* A rectangle of the screen, which may be empty. */
struct canvas {
    int top, left, height, width;
};

/* Writes along one line from x, and stops short of end. */
struct pen {
    int y, x, end;
    bool highlighted;
};

void canvas_start(void);

/* The whole screen, blank and with no cursor. */
struct canvas canvas_begin(void);

/* Each of these takes a strip off a canvas, as much as there is, and returns the strip. */
struct canvas canvas_cut_top(struct canvas *canvas, int height);
struct canvas canvas_cut_bottom(struct canvas *canvas, int height);
struct canvas canvas_cut_left(struct canvas *canvas, int width);

/* Takes the top line off a canvas, to write on. */
struct pen canvas_line(struct canvas *canvas);

/* Takes the top line off a canvas, for a rule with a title. */
void canvas_rule(struct canvas *canvas, const char *title);

/* Blanks a box of about that inner size in the middle of a canvas, and returns its inside. */
struct canvas canvas_box(struct canvas canvas, int height, int width, const char *title);

void canvas_blank(struct canvas canvas);

/* Writes a text, breaking lines at spaces. Returns how many lines all of it needs. */
int canvas_wrap(struct canvas canvas, enum ink ink, const char *text);
/* The same, and takes those lines off the top of the canvas. */
void canvas_say(struct canvas *canvas, enum ink ink, const char *text);

/* How many columns a text takes, and how many lines at some width. */
int canvas_text_width(const char *text);
int canvas_text_height(const char *text, int width);
int canvas_character_width(int32_t character);

/* Widens a column to hold a text, up to a limit. */
void canvas_widen(int *width, const char *text, int most);

int pen_room(const struct pen *pen);
void pen_text(struct pen *pen, enum ink ink, const char *text);
PRINTF_LIKE(3) void pen_print(struct pen *pen, enum ink ink, const char *format, ...);
void pen_space(struct pen *pen, int width);

/* As pen_text and canvas_wrap, without the game's styling escapes such as \C[2]. */
void pen_game_text(struct pen *pen, enum ink ink, const char *text);
void canvas_wrap_game_text(struct canvas canvas, enum ink ink, const char *text);

/* A column of a table, cut or padded to a width, and one space after it. */
void pen_cell(struct pen *pen, int width, enum ink ink, const char *text);
void pen_cell_right(struct pen *pen, int width, enum ink ink, const char *text);

/* Writes at the end of the line, and leaves the pen the room before it. */
void pen_at_end(struct pen *pen, enum ink ink, const char *text);

/* A gauge, and one space after it. */
void pen_bar(struct pen *pen, int width, enum ink ink, double value, double most);

/* A row of tabs, scrolled so that the current one shows. A click on one presses [ or ] until it is
 * the current one. */
void pen_tabs(struct pen *pen, const struct label *tabs, size_t count, size_t current);

/* Shows the terminal's cursor where the pen is. */
void pen_show_cursor(const struct pen *pen);

/* From UTF-8 to printable code points, and back, whatever the locale. Free each with free(). */
int32_t *text_widen(const char *text);
char *text_narrow(const int32_t *text, size_t length);
size_t text_length(const int32_t *text);

/* What a click does where. Drawing registers these, and each new screen starts with none. */

struct list;

/* Part of a line, from left up to but not including right. It stands for a key, or a list's row. */
struct hotspot {
    int y, left, right;
    int key;
    size_t presses;
    struct list *list;
    size_t row; /* Among those that are shown. */
};

void hotspots_clear(void);
void hotspots_add(struct hotspot hotspot);

/* The one that was drawn last at a position, or NULL. */
const struct hotspot *hotspot_at(int y, int x);
