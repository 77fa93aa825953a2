/* What surrounds a view: the title, the tabs, the status line and the footer. */
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

#include "bindings.h"
#include "widgets/terminal.h"

enum { HINT_GAP = 2, TALLEST_STATUS = 12, TALL_SCREEN = 20 };

/* Says whose rules these are, unless they are the usual ones and all is well. */
static void draw_rules(const struct app *app, struct pen *pen)
{
    if (app->is_partial || app->wait.gave_up)
        pen_at_end(pen, INK_STRONG,
                   app->scripts == SCRIPTS_STARTING ? " starting the game... "
                                                    : " asking the game... ");
    else if (app->scripts == SCRIPTS_FAILED)
        pen_at_end(pen, INK_STRONG, " [scripts failed] ");
    else if (app->settings.rules)
        pen_at_end(pen, INK_PLAIN, label_format(" %s rules ", app->settings.rules).text);
}

static void draw_title(const struct app *app, struct pen pen)
{
    pen.highlighted = true;
    if (app->settings.force)
        pen_at_end(&pen, INK_PLAIN, " --force ");
    if (app_modified(app))
        pen_at_end(&pen, INK_STRONG, " [modified] ");
    if (app->folder && app->path && strcmp(app->folder, app->path) == 0)
        pen_at_end(&pen, INK_PLAIN, label_format(" slot %d ", app->settings.opening.slot).text);
    draw_rules(app, &pen);
    pen_text(&pen, INK_STRONG, " partyedit  ");

    /* A path that is too long loses its leading folders. */
    const char *path = app->path ? app->path : app->folder;
    path = path ? path : "";
    while (canvas_text_width(path) > pen_room(&pen) && *path && strpbrk(path + 1, PATH_SEPARATORS))
        path = strpbrk(path + 1, PATH_SEPARATORS) + 1;
    pen_text(&pen, INK_PLAIN, path);
    pen_space(&pen, pen_room(&pen));
}

/* How much room the tabs are given, from the most. */
enum tab_style { TABS_SPACED, TABS_TIGHT, TABS_SHORT };

static struct label tab_label(const struct view *view, enum tab_style style)
{
    static const char *const short_names[][2] = {
        { "Equipment", "Equip" },
        { "Switches", "Switch" },
        { "Variables", "Vars" },
    };
    const char *name = view->ops->name;
    if (view == view->app->view)
        return label_format("[%s]", name);
    for (size_t i = 0; style == TABS_SHORT && i < COUNT_OF(short_names); i++)
        if (strcmp(name, short_names[i][0]) == 0)
            name = short_names[i][1];
    return style == TABS_SPACED ? label_format(" %s ", name) : label_format("%s", name);
}

/* Of the tabs from first up to but not including end. */
static int tabs_width(const struct view *first, const struct view *end, enum tab_style style)
{
    int gap = style != TABS_SPACED;
    int width = -gap;
    for (const struct view *view = first; view < end; view++)
        if (view_available(view))
            width += canvas_text_width(tab_label(view, style).text) + gap;
    return width;
}

static void draw_tabs(const struct app *app, struct pen pen)
{
    const struct view *first = app->views;
    const struct view *end = first + view_count;
    enum tab_style style = TABS_SPACED;
    while (style < TABS_SHORT && tabs_width(first, end, style) > pen_room(&pen))
        style++;
    while (first < app->view && tabs_width(first, app->view + 1, style) > pen_room(&pen))
        first++;

    size_t count = 0;
    for (const struct view *view = first; view < end; view++) {
        if (!view_available(view))
            continue;
        if (count++ > 0 && style != TABS_SPACED)
            pen_text(&pen, INK_FAINT, "|");
        int left = pen.x;
        int key = view_key((size_t)(view - app->views));
        pen_text(&pen, view == app->view ? INK_ACCENT : INK_PLAIN, tab_label(view, style).text);
        hotspots_add((struct hotspot){ pen.y, left, pen.x, .key = key, .presses = 1 });
    }

    const char *hint = "  Tab: next view ";
    if (count > 1 && canvas_text_width(hint) <= pen_room(&pen))
        pen_at_end(&pen, INK_FAINT, hint);
}

/* The view makes room for a message of a few lines. */
static struct canvas above_status(const struct app *app, struct canvas body)
{
    char *text = cli_need(rpg_text_plain(app->status));
    int extra = canvas_text_height(text, body.width - 1) - 1;
    free(text);
    if (extra > 0)
        canvas_cut_bottom(&body, extra < body.height / 3 ? extra : body.height / 3);
    return body;
}

/* A longer one grows upwards over it. */
static void draw_status(const struct app *app, struct canvas above)
{
    char *text = cli_need(rpg_text_plain(app->status));
    int height = canvas_text_height(text, above.width - 1);
    struct canvas status =
        canvas_cut_bottom(&above, height < TALLEST_STATUS ? height : TALLEST_STATUS);
    canvas_blank(status);
    canvas_cut_left(&status, 1);
    canvas_wrap(status, app->status_ink, text);
    free(text);
}

static struct frame draw(struct app *app)
{
    struct view *view = app->view;
    if (view->stale) {
        view->failed = view->ops->load(view, &view->error) != RPG_OK;
        view->stale = false;
        app->is_partial |= app->wait.gave_up;
    }

