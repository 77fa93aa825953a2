/* What follows an edit: a long list of its changes, or going ahead after a refusal. Neither holds
 * the user up, as a key that is not theirs does what it always does. */
#include <stdlib.h>

#include "app.h"
#include "widgets/terminal.h"

void outcome_clear(struct outcome *outcome)
{
    rpg_doc_free(outcome->report);
    free(outcome->refused);
    *outcome = (struct outcome){ 0 };
}

/* Draws from the first one on, above the status line. Returns how many there was room for. */
static size_t draw_changes(struct app *app, const rpg_doc *changes, size_t first)
{
    struct frame frame = frame_draw(app);
    struct canvas area = frame.body;
    canvas_cut_bottom(&area, canvas_text_height(app->status, area.width - 1) - 1);
    canvas_blank(area);
    hotspots_clear();
    canvas_rule(&area, "What changed");
    canvas_cut_left(&area, 1);
    size_t drawn = 0;
    const rpg_doc *change = rpg_doc_at(changes, first);
    for (; change; change = rpg_doc_next(change), drawn++) {
        const char *text = rpg_doc_text(change, "text");
        int height = canvas_text_height(text, area.width);
        if (drawn > 0 && height > area.height)
            break;
        canvas_wrap_game_text(canvas_cut_top(&area, height), INK_PLAIN, text);
    }

    struct canvas last_line = canvas_cut_bottom(&frame.footer, 1);
    struct pen pen = canvas_line(&last_line);
    pen_space(&pen, 1);
    frame_key_hint(&pen, K_ESCAPE, "close");
    if (change)
        frame_key_hint(&pen, ' ', "more");
    if (first > 0)
        frame_key_hint(&pen, K_PAGE_UP, "back");
    frame_key_hint(&pen, 'u', "undo");
    return drawn;
}

/* Returns the key that ended it, or K_REDRAW if that key did no more than close it. */
static int show_changes(struct app *app)
{
    const rpg_doc *changes = rpg_doc_get(app->outcome.report, "changes");
    size_t count = rpg_doc_count(changes);
    size_t first = 0;
    for (;;) {
        size_t drawn = draw_changes(app, changes, first);
        bool has_more = first + drawn < count;
        int key = terminal_key();
        if (key == K_REDRAW)
            continue;
        if (terminal_key_was_early())
            return key;
        if (key == K_DOWN || key == K_WHEEL_DOWN)
            first += has_more;
        else if (key == K_UP || key == K_WHEEL_UP)
            first -= first > 0;
        else if (key == ' ' || key == K_PAGE_DOWN)
            first += has_more ? drawn : 0;
        else if (key == K_PAGE_UP)
            first -= first < drawn ? first : drawn;
        else
            return key == K_ESCAPE || key == K_ENTER || key == K_CLICK ? K_REDRAW : key;
    }
}

static void insist(struct app *app)
{
    struct outcome outcome = app->outcome;
    app->outcome = (struct outcome){ 0 };
    app_say(app, INK_PLAIN, "%s", "");
    char *question = text_format("Refused: %s. Going ahead lifts the game's caps and locks for "
                                 "this edit alone.",
                                 outcome.refusal.message);
    if (dialog_confirm(app, "Go ahead anyway?", question))
        app_edit_forced(app, outcome.refused);
    free(question);
    outcome_clear(&outcome);
}

int outcome_key(struct app *app)
{
    bool is_listed = app->outcome.report != NULL;
    int key = is_listed ? show_changes(app) : terminal_key();
    if (key == INSIST_KEY && app->outcome.refused) {
        insist(app);
        return K_REDRAW;
    }
    /* A key that was typed during the edit is no sign that its outcome was seen. */
    if ((is_listed || key != K_REDRAW) && !terminal_key_was_early())
        outcome_clear(&app->outcome);
    return key;
}
