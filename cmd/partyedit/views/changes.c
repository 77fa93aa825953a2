/* Changes: what saving will write. */
#include <rpgkit/edit.h>
#include <rpgkit/text.h>
#include <stdlib.h>

#include "partyedit/app.h"

static const struct binding keymap[] = { { .action = ACT_NONE } };

struct changes {
    struct list list;
    rpg_doc *report;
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
    rpg_status status = rpg_report_changes(view->app->save, &changes->report, err);
    changes->list.matches = change_matches;
    list_add_each(&changes->list, rpg_doc_get(changes->report, "changes"));
    return status;
}

static void draw_change(struct pen *pen, const void *change, const void *context)
{
    (void)context;
    pen_game_text(pen, INK_PLAIN, rpg_doc_text(change, "text"));
}

static void changes_draw(struct view *view, struct canvas canvas)
{
    struct changes *changes = view->state;
    size_t count = changes->list.count;
    struct label title = label_format("Saving will write %zu change%s", count, plural(count));
    canvas_rule(&canvas, count > 0 ? title.text : "Changes");
    detail_draw_notes(&canvas, changes->report);

    char *text = cli_need(rpg_text_plain(rpg_doc_text(list_current(&changes->list), "text")));
    if (canvas_text_width(text) > canvas.width - LIST_MARGIN)
        detail_draw(&canvas, "In full", &(struct paragraph){ .text = text }, 1);
    free(text);

    struct list_look look = { .draw_row = draw_change };
    look.when_empty = rpg_edit_pending(view->app->save)
                          ? "Your edits cancel out."
                          : "Nothing to save. Edits are listed here, with their side effects, "
                            "until you save them.";
    list_draw(&changes->list, canvas, &look);
}

static void changes_release(void *state)
{
    struct changes *changes = state;
    rpg_doc_free(changes->report);
}

const struct view_ops changes_view = {
    .name = "Changes",
    .state_size = sizeof(struct changes),
    .keymap = keymap,
    .load = changes_load,
    .draw = changes_draw,
    .release = changes_release,
};
