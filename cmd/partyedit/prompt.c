/* A line editor with the usual Emacs keys. */
#include "prompt.h"

#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "terminal.h"

struct line {
    wchar_t *text;
    size_t length;
    size_t cursor;
    size_t recalled; /* How many steps back in the history. */
};

void history_free(struct history *history)
{
    for (size_t i = 0; i < history->count; i++)
        free(history->lines[i]);
    free((void *)history->lines);
}

static void remember(struct history *history, const char *text)
{
    if (!*text || (history->count > 0 && strcmp(history->lines[history->count - 1], text) == 0))
        return;
    size_t size = (history->count + 1) * sizeof *history->lines;
    history->lines = (char **)cli_need(realloc((void *)history->lines, size));
    history->lines[history->count++] = cli_need(strdup(text));
}

static void set_text(struct line *line, const char *text)
{
    free(line->text);
    line->text = text_widen(text);
    line->length = wcslen(line->text);
    line->cursor = line->length;
}

static void recall(struct line *line, const struct history *history, bool older)
{
    if (line->recalled == (older ? history->count : 0))
        return;
    line->recalled = older ? line->recalled + 1 : line->recalled - 1;
    set_text(line, line->recalled > 0 ? history->lines[history->count - line->recalled] : "");
}

static void insert(struct line *line, wchar_t character)
{
    line->text = cli_need(realloc(line->text, (line->length + 1) * sizeof *line->text));
    wmemmove(line->text + line->cursor + 1, line->text + line->cursor, line->length - line->cursor);
    line->text[line->cursor++] = character;
    line->length++;
}

static void cut(struct line *line, size_t from, size_t to)
{
    wmemmove(line->text + from, line->text + to, line->length - to);
    line->length -= to - from;
    line->cursor = from;
}

static size_t word_start(const struct line *line)
{
    size_t at = line->cursor;
    while (at > 0 && line->text[at - 1] == L' ')
        at--;
    while (at > 0 && line->text[at - 1] != L' ')
        at--;
    return at;
}

static void edit(struct line *line, int key)
{
    size_t before = line->cursor - (line->cursor > 0);
    size_t after = line->cursor + (line->cursor < line->length);
    if (key == K_LEFT || key == CONTROL('B'))
        line->cursor = before;
    else if (key == K_RIGHT || key == CONTROL('F'))
        line->cursor = after;
    else if (key == K_HOME || key == CONTROL('A'))
        line->cursor = 0;
    else if (key == K_END || key == CONTROL('E'))
        line->cursor = line->length;
    else if (key == K_BACKSPACE)
        cut(line, before, line->cursor);
    else if (key == K_DELETE || key == CONTROL('D'))
        cut(line, line->cursor, after);
    else if (key == CONTROL('W'))
        cut(line, word_start(line), line->cursor);
    else if (key == CONTROL('U'))
        cut(line, 0, line->cursor);
    else if (key == CONTROL('K'))
        cut(line, line->cursor, line->length);
    else if (key_is_text(key))
        insert(line, (wchar_t)key);
}

static void draw_part(struct pen *pen, const wchar_t *text, size_t length)
{
    char *narrow = text_narrow(text, length);
    pen_text(pen, INK_PLAIN, narrow);
    free(narrow);
}

/* A line that is too long loses its start, so that the cursor shows. */
static void draw_line(struct pen pen, const struct line *line)
{
    size_t first = line->cursor;
    int room = pen_room(&pen) - 1;
    while (first > 0 && (room -= canvas_character_width(line->text[first - 1])) >= 0)
        first--;
    draw_part(&pen, line->text + first, line->cursor - first);
    struct pen cursor = pen;
    draw_part(&pen, line->text + line->cursor, line->length - line->cursor);
    pen_show_cursor(&cursor);
}

static void draw(struct app *app, const struct prompt *prompt, const struct line *line)
{
    struct canvas footer = frame_draw(app).footer;
    struct canvas last_line = canvas_cut_bottom(&footer, 1);
    struct pen hints = canvas_line(&footer);
    pen_space(&hints, 1);
    frame_hint(&hints, "Enter", "accept");
    frame_hint(&hints, "Esc", "cancel");
    if (prompt->history && prompt->history->count > 0)
        frame_hint(&hints, "Up", "earlier");
    pen_text(&hints, INK_FAINT, prompt->hint ? prompt->hint : "");

    struct pen pen = canvas_line(&last_line);
    int end = pen.end;
    pen.end -= pen_room(&pen) / 3;
    pen_text(&pen, INK_ACCENT, prompt->label);
    pen.end = end;
    draw_line(pen, line);
}

char *prompt_ask(struct app *app, const struct prompt *prompt)
{
    struct line line = { 0 };
    set_text(&line, prompt->initial ? prompt->initial : "");
    int key;
    for (;;) {
        draw(app, prompt, &line);
        key = terminal_key();
        if (key == K_ENTER || key == K_ESCAPE || key == CONTROL('C') || key == K_GONE)
            break;
        size_t length = line.length;
        if (prompt->history && (key == K_UP || key == K_DOWN))
            recall(&line, prompt->history, key == K_UP);
        else
            edit(&line, key);
        if (prompt->changed && line.length != length) {
            char *text = text_narrow(line.text, line.length);
            prompt->changed(app, text);
            free(text);
        }
    }
    char *answer = key == K_ENTER ? text_narrow(line.text, line.length) : NULL;
    if (answer && prompt->history)
        remember(prompt->history, answer);
    free(line.text);
    return answer;
}
