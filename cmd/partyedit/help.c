/* The help screen, built from the keymaps and the library's verbs. */
#include <rpgkit/edit.h>

#include "bindings.h"
#include "widgets/terminal.h"

enum { KEY_COLUMN = 16, VERB_COLUMN = 30 };

/* Lines are written to it in order, and it draws those that are scrolled into sight. */
struct help_text {
    struct app *app;
    struct canvas canvas;
    int first;
    int lines;
};

static struct canvas next_lines(struct help_text *text, int count)
{
    int above = text->first - text->lines;
    text->lines += count;
    struct canvas lines = canvas_cut_top(&text->canvas, above > 0 ? count - above : count);
    if (above > 0) /* An entry that is partly scrolled off stays blank. */
        lines.height = 0;
    return lines;
}

static void add_heading(struct help_text *text, const char *heading)
{
    if (text->lines > 0)
        next_lines(text, 1);
    struct canvas line = next_lines(text, 1);
    canvas_rule(&line, heading);
}

static void add_entry(struct help_text *text, int column, const char *name, const char *help)
{
    if (column > text->canvas.width / 2)
        column = text->canvas.width / 2;
    int name_height = canvas_text_height(name, column - 2);
    int help_height = canvas_text_height(help, text->canvas.width - column);
    struct canvas lines = next_lines(text, name_height > help_height ? name_height : help_height);
    canvas_cut_left(&lines, 1);
    canvas_wrap(canvas_cut_left(&lines, column - 2), INK_ACCENT, name);
    canvas_cut_left(&lines, 1);
    canvas_wrap(lines, INK_PLAIN, help);
}

static void add_keymap(struct help_text *text, const char *heading, const struct binding *keymap)
{
    add_heading(text, heading);
    for (; keymap->action; keymap++) {
        struct binding binding = binding_in_effect(text->app, keymap);
        if (binding.keys[0])
            add_entry(text, KEY_COLUMN, binding_label(&binding).text, binding.help);
    }
}

static void add_verbs(struct help_text *text, const rpg_doc *verbs)
{
    add_heading(text, "Edits to type after :");
    RPG_DOC_EACH (verb, verbs) {
        struct label usage =
            label_format("%s %s", rpg_doc_text(verb, "verb"), rpg_doc_text(verb, "arguments"));
        add_entry(text, VERB_COLUMN, usage.text, rpg_doc_text(verb, "help"));
    }
    add_entry(text, VERB_COLUMN, "rules game|stock",
              "go by the game's scripts, or the stock engine");
}

/* Returns how many lines the help has. */
static int lay_out(struct app *app, const rpg_doc *verbs, struct canvas canvas, int first)
{
    struct help_text text = { .app = app, .canvas = canvas, .first = first };
    add_keymap(&text, label_format("Keys in %s", app->view->ops->name).text,
               app->view->ops->keymap);
    add_keymap(&text, "Keys everywhere", shell_keymap);
    if (verbs)
        add_verbs(&text, verbs);
    return text.lines;
}

static int shell_action(int key)
{
    const struct binding *binding = shell_keymap;
    while (binding->action && !binding_has(binding, key))
        binding++;
    return key == ' ' ? ACT_PAGE_DOWN : binding->action;
}

static void draw_footer(struct canvas footer, bool more)
{
    footer = canvas_cut_bottom(&footer, 1);
    struct pen pen = canvas_line(&footer);
    pen_space(&pen, 1);
    frame_hint(&pen, "Esc", "close");
    frame_hint(&pen, "Up Down", "scroll");
    if (more)
        frame_hint(&pen, "Space", "more");
}

void help_show(struct app *app)
{
    rpg_doc *verbs;
    if (rpg_edit_verbs(app->save, &verbs, NULL) != RPG_OK)
        verbs = NULL;
    struct list scroll = { 0 }; /* Its cursor is the first line in sight. */
    for (;;) {
        struct frame frame = frame_draw(app);
        int lines = lay_out(app, verbs, (struct canvas){ .width = frame.body.width }, 0);
        int hidden = lines > frame.body.height ? lines - frame.body.height : 0;
        scroll.shown = (size_t)hidden + 1;
        if (scroll.cursor >= scroll.shown)
            list_move(&scroll, ACT_LAST);
        scroll.page = (size_t)(frame.body.height > 3 ? frame.body.height - 2 : 1);
        canvas_blank(frame.body);
        lay_out(app, verbs, frame.body, (int)scroll.cursor);
        draw_footer(frame.footer, scroll.cursor + 1 < scroll.shown);

        int key = terminal_key();
        if (key == K_WHEEL_UP || key == K_WHEEL_DOWN)
            key = key == K_WHEEL_UP ? K_UP : K_DOWN;
        if (key != K_REDRAW && !list_move(&scroll, shell_action(key)))
            break;
    }
    rpg_doc_free(verbs);
}
