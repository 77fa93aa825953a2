#include "bag_targets.h"

#include <stdlib.h>

enum { BOX_WIDTH = 60, NAME_WIDTH = 16, POINTS_WIDTH = 14 };

void targets_open(struct targets *targets, struct app *app, const rpg_doc *thing,
                  enum target_purpose purpose)
{
    rpg_error err;
    if (app_summary(app, &targets->summary, &err) != RPG_OK) {
        app_say(app, INK_BAD, "%s", err.message);
        return;
    }
    targets->open = true;
    targets->purpose = purpose;
    targets->thing = thing;
    list_filter(&targets->list, "");
    list_add_each(&targets->list, purpose == TARGET_TAKE_OFF
                                      ? rpg_doc_get(thing, "wearers")
                                      : rpg_doc_get(targets->summary, "party"));
    if (purpose == TARGET_PUT_ON)
        list_add(&targets->list, targets->summary);
    list_move(&targets->list, ACT_FIRST);
}

void targets_close(struct targets *targets)
{
    targets->open = false;
    list_clear(&targets->list);
}

static void draw_points(struct pen *pen, const rpg_doc *member, const char *title, const char *now,
                        const char *most)
{
    struct label points =
        label_format("%s %s/%s", title, rpg_doc_text(member, now), rpg_doc_text(member, most));
    if (rpg_doc_has(member, most))
        pen_cell(pen, POINTS_WIDTH, INK_PLAIN, points.text);
}

static void draw_target(struct pen *pen, const void *row, const void *summary)
{
    if (row == summary) {
        pen_text(pen, INK_PLAIN, "The whole party");
        return;
    }
    pen_cell(pen, NAME_WIDTH, INK_PLAIN, label_of(row, "").text);
    draw_points(pen, row, "HP", "hp", "params/mhp");
    draw_points(pen, row, "MP", "mp", "params/mmp");
    RPG_DOC_EACH (state, rpg_doc_get(row, "states"))
        pen_print(pen, INK_BAD, "%s ", label_of(state, "").text);
}

void targets_draw(struct targets *targets, struct canvas canvas)
{
    if (!targets->open)
        return;
    struct label name = label_of(targets->thing, "");
    struct label title = label_format("Use %s on", name.text);
    if (targets->purpose == TARGET_PUT_ON)
        title = label_format("Put %s on (%s MP free)", name.text,
                             rpg_doc_text(targets->summary, "free_mp"));
    if (targets->purpose == TARGET_TAKE_OFF)
        title = label_format("Take %s off", name.text);
    struct list_look look = { .draw_row = draw_target, .context = targets->summary };
    list_draw(&targets->list, canvas_box(canvas, (int)targets->list.count, BOX_WIDTH, title.text),
              &look);
}

void targets_choose(struct targets *targets, struct app *app)
{
    const rpg_doc *row = list_current(&targets->list);
    if (!row)
        return;
    const char *key = targets->purpose == TARGET_TAKE_OFF ? "target" : "id";
    struct label who =
        label_format("%s", row == targets->summary ? "party" : rpg_doc_text(row, key));
    struct label what = label_format("%s", rpg_doc_text(targets->thing, "reference"));
    bool knows_cost = rpg_doc_has(targets->thing, "cost");
    targets_close(targets);
    if (targets->purpose == TARGET_USE) {
        app_edit(app, "use %s %s", what.text, who.text);
        return;
    }
    const struct prompt prompt = { .label = "Its cost in MP: ", .hint = "as the game shows it" };
    char *cost = knows_cost ? NULL : prompt_ask(app, &prompt);
    if (knows_cost || cost)
        app_edit(app, "%s %s %s %s", targets->purpose == TARGET_PUT_ON ? "equip" : "unequip",
                 who.text, what.text, cost ? cost : "");
    free(cost);
}
