/* A line editor with the usual Emacs keys. */
#include <stdlib.h>
#include <string.h>

#include "partyedit/app.h"
#include "prompt.h"
#include "terminal.h"

/* The menu of words that Tab offers. Zeroed, it is closed. */
struct completion {
    rpg_doc *offer; /* As rpg_edit_complete gives it. */
    char *typed;    /* The line up to the cursor, when the menu opened. */
    size_t count;
    size_t chosen;
};

/* Stands for a line end while the text is shown and edited. */
enum { LINE_MARK = 0x21B5 };

struct line {
    int32_t *text;
    size_t length;
    size_t cursor;
    bool is_selected; /* What is typed replaces the text. */
    size_t recalled;  /* How many steps back in the history. */
    struct completion menu;
    struct label usage; /* Of the verb, as of the last Tab. */
};

enum { MOST_ROWS = 6, WIDEST_LABEL = 24, CELL_MARGIN = 3 };

static void completion_close(struct completion *menu)
{
    rpg_doc_free(menu->offer);
    free(menu->typed);
    *menu = (struct completion){ 0 };
}

static const rpg_doc *candidate_at(const struct completion *menu, size_t index)
{
    return rpg_doc_at(rpg_doc_get(menu->offer, "candidates"), index);
}

/* What was typed, ending in the chosen word. Free it with free(). */
static char *completion_text(const struct completion *menu)
{
    const rpg_doc *chosen = candidate_at(menu, menu->chosen);
    bool moves_on = menu->count == 1 && !rpg_doc_flag(chosen, "unfinished");
    return text_format("%.*s%s%s", rpg_doc_int(menu->offer, "start"), menu->typed,
                       rpg_doc_text(chosen, "text"), moves_on ? " " : "");
}

/* Draws over the bottom of a canvas. */
static void completion_draw(const struct completion *menu, struct canvas canvas)
{
    if (menu->count == 0 || canvas.height < 2)
        return;
    int width = 1;
    RPG_DOC_EACH (candidate, rpg_doc_get(menu->offer, "candidates"))
        canvas_widen(&width, rpg_doc_text(candidate, "label"), WIDEST_LABEL);
    size_t columns = (size_t)(canvas.width / (width + CELL_MARGIN));
    columns += columns == 0;
    size_t rows = (menu->count + columns - 1) / columns;
    size_t room = (size_t)(canvas.height > MOST_ROWS ? MOST_ROWS : canvas.height - 1);
    rows = rows < room ? rows : room;

    struct canvas area = canvas_cut_bottom(&canvas, (int)rows + 1);
    const rpg_doc *chosen = candidate_at(menu, menu->chosen);
    const char *about = rpg_doc_has(chosen, "note") ? rpg_doc_text(chosen, "note") : "";
    canvas_blank(area);
    canvas_rule(&area, label_format("%zu of %zu%s%s", menu->chosen + 1, menu->count,
                                    *about ? ": " : "", about)
                           .text);
    size_t index = menu->chosen - menu->chosen % (rows * columns);
    const rpg_doc *candidate = candidate_at(menu, index);
    for (size_t row = 0; row < rows; row++) {
        struct pen pen = canvas_line(&area);
        for (size_t column = 0; candidate && column < columns; column++) {
            pen.highlighted = index++ == menu->chosen;
            pen_text(&pen, INK_PLAIN, pen.highlighted ? "> " : "  ");
            pen_cell(&pen, width, INK_PLAIN, rpg_doc_text(candidate, "label"));
            candidate = rpg_doc_next(candidate);
        }
    }
}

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
    line->length = text_length(line->text);
    line->cursor = line->length;
}

static void recall(struct line *line, const struct history *history, bool older)
{
    if (line->recalled == (older ? history->count : 0))
        return;
    line->recalled = older ? line->recalled + 1 : line->recalled - 1;
    set_text(line, line->recalled > 0 ? history->lines[history->count - line->recalled] : "");
}

static void insert(struct line *line, int32_t character)
{
    line->text = cli_need(realloc(line->text, (line->length + 1) * sizeof *line->text));
    memmove(line->text + line->cursor + 1, line->text + line->cursor,
            (line->length - line->cursor) * sizeof *line->text);
    line->text[line->cursor++] = character;
    line->length++;
}

static void cut(struct line *line, size_t from, size_t to)
{
    memmove(line->text + from, line->text + to, (line->length - to) * sizeof *line->text);
    line->length -= to - from;
    line->cursor = from;
}

static size_t word_start(const struct line *line)
{
    size_t at = line->cursor;
    while (at > 0 && line->text[at - 1] == ' ')
        at--;
    while (at > 0 && line->text[at - 1] != ' ')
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
        insert(line, key);
}

static bool is_line_end(int32_t character)
{
    return character == '\r' || character == '\n';
}

