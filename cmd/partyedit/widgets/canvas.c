#include "canvas.h"

#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "screen.h"

enum {
    ELLIPSIS = 0x2026,
    BAR_FULL = 0x2501,
    BAR_EMPTY = 0xB7,
    RULE = 0x2500,
    SIDE = 0x2502,
    TOP_LEFT = 0x250C,
    TOP_RIGHT = 0x2510,
    BOTTOM_LEFT = 0x2514,
    BOTTOM_RIGHT = 0x2518,
    ZERO_WIDTH_JOINER = 0x200D,
    EMOJI_SELECTOR = 0xFE0F,
};

void canvas_start(void)
{
    const char *refusal = getenv("NO_COLOR");
    screen_choose_inks(!(refusal && *refusal));
}

struct canvas canvas_begin(void)
{
    hotspots_clear();
    return screen_clear();
}

static int within(int value, int most)
{
    if (value > most)
        value = most;
    return value < 0 ? 0 : value;
}

struct canvas canvas_cut_top(struct canvas *canvas, int height)
{
    struct canvas strip = *canvas;
    strip.height = within(height, canvas->height);
    canvas->top += strip.height;
    canvas->height -= strip.height;
    return strip;
}

struct canvas canvas_cut_bottom(struct canvas *canvas, int height)
{
    struct canvas strip = *canvas;
    *canvas = canvas_cut_top(&strip, strip.height - height);
    return strip;
}

struct canvas canvas_cut_left(struct canvas *canvas, int width)
{
    struct canvas strip = *canvas;
    strip.width = within(width, canvas->width);
    canvas->left += strip.width;
    canvas->width -= strip.width;
    return strip;
}

struct pen canvas_line(struct canvas *canvas)
{
    struct canvas line = canvas_cut_top(canvas, 1);
    return (
        struct pen){ .y = line.top, .x = line.left, .end = line.left + line.width * line.height };
}

int pen_room(const struct pen *pen)
{
    return pen->end - pen->x;
}

/* A character, or its stand-in if the locale cannot show it. */
static int32_t glyph(int32_t wanted, int32_t stand_in)
{
    return screen_character_width(wanted) < 0 ? stand_in : wanted;
}

int canvas_character_width(int32_t character)
{
    return screen_character_width(glyph(character, '?'));
}

static int width_of(const int32_t *text, size_t length)
{
    int width = 0;
    for (size_t i = 0; i < length; i++)
        width += canvas_character_width(text[i]);
    return width;
}

int canvas_text_width(const char *text)
{
    int32_t *wide = text_widen(text);
    int width = width_of(wide, text_length(wide));
    free(wide);
    return width;
}

void canvas_widen(int *width, const char *text, int most)
{
    int needed = canvas_text_width(text);
    if (needed > *width)
        *width = needed < most ? needed : most;
}

/* How many characters fit in a width. */
static size_t fitting(const int32_t *text, int width)
{
    size_t length = 0;
    while (text[length] && (width -= canvas_character_width(text[length])) >= 0)
        length++;
    return length;
}

static void put(struct pen *pen, enum ink ink, const int32_t *text, size_t length)
{
    if (pen_room(pen) <= 0)
        return;
    screen_use_pen(pen, ink);
    int start = pen->x;
    for (size_t i = 0; i < length; i++) {
        int32_t character = glyph(text[i], '?');
        int width = screen_character_width(character);
        if (width > pen_room(pen))
            break;
        /* Terminals disagree on the width of what these two make. */
        bool reshapes = character == ZERO_WIDTH_JOINER || character == EMOJI_SELECTOR;
        if (!reshapes && (width > 0 || pen->x > start))
            screen_put(character);
        pen->x += width;
    }
}

static void repeat(struct pen *pen, enum ink ink, int32_t character, int count)
{
    for (count = within(count, pen_room(pen)); count > 0; count--)
        put(pen, ink, &character, 1);
}

