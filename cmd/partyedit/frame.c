/* What surrounds a view: the title, the tabs, the status line and the footer. */
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"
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
    while (canvas_text_width(path) > pen_room(&pen) && *path && strchr(path + 1, '/'))
        path = strchr(path + 1, '/') + 1;
    pen_text(&pen, INK_PLAIN, path);
    pen_space(&pen, pen_room(&pen));
}

static void draw_tabs(const struct app *app, struct pen pen)
{
    struct label *tabs = cli_need(calloc(view_count, sizeof *tabs));
    size_t count = 0;
    size_t current = 0;
    for (size_t i = 0; i < view_count; i++) {
        if (&app->views[i] == app->view)
            current = count;
        if (view_available(&app->views[i]))
            tabs[count++] = label_format("%s", all_views[i]->name);
    }
    pen_tabs(&pen, tabs, count, current, K_F1);
    free(tabs);

    const char *hint = "  Tab: next view ";
    if (count > 1 && canvas_text_width(hint) <= pen_room(&pen))
        pen_at_end(&pen, INK_FAINT, hint);
}

/* A long message grows upwards over the view, so that nothing moves. */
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
        view->ops->draw(view, frame.body);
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
    frame_draw_footer(app, draw(app).footer);
}

void frame_show(struct app *app)
{
    /* After an edit that was waited for, the old numbers stay up until the new ones are there, so
     * that they do not blink. */
    if (app->wait.announced && !app->wait.gave_up) {
        catch_up(app);
        return;
    }
    frame_draw_footer(app, frame_draw(app).footer);
    if (app->is_partial || app->wait.gave_up) {
        terminal_show();
        catch_up(app);
    }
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

static bool is_hinted(struct app *app, const struct binding *keymap, const struct binding *binding)
{
    bool needs_edits = binding->action == ACT_UNDO || binding->action == ACT_SAVE;
    return binding->hint && app_applies(app, keymap, binding->action) &&
           (!needs_edits || app_modified(app));
}

static void draw_hints(struct app *app, struct pen *pen, const struct binding *keymap, bool pinned)
{
    for (const struct binding *binding = keymap; binding->action; binding++)
        if (binding->pinned == pinned && is_hinted(app, keymap, binding))
            frame_key_hint(pen, binding->keys[0], binding->hint);
}

void frame_draw_footer(struct app *app, struct canvas footer)
{
    int pinned_width = -HINT_GAP;
    for (const struct binding *binding = shell_keymap; binding->action; binding++)
        if (binding->pinned && is_hinted(app, shell_keymap, binding))
            pinned_width += hint_width(key_label(binding->keys[0]).text, binding->hint);
    canvas_cut_left(&footer, 1);
    struct canvas own_line = canvas_cut_top(&footer, footer.height - 1);
    struct canvas left = canvas_cut_left(&footer, footer.width - pinned_width - 1);
    left = canvas_cut_left(&left, left.width - HINT_GAP);

    struct pen pen = canvas_line(&left);
    struct pen above = canvas_line(&own_line);
    draw_hints(app, pen_room(&above) > 0 ? &above : &pen, app->view->ops->keymap, false);
    draw_hints(app, &pen, shell_keymap, false);
    pen = canvas_line(&footer);
    draw_hints(app, &pen, shell_keymap, true);
}