/* A final line end is dropped, so that only the user's own Enter accepts. */
static void paste(struct line *line, const int32_t *text, bool takes_lines)
{
    for (; *text; text++) {
        if (is_line_end(*text)) {
            if (text[1] && !is_line_end(text[1]) && line->length > 0)
                insert(line, takes_lines ? LINE_MARK : ' ');
        } else if (*text == '\t' || key_is_text(*text)) {
            insert(line, *text == '\t' ? ' ' : *text);
        }
    }
}

static char *answer_of(struct line *line, bool takes_lines)
{
    for (size_t i = 0; takes_lines && i < line->length; i++)
        if (line->text[i] == LINE_MARK)
            line->text[i] = '\n';
    return text_narrow(line->text, line->length);
}

static void replace_before_cursor(struct line *line, const char *text)
{
    int32_t *wide = text_widen(text);
    cut(line, 0, line->cursor);
    for (const int32_t *at = wide; *at; at++)
        insert(line, *at);
    free(wide);
}

static void complete(struct app *app, const struct prompt *prompt, struct line *line, bool back)
{
    struct completion *menu = &line->menu;
    if (menu->count == 0) {
        menu->typed = text_narrow(line->text, line->cursor);
        menu->offer = prompt->complete(app, menu->typed);
        menu->count = rpg_doc_count(rpg_doc_get(menu->offer, "candidates"));
        line->usage = label_format("%s", rpg_doc_text(menu->offer, "usage"));
        menu->chosen = back ? 0 : menu->count - 1;
    }
    if (menu->count > 0) {
        menu->chosen = (menu->chosen + (back ? menu->count - 1 : 1)) % menu->count;
        char *text = completion_text(menu);
        replace_before_cursor(line, text);
        free(text);
    }
    if (menu->count < 2)
        completion_close(menu);
}

/* Whether the key was for completion. Any other key keeps the chosen word. */
static bool steer_menu(struct app *app, const struct prompt *prompt, struct line *line, int key)
{
    if (prompt->complete && (key == K_TAB || key == K_BACK_TAB)) {
        complete(app, prompt, line, key == K_BACK_TAB);
        return true;
    }
    if (key == K_REDRAW)
        return true;
    bool dismissed = key == K_ESCAPE && line->menu.count > 0;
    /* The slash that opens a pointer's chosen step is already there. */
    bool descends = key == '/' && line->menu.count > 0 && line->text[line->cursor - 1] == '/';
    if (dismissed)
        replace_before_cursor(line, line->menu.typed);
    completion_close(&line->menu);
    return dismissed || descends;
}

static void draw_part(struct pen *pen, const int32_t *text, size_t length)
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
    pen.highlighted = line->is_selected;
    draw_part(&pen, line->text + first, line->cursor - first);
    struct pen cursor = pen;
    draw_part(&pen, line->text + line->cursor, line->length - line->cursor);
    pen_show_cursor(&cursor);
}

static void draw(struct app *app, const struct prompt *prompt, const struct line *line)
{
    struct frame frame = frame_draw(app);
    completion_draw(&line->menu, frame.body);
    struct canvas footer = frame.footer;
    struct canvas last_line = canvas_cut_bottom(&footer, 1);
    struct pen hints = canvas_line(&footer);
    pen_space(&hints, 1);
    frame_hint(&hints, "Enter", "accept");
    frame_hint(&hints, "Esc", "cancel");
    if (prompt->complete)
        frame_hint(&hints, "Tab", line->menu.count > 0 ? "next" : "complete");
    bool has_usage = line->usage.text[0] && line->length > 0;
    if (prompt->history && prompt->history->count > 0 && !has_usage)
        frame_hint(&hints, "Up", "earlier");
    const char *hint = has_usage ? line->usage.text : prompt->hint;
    pen_text(&hints, INK_FAINT, hint ? hint : "");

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
    line.is_selected = !prompt->is_begun;
    int key;
    for (;;) {
        draw(app, prompt, &line);
        key = terminal_key();
        if (line.is_selected && (key_is_text(key) || key == K_PASTE))
            cut(&line, 0, line.length);
        if (key != K_REDRAW)
            line.is_selected = false;
        if (steer_menu(app, prompt, &line, key))
            continue;
        if (key == K_ENTER || key == K_ESCAPE || key == CONTROL('C') || key == K_GONE)
            break;
        size_t length = line.length;
        if (prompt->history && (key == K_UP || key == K_DOWN))
            recall(&line, prompt->history, key == K_UP);
        else if (key == K_PASTE)
            paste(&line, terminal_paste(), prompt->takes_lines);
        else
            edit(&line, key);
        if (prompt->changed && line.length != length) {
            char *text = text_narrow(line.text, line.length);
            prompt->changed(app, text);
            free(text);
        }
    }
    if (key == K_ENTER && prompt->history) {
        char *shown = text_narrow(line.text, line.length);
        remember(prompt->history, shown);
        free(shown);
    }
    char *answer = key == K_ENTER ? answer_of(&line, prompt->takes_lines) : NULL;
    free(line.text);
    return answer;
}
