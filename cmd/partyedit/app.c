/* The main loop: keys become actions, for the view or for the shell. */
#include "app.h"

#include <stdlib.h>
#include <string.h>

#include "bindings.h"
#include "common/progress.h"
#include "recovery.h"
#include "widgets/terminal.h"

enum { WHEEL_ROWS = 3, MOST_PANES = 3 };

#define REDRAW_SECONDS 0.1

void app_say(struct app *app, enum ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->status, sizeof app->status, format, arguments);
    va_end(arguments);
    app->status_ink = ink;
}

bool view_available(const struct view *view)
{
    const struct view_ops *ops = view->ops;
    const struct app *app = view->app;
    if (ops->shows_folder)
        return app->folder != NULL;
    return app->save && (app->game || !ops->needs_game) &&
           (!ops->feature || has_feature(app->summary, ops->feature));
}

struct list *view_list(struct view *view)
{
    if (view->failed)
        return NULL;
    return view->ops->focus ? view->ops->focus(view) : view->state;
}

static void enter(struct view *view)
{
    view->app->view = view;
    view->stale = true; /* The shared actor may have changed. */
}

void app_show(struct app *app, const char *name)
{
    for (size_t i = 0; i < view_count; i++)
        if (strcmp(all_views[i]->name, name) == 0 && view_available(&app->views[i]))
            enter(&app->views[i]);
}

static void step_view(struct app *app, size_t step)
{
    size_t index = (size_t)(app->view - app->views);
    do
        index = (index + step) % view_count;
    while (!view_available(&app->views[index]));
    enter(&app->views[index]);
}

static void jump_to_view(struct app *app, int key)
{
    for (size_t i = 0; i < view_count; i++)
        if (view_available(&app->views[i]) && view_key(i) == key)
            enter(&app->views[i]);
}

void app_start(struct app *app)
{
    app->views = cli_need(calloc(view_count, sizeof *app->views));
    for (size_t i = 0; i < view_count; i++) {
        void *state = cli_need(calloc(1, all_views[i]->state_size));
        app->views[i] = (struct view){ .ops = all_views[i], .app = app, .state = state };
    }
    app->view = &app->views[view_count - 1];
}

void app_reset_views(struct app *app)
{
    outcome_clear(&app->outcome);
    for (struct view *view = app->views; view < app->views + view_count; view++) {
        view->ops->release(view->state);
        list_free(view->state);
        memset(view->state, 0, view->ops->state_size);
        view->stale = true;
    }
}

void app_free(struct app *app)
{
    app_close_save(app);
    for (size_t i = 0; i < view_count; i++)
        free(app->views[i].state);
    free(app->views);
    history_free(&app->history);
    rpg_game_free(app->game);
    free(app->game_path);
}

bool app_applies(struct app *app, const struct binding *keymap, int action)
{
    struct view *view = app->view;
    if (keymap != shell_keymap)
        return !view->failed && (!view->ops->applies || view->ops->applies(view, action));
    const struct list *list = view_list(view);
    switch (action) {
    case ACT_FILTER:
        return list != NULL;
    case ACT_BACK:
        return list && list->filter;
    case ACT_COMMAND:
    case ACT_UNDO:
    case ACT_REDO:
    case ACT_SAVE:
    case ACT_BACKUPS:
        return app->save != NULL;
    default:
        return true;
    }
}

static void set_filter(struct app *app, const char *filter)
{
    struct list *list = view_list(app->view);
    if (list) {
        list_filter(list, filter);
        app->view->stale |= list->reloads;
    }
}

static void ask_filter(struct app *app)
{
    set_filter(app, "");
    char *filter = prompt_ask(app, &(struct prompt){ .label = "/", .changed = set_filter });
    if (!filter)
        set_filter(app, "");
    free(filter);
}

static void move_cursor(struct view *view, int action)
{
    struct list *list = view_list(view);
    if (list && list_move(list, action))
        view->stale |= list->reloads;
}

