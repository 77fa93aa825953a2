#include "picker.h"

#include "partyedit/app.h"
#include "terminal.h"

static void draw(struct app *app, const char *title, struct list *list,
                 const struct list_look *look, const char *verb)
{
    struct frame frame = frame_draw(app);
    canvas_blank(frame.body);
    canvas_blank(frame.footer);
    canvas_rule(&frame.body, title);
    list_draw(list, frame.body, look);
    struct canvas last_line = canvas_cut_bottom(&frame.footer, 1);
    struct pen pen = canvas_line(&last_line);
    if (verb && list->count > 0)
        frame_key_hint(&pen, K_ENTER, verb);
    frame_key_hint(&pen, K_ESCAPE, "back");
}

const rpg_doc *picker_ask(struct app *app, const char *title, const rpg_doc *array,
                          const struct list_look *look, const char *verb)
{
    struct list list = { 0 };
    list_add_each(&list, array);
    if (verb)
        list_move(&list, ACT_LAST);
    int key;
    do {
        draw(app, title, &list, look, verb);
        key = terminal_key();
        for (const struct binding *binding = shell_keymap; binding->action; binding++)
            if (binding_has(binding, key))
                list_move(&list, binding->action);
    } while (key != K_ENTER && key != K_ESCAPE && key != 'q' && key != CONTROL('C') &&
             key != K_GONE);
    const rpg_doc *picked = verb && key == K_ENTER ? list_current(&list) : NULL;
    list_free(&list);
    return picked;
}