    struct frame frame = { .body = canvas_begin() };
    frame.footer = canvas_cut_bottom(&frame.body, frame.body.height >= TALL_SCREEN ? 2 : 1);
    struct pen title = canvas_line(&frame.body);
    draw_tabs(app, canvas_line(&frame.body));
    struct canvas above_footer = frame.body;
    app->wait.status_line = canvas_cut_bottom(&frame.body, 1);
    if (view->failed && app->is_partial)
        canvas_wrap(frame.body, INK_FAINT, " Waiting for the game's scripts...");
    else if (view->failed)
        canvas_wrap(frame.body, INK_BAD, view->error.message);
    else
        view->ops->draw(view, above_status(app, frame.body));
    draw_title(app, title);
    draw_status(app, above_footer);
    return frame;
}

struct frame frame_draw(struct app *app)
{
    bool is_starting = app->scripts == SCRIPTS_STARTING && app->is_partial;
    wait_begin(&app->wait, is_starting ? WAIT_NOT_AT_ALL : WAIT_BRIEFLY);
    return draw(app);
}

static int hint_width(const char *key, const char *hint)
{
    return canvas_text_width(key) + 1 + canvas_text_width(hint) + HINT_GAP;
}

void frame_hint(struct pen *pen, const char *key, const char *hint)
{
    if (hint_width(key, hint) - HINT_GAP > pen_room(pen)) {
        pen->end = pen->x; /* Later hints matter less, so none may take its place. */
        return;
    }
    pen_text(pen, INK_ACCENT, key);
    pen_print(pen, INK_PLAIN, " %s", hint);
    pen_space(pen, HINT_GAP);
}

void frame_key_hint(struct pen *pen, int key, const char *hint)
{
    int left = pen->x;
    frame_hint(pen, key_label(key).text, hint);
    hotspots_add((struct hotspot){ pen->y, left, pen->x, .key = key, .presses = 1 });
}

/* The key that the footer shows for a binding, or 0. */
static int hinted_key(struct app *app, const struct binding *binding)
{
    bool needs_edits = binding->action == ACT_UNDO || binding->action == ACT_SAVE;
    if (!binding->hint || (needs_edits && !app_modified(app)))
        return 0;
    return binding_in_effect(app, binding).keys[0];
}

static int shell_hints_width(struct app *app, bool pinned)
{
    int width = 0;
    for (const struct binding *binding = shell_keymap; binding->action; binding++) {
        int key = hinted_key(app, binding);
        if (key && binding->pinned == pinned)
            width += hint_width(key_label(key).text, binding->hint);
    }
    return width;
}

static void draw_shell_hints(struct app *app, struct pen *pen, bool pinned)
{
    for (const struct binding *binding = shell_keymap; binding->action; binding++) {
        int key = hinted_key(app, binding);
        if (key && binding->pinned == pinned)
            frame_key_hint(pen, key, binding->hint);
    }
}

/* Those that do not fit on one line go on to the next. */
static void draw_view_hints(struct app *app, struct pen *line, struct pen *next)
{
    for (const struct binding *binding = app->view->ops->keymap; binding->action; binding++) {
        int key = hinted_key(app, binding);
        if (!key)
            continue;
        if (hint_width(key_label(key).text, binding->hint) - HINT_GAP > pen_room(line))
            line = next;
        frame_key_hint(line, key, binding->hint);
    }
}

static void draw_footer(struct app *app, struct canvas footer)
{
    int pinned_width = shell_hints_width(app, true) - HINT_GAP;
    canvas_cut_left(&footer, 1);
    struct canvas own_line = canvas_cut_top(&footer, footer.height - 1);
    struct canvas left = canvas_cut_left(&footer, footer.width - pinned_width - 1);
    left = canvas_cut_left(&left, left.width - HINT_GAP);

    struct pen pen = canvas_line(&left);
    struct pen above = canvas_line(&own_line);
    int end = pen.end;
    int kept = pen_room(&above) > 0 ? shell_hints_width(app, false) : 0;
    pen.end -= kept < pen_room(&pen) ? kept : pen_room(&pen);
    draw_view_hints(app, &above, &pen);
    if (kept > 0)
        pen.end = end;
    draw_shell_hints(app, &pen, false);
    pen = canvas_line(&footer);
    draw_shell_hints(app, &pen, true);
}

/* Loads again what lacked the game's answers. The summary comes first whatever the view, so that
 * the scripts get started. */
static void catch_up(struct app *app)
{
    wait_begin(&app->wait, WAIT_UNTIL_KEY);
    if (app->is_partial && app->save) {
        const rpg_doc *summary;
        app_invalidate(app);
        app_summary(app, &summary, NULL);
    }
    app->is_partial = app->wait.gave_up;
    draw_footer(app, draw(app).footer);
}

void frame_show(struct app *app)
{
    /* After an edit that was waited for, the old numbers stay up until the new ones are there, so
     * that they do not blink. */
    if (app->wait.announced && !app->wait.gave_up) {
        catch_up(app);
        return;
    }
    draw_footer(app, frame_draw(app).footer);
    if (app->is_partial || app->wait.gave_up) {
        terminal_show();
        catch_up(app);
    }
}
