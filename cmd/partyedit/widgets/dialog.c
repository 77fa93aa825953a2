/* A question in a box, answered with one key. */
#include <ctype.h>

#include "partyedit/app.h"
#include "terminal.h"

enum { WIDEST = 52, BORDERS = 4 };

static void draw(struct app *app, const char *title, const char *question,
                 const struct choice *choices)
{
    struct canvas body = frame_draw(app).body;
    int width = body.width - BORDERS < WIDEST ? body.width - BORDERS : WIDEST;
    struct canvas box = canvas_box(body, canvas_text_height(question, width) + 2, width, title);
    struct canvas last_line = canvas_cut_bottom(&box, 1);
    canvas_wrap(box, INK_PLAIN, question);
    struct pen pen = canvas_line(&last_line);
    for (; choices->key; choices++)
        frame_key_hint(&pen, choices->key, choices->hint);
    frame_key_hint(&pen, K_ESCAPE, "cancel");
}

int dialog_ask(struct app *app, const char *title, const char *question,
               const struct choice *choices)
{
    for (;;) {
        draw(app, title, question, choices);
        int key = terminal_key();
        if (key == K_ESCAPE || key == CONTROL('C') || key == K_GONE)
            return 0;
        for (const struct choice *choice = choices; choice->key; choice++)
            if (key == choice->key || key == toupper(choice->key))
                return choice->key;
    }
}

bool dialog_confirm(struct app *app, const char *title, const char *question)
{
    static const struct choice choices[] = { { 'y', "yes" }, { 'n', "no" }, { 0, NULL } };
    return dialog_ask(app, title, question, choices) == 'y';
}