static void put_cut(struct pen *pen, enum ink ink, const int32_t *text)
{
    size_t length = fitting(text, pen_room(pen));
    if (text[length] == '\0') {
        put(pen, ink, text, length);
        return;
    }
    put(pen, ink, text, fitting(text, pen_room(pen) - 1));
    repeat(pen, ink, glyph(ELLIPSIS, '~'), 1);
    pen_space(pen, pen_room(pen));
}

void pen_text(struct pen *pen, enum ink ink, const char *text)
{
    int32_t *wide = text_widen(text);
    put_cut(pen, ink, wide);
    free(wide);
}

void pen_print(struct pen *pen, enum ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    pen_text(pen, ink, text);
    free(text);
}

void pen_space(struct pen *pen, int width)
{
    repeat(pen, INK_PLAIN, ' ', width);
}

void pen_cell(struct pen *pen, int width, enum ink ink, const char *text)
{
    struct pen cell = *pen;
    cell.end = pen->x + within(width, pen_room(pen));
    pen_text(&cell, ink, text);
    pen->x = cell.x;
    pen_space(pen, pen_room(&cell) + 1);
}

void pen_cell_right(struct pen *pen, int width, enum ink ink, const char *text)
{
    int used = within(canvas_text_width(text), width);
    pen_space(pen, width - used);
    pen_cell(pen, used, ink, text);
}

void pen_at_end(struct pen *pen, enum ink ink, const char *text)
{
    struct pen end = *pen;
    pen->end -= within(canvas_text_width(text), pen_room(pen));
    end.x = pen->end;
    pen_text(&end, ink, text);
}

void pen_bar(struct pen *pen, int width, enum ink ink, double value, double most)
{
    int full = 0;
    if (value > 0) /* The last point of health still shows. */
        full = value >= most ? width : 1 + (int)(value / most * (width - 1));
    repeat(pen, ink, glyph(BAR_FULL, '='), full);
    repeat(pen, INK_FAINT, glyph(BAR_EMPTY, '.'), width - full);
    pen_space(pen, 1);
}

static int tabs_width(const struct label *tabs, size_t first, size_t end, int padding)
{
    int width = 0;
    for (size_t i = first; i < end; i++)
        width += canvas_text_width(tabs[i].text) + padding;
    return width;
}

static void add_tab_hotspot(struct hotspot hotspot, size_t tab, size_t current)
{
    hotspot.key = tab < current ? '[' : ']';
    hotspot.presses = tab < current ? current - tab : tab - current;
    hotspots_add(hotspot);
}

void pen_tabs(struct pen *pen, const struct label *tabs, size_t count, size_t current)
{
    /* Short of room, neighbours share the space between them. */
    bool roomy = tabs_width(tabs, 0, count, 2) <= pen_room(pen);
    size_t end = current + 1 < count ? current + 2 : count;
    size_t first = 0;
    while (!roomy && first < current &&
           tabs_width(tabs, first, end, 1) + 1 + (first > 0) > pen_room(pen))
        first++;
    if (first > 0)
        repeat(pen, INK_FAINT, glyph(ELLIPSIS, '~'), 1);
    for (size_t i = first; i < count; i++) {
        int left = pen->x;
        if (i == current)
            pen_print(pen, INK_ACCENT, "[%s]", tabs[i].text);
        else
            pen_print(pen, INK_PLAIN, "%s%s%s", roomy || i != current + 1 ? " " : "", tabs[i].text,
                      roomy ? " " : "");
        add_tab_hotspot((struct hotspot){ .y = pen->y, .left = left, .right = pen->x }, i, current);
    }
}

void pen_show_cursor(const struct pen *pen)
{
    screen_place_cursor(pen->y, pen->x);
}

static void put_rule(struct pen *pen, const char *title)
{
    repeat(pen, INK_FAINT, glyph(RULE, '-'), 1);
    if (*title)
        pen_print(pen, INK_STRONG, " %s ", title);
    repeat(pen, INK_FAINT, glyph(RULE, '-'), pen_room(pen));
}

void canvas_rule(struct canvas *canvas, const char *title)
{
    struct pen pen = canvas_line(canvas);
    put_rule(&pen, title);
}

