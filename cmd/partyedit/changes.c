/* Changes: what saving will write. */
#include <rpgkit/edit.h>
#include <rpgkit/text.h>
#include <stdlib.h>

#include "detail.h"
#include "view.h"

static const struct binding keymap[] = { { .action = ACT_NONE } };

struct changes {
    rpg_doc *report;
    struct list list;
};

static bool change_matches(const void *change, const char *filter)
{
    return rpg_text_matches(rpg_doc_text(change, "text"), filter);
}

static rpg_status changes_load(struct view *view, rpg_error *err)
{
    struct changes *changes = view->state;
    list_clear(&changes->list);
    rpg_doc_free(changes->report);
    rpg_status status = rpg_report_changes(app_save(view->app), &changes->report, err);
    changes->list.matches = change_matches;
    list_add_each(&changes->list, rpg_doc_get(changes->report, "changes"));
    return status;
}

static char *text_of(const rpg_doc *change)
{
    return cli_need(rpg_text_plain(rpg_doc_text(change, "text")));
}

static void draw_change(struct pen *pen, const void *change, const void *context)
{
    (void)context;
    char *text = text_of(change);
    pen_text(pen, INK_PLAIN, text);
    free(text);
}

static void changes_draw(struct view *view, struct canvas canvas)
{
    struct changes *changes = view->state;
    size_t count = changes->list.count;
    struct label title =
        label_format("Saving will write %zu change%s", count, count > 1 ? "s" : "");
    canvas_rule(&canvas, count > 0 ? title.text : "Changes");
    detail_draw_notes(&canvas, changes->report);

    char *text = text_of(list_current(&changes->list));
    if (canvas_text_width(text) > canvas.width - LIST_MARGIN)
        detail_draw(&canvas, "In full", &(struct paragraph){ .text = text }, 1);
    free(text);

    struct list_look look = { .draw_row = draw_change };
    look.when_empty = rpg_edit_pending(app_save(view->app))
                          ? "Your edits cancel out."
                          : "Nothing to save. Edits are listed here, with their side effects, "
                            "until you save them.";
    list_draw(&changes->list, canvas, &look);
}

static struct list *changes_focus(struct view *view)
{
    struct changes *changes = view->state;
    return &changes->list;
}

static void changes_release(struct view *view)
{
    struct changes *changes = view->state;
    rpg_doc_free(changes->report);
    list_free(&changes->list);
}

const struct view_ops changes_view = {
    .name = "Changes",
    .state_size = sizeof(struct changes),
    .keymap = keymap,
    .load = changes_load,
    .draw = changes_draw,
    .focus = changes_focus,
    .release = changes_release,
};