static void act(struct app *app, int action)
{
    switch (action) {
    case ACT_FILTER:
        ask_filter(app);
        break;
    case ACT_BACK:
        set_filter(app, "");
        break;
    case ACT_NEXT_VIEW:
        step_view(app, 1);
        break;
    case ACT_PREVIOUS_VIEW:
        step_view(app, view_count - 1);
        break;
    case ACT_JUMP:
        jump_to_view(app, app->key);
        break;
    case ACT_COMMAND:
        app_command(app);
        break;
    case ACT_UNDO:
    case ACT_REDO:
        app_undo(app, action == ACT_REDO);
        break;
    case ACT_SAVE:
        app_write(app);
        break;
    case ACT_BACKUPS:
        app_browse_backups(app);
        break;
    case ACT_HELP:
        help_show(app);
        break;
    case ACT_QUIT:
        app->quitting = app_may_close(app);
        break;
    default:
        move_cursor(app->view, action);
    }
}

static void press(struct app *app, int key)
{
    app->key = key;
    wait_begin(&app->wait, WAIT_UNTIL_DONE);
    const struct binding *binding = binding_for(app, key);
    if (binding && binding->action >= ACT_VIEW)
        app->view->ops->act(app->view, binding->action);
    else if (binding)
        act(app, binding->action);
}

/* A click in another pane first goes there, as the arrow keys would. */
static void click_row(struct app *app, struct hotspot row)
{
    struct list *focus = view_list(app->view);
    if (focus == row.list && focus->cursor == row.row) {
        press(app, K_ENTER);
        return;
    }
    for (int i = 0; i < MOST_PANES && focus && focus != row.list; i++) {
        press(app, row.left < focus->left ? K_LEFT : K_RIGHT);
        frame_draw(app);
        focus = view_list(app->view);
    }
    if (focus == row.list) {
        row.list->cursor = row.row;
        app->view->stale |= row.list->reloads;
    }
}

static void click(struct app *app)
{
    int y;
    int x;
    terminal_click(&y, &x);
    const struct hotspot *row = hotspot_at(y, x);
    if (row)
        click_row(app, *row);
    else if (app->view->ops->click && !app->view->failed)
        app->view->ops->click(app->view, y, x);
}

static void respond(struct app *app, int key)
{
    if (key == K_CLICK) {
        click(app);
    } else if (key == K_WHEEL_UP || key == K_WHEEL_DOWN) {
        for (int i = 0; i < WHEEL_ROWS; i++)
            press(app, key == K_WHEEL_UP ? K_UP : K_DOWN);
    } else if (key == K_PASTE) {
        app_say(app, INK_PLAIN, "To paste edits, press : first.");
    } else {
        press(app, key);
    }
}

static bool work_a_little(struct app *app)
{
    bool worked = false;
    for (struct view *view = app->views; view < app->views + view_count; view++)
        worked |= view->ops->work && view->ops->work(view);
    return worked;
}

/* Lets the views work until a key comes or it is time to draw. False if none did. */
static bool work_while_idle(struct app *app)
{
    terminal_show();
    double until = seconds_now() + REDRAW_SECONDS;
    bool worked = false;
    while ((!worked || seconds_now() < until) && !terminal_has_key() && work_a_little(app))
        worked = true;
    return worked;
}

void app_run(struct app *app)
{
    step_view(app, 1);
    while (!app->quitting) {
        frame_show(app);
        /* A list of changes is shown at once, and waits for its own key. */
        if (!app->outcome.report && (work_while_idle(app) || app_watch_file(app)))
            continue;
        app->key = outcome_key(app);
        if (app->key == K_GONE)
            return;
        if (app->key == K_REDRAW)
            continue;
        /* A key that was typed during an edit must not erase what came of it. */
        if (!terminal_key_was_early())
            app->status[0] = '\0';
        respond(app, app->key);
    }
}