void canvas_blank(struct canvas canvas)
{
    while (canvas.height > 0) {
        struct pen pen = canvas_line(&canvas);
        pen_space(&pen, canvas.width);
    }
}

/* Draws both ends of a line of a box, and returns a pen for what lies between. */
static struct pen box_line(struct canvas *box, int32_t left, int32_t right)
{
    struct pen pen = canvas_line(box);
    repeat(&pen, INK_FAINT, left, 1);
    struct pen end = pen;
    end.x = pen.end -= within(1, pen_room(&pen));
    repeat(&end, INK_FAINT, right, 1);
    return pen;
}

struct canvas canvas_box(struct canvas canvas, int height, int width, const char *title)
{
    canvas_cut_top(&canvas, (canvas.height - height - 2) / 2);
    canvas = canvas_cut_top(&canvas, height + 2);
    canvas_blank(canvas); /* Whole lines, so that no edge falls inside a wide character. */
    canvas_cut_left(&canvas, (canvas.width - width - 4) / 2);
    canvas = canvas_cut_left(&canvas, width + 4);

    struct pen edge = box_line(&canvas, glyph(TOP_LEFT, '+'), glyph(TOP_RIGHT, '+'));
    put_rule(&edge, title);
    struct canvas bottom = canvas_cut_bottom(&canvas, 1);
    edge = box_line(&bottom, glyph(BOTTOM_LEFT, '+'), glyph(BOTTOM_RIGHT, '+'));
    put_rule(&edge, "");
    for (struct canvas sides = canvas; sides.height > 0;)
        box_line(&sides, glyph(SIDE, '|'), glyph(SIDE, '|'));
    canvas_cut_left(&canvas, 2);
    return canvas_cut_left(&canvas, canvas.width - 2);
}

static size_t line_length(const int32_t *text, int width)
{
    size_t length = fitting(text, width);
    for (size_t end = length; text[length] && end > length / 2; end--)
        if (text[end] == ' ')
            return end;
    return length > 0 ? length : 1;
}

int canvas_wrap(struct canvas canvas, enum ink ink, const char *text)
{
    int32_t *wide = text_widen(text);
    int lines = 0;
    for (const int32_t *rest = wide; *rest; lines++) {
        size_t length = line_length(rest, canvas.width);
        struct pen pen = canvas_line(&canvas);
        if (pen_room(&pen) > 0 && canvas.height == 0)
            put_cut(&pen, ink, rest);
        else
            put(&pen, ink, rest, length);
        rest += length;
        while (*rest == ' ')
            rest++;
    }
    free(wide);
    return lines;
}

int canvas_text_height(const char *text, int width)
{
    return canvas_wrap((struct canvas){ .width = width }, INK_PLAIN, text);
}

void pen_game_text(struct pen *pen, enum ink ink, const char *text)
{
    char *plain = cli_need(rpg_text_plain(text));
    pen_text(pen, ink, plain);
    free(plain);
}

void canvas_say(struct canvas *canvas, enum ink ink, const char *text)
{
    canvas_cut_top(canvas, canvas_wrap(*canvas, ink, text));
}

void canvas_wrap_game_text(struct canvas canvas, enum ink ink, const char *text)
{
    char *plain = cli_need(rpg_text_plain(text));
    canvas_wrap(canvas, ink, plain);
    free(plain);
}

enum { LONGEST_UTF8 = 4 };

int32_t *text_widen(const char *text)
{
    char *safe = cli_need(rpg_text_printable(text));
    int32_t *wide = cli_need(calloc(strlen(safe) + 1, sizeof *wide));
    int32_t *end = wide;
    for (const char *at = safe; *at;)
        *end++ = take_character(&at);
    free(safe);
    return wide;
}

size_t text_length(const int32_t *text)
{
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}

char *text_narrow(const int32_t *text, size_t length)
{
    char *narrow = cli_need(calloc(length + 1, LONGEST_UTF8));
    uint8_t *end = (uint8_t *)narrow;
    for (size_t i = 0; i < length && text[i]; i++)
        end += utf8proc_encode_char(text[i], end);
    return narrow;
}
