/* Slots: the saves in a folder. */
#include <rpgkit/text.h>
#include <string.h>

#include "view.h"

enum { ACT_OPEN = ACT_VIEW };

static const struct binding keymap[] = {
    { .keys = { K_ENTER }, .action = ACT_OPEN, .hint = "open", .help = "Open this save" },
    { .action = ACT_NONE },
};

struct slots {
    rpg_doc *paths;
    struct list list;
};

static const char *file_name(const rpg_doc *slot)
{
    const char *path = rpg_doc_text(slot, "");
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool slot_matches(const void *slot, const char *filter)
{
    return rpg_text_matches(file_name(slot), filter);
}

static bool slots_available(const struct app *app)
{
    return app_folder(app) != NULL;
}

static rpg_status slots_load(struct view *view, rpg_error *err)
{
    struct slots *slots = view->state;
    rpg_doc_free(slots->paths);
    slots->paths = NULL;
    rpg_status status = rpg_save_list(app_folder(view->app), &slots->paths, err);
    slots->list.matches = slot_matches;
    list_clear(&slots->list);
    list_add_each(&slots->list, slots->paths);
    return status;
}

static void draw_slot(struct pen *pen, const void *slot, const void *context)
{
    (void)context;
    pen_text(pen, INK_PLAIN, file_name(slot));
}

static void slots_draw(struct view *view, struct canvas canvas)
{
    struct slots *slots = view->state;
    canvas_rule(&canvas, "Saves");
    list_draw(&slots->list, canvas,
              &(struct list_look){ .draw_row = draw_slot, .when_empty = "No saves here." });
}

static struct list *slots_focus(struct view *view)
{
    struct slots *slots = view->state;
    return &slots->list;
}

static void slots_act(struct view *view, int action)
{
    const rpg_doc *slot = list_current(slots_focus(view));
    if (action == ACT_OPEN && slot && app_switch_save(view->app, rpg_doc_text(slot, "")))
        app_show(view->app, "Party");
}

static void slots_release(struct view *view)
{
    struct slots *slots = view->state;
    rpg_doc_free(slots->paths);
    list_free(&slots->list);
}

const struct view_ops slots_view = {
    .name = "Slots",
    .state_size = sizeof(struct slots),
    .keymap = keymap,
    .available = slots_available,
    .load = slots_load,
    .draw = slots_draw,
    .focus = slots_focus,
    .act = slots_act,
    .release = slots_release,
};
