/* Equipment: a member's slots on one side, and what could go in them on the other. */
#include <rpgkit/member.h>
#include <rpgkit/text.h>
#include <stdlib.h>

#include "member_tabs.h"

enum { PREVIEW_HEIGHT = 6 };

enum {
    ACT_CHOOSE = ACT_VIEW,
    ACT_WEAR,
    ACT_SLOTS,
    ACT_REMOVE,
    ACT_OPTIMIZE,
    ACT_CLEAR,
    ACT_ALL,
    ACT_HELD,
    ACT_NEXT_MEMBER,
    ACT_PREVIOUS_MEMBER
};

static const struct binding keymap[] = {
    { { K_ENTER, K_RIGHT, 'l' }, ACT_CHOOSE, "change", .help = "Choose something for this slot" },
    { { K_ENTER },
      ACT_WEAR,
      "equip",
      .help = "Put on what is chosen, offering to add it if none is held" },
    { { K_ESCAPE, K_LEFT, 'h' }, ACT_SLOTS, "back", .help = "Go back to the slots" },
    { { ']', 'n' }, ACT_NEXT_MEMBER, "member", .help = "Show the next member" },
    { { '[', 'p' }, ACT_PREVIOUS_MEMBER, NULL, .help = "Show the previous member" },
    { { 'x', '-', K_DELETE }, ACT_REMOVE, "remove", .help = "Put what is in this slot in the bag" },
    { { 'o' },
      ACT_OPTIMIZE,
      "optimize",
      .help = "Put on the best in the bag, as the game's menu does" },
    { { 'c' }, ACT_CLEAR, "clear", .help = "Take everything off" },
    { { 'a' }, ACT_ALL, "all", .help = "Offer all that the game has" },
    { { 'a' }, ACT_HELD, "held", .help = "Offer only what is held" },
    { .action = ACT_NONE },
};

enum { COUNT_WIDTH = 3, WIDEST_SLOTS = 48, WIDEST_NAME = 28 };

/* What rpg_report_fitting said of a candidate, or of none. */
struct trial {
    const rpg_doc *candidate;
    rpg_doc *preview;
};

struct equipment {
    struct list slots;
    struct member_tabs tabs;
    bool choosing; /* The cursor is among the candidates. */
    bool everything;
    rpg_doc *gear;
    struct list candidates;
    struct trial *trials; /* Those made since the last load. */
    size_t trial_count;
};

static void drop_gear(struct equipment *equipment)
{
    while (equipment->trial_count > 0)
        rpg_doc_free(equipment->trials[--equipment->trial_count].preview);
    free(equipment->trials);
    rpg_doc_free(equipment->gear);
    equipment->trials = NULL;
    equipment->gear = NULL;
}

static bool slot_matches(const void *slot, const char *filter)
{
    return rpg_text_matches(rpg_doc_text(slot, "slot/name"), filter) ||
           rpg_text_matches(rpg_doc_text(slot, "item/name"), filter);
}

static rpg_status equipment_load(struct view *view, rpg_error *err)
{
    struct equipment *equipment = view->state;
    list_clear(&equipment->slots);
    list_clear(&equipment->candidates);
    drop_gear(equipment);

    rpg_status status = member_tabs_load(&equipment->tabs, view->app, err);
    equipment->slots.matches = slot_matches;
    equipment->slots.reloads = true;
    list_add_each(&equipment->slots, rpg_doc_get(equipment->tabs.member, "equips"));
    if (!list_current(&equipment->slots)) {
        equipment->choosing = false;
        return status;
    }
    if (view->app->game)
        status = rpg_report_gear(view->app->save, rpg_doc_int(equipment->tabs.member, "id"),
                                 list_index(&equipment->slots), equipment->everything,
                                 &equipment->gear, err);
    if (view->app->wait.gave_up)
        return RPG_OK; /* The slots can be shown meanwhile. */

    /* What can be put on comes first. */
    RPG_DOC_EACH (candidate, equipment->gear)
        if (!rpg_doc_has(candidate, "refusal"))
            list_add(&equipment->candidates, candidate);
    RPG_DOC_EACH (candidate, equipment->gear)
        if (rpg_doc_has(candidate, "refusal"))
            list_add(&equipment->candidates, candidate);
    return status;
}

static double change_of(const rpg_doc *stat)
{
    return rpg_doc_number(stat, "new") - rpg_doc_number(stat, "old");
}

static enum ink ink_of(double change)
{
    return change > 0 ? INK_GOOD : INK_BAD;
}

/* The stats that change, as in "atk+5 agi-2", or the refusal. */
static void preview_draw_line(struct pen *pen, const rpg_doc *preview)
{
    if (rpg_doc_has(preview, "refusal")) {
        pen_game_text(pen, INK_FAINT, rpg_doc_text(preview, "refusal"));
        return;
    }
    int start = pen->x;
    RPG_DOC_EACH (stat, rpg_doc_get(preview, "stats")) {
        double change = change_of(stat);
        if (change == 0)
            continue;
        struct label text = label_format("%s%+.0f ", rpg_doc_text(stat, "key"), change);
        /* A number that is cut short would mislead. */
        if (canvas_text_width(text.text) > pen_room(pen)) {
            pen_text(pen, INK_FAINT, "..");
            return;
        }
        pen_text(pen, ink_of(change), text.text);
    }
    if (pen->x == start && rpg_doc_has(preview, "stats/0/old"))
        pen_text(pen, INK_FAINT, "same stats");
}

static void draw_stat(struct pen pen, const rpg_doc *stat, bool compares)
{
    enum { NAME_WIDTH = 9, VALUE_WIDTH = 5 };
    double change = compares ? change_of(stat) : 0;
    const char *value = rpg_doc_text(stat, compares ? "new" : "old");
    int width = canvas_text_width(value);
    pen_cell(&pen, NAME_WIDTH, INK_FAINT, rpg_doc_text(stat, "name"));
    pen_cell_right(&pen, width > VALUE_WIDTH ? width : VALUE_WIDTH,
                   change == 0 ? INK_STRONG : ink_of(change), value);
    if (change != 0)
        pen_print(&pen, ink_of(change), "(%+.0f)", change);
}

/* The stats go down each column, three to a column. */
static void draw_stats(struct canvas canvas, const rpg_doc *stats, bool compares)
{
    enum { COLUMNS = 3, WIDEST = 30 };
    int width = canvas.width / COLUMNS < WIDEST ? canvas.width / COLUMNS : WIDEST;
    struct canvas column = { 0 };
    size_t place = 0;
    RPG_DOC_EACH (stat, stats) {
        /* HP and MP have the first column to themselves. */
        if (place++ == 2 || column.height == 0)
            column = canvas_cut_left(&canvas, width);
        draw_stat(canvas_line(&column), stat, compares);
    }
}

static void draw_remarks(struct canvas canvas, const rpg_doc *preview, const rpg_doc *candidate)
{
    bool refused = rpg_doc_has(preview, "refusal");
    if (rpg_doc_has(preview, "displaced/0")) {
        struct pen pen = canvas_line(&canvas);
        const char *before = "Pushes off ";
        RPG_DOC_EACH (lost, rpg_doc_get(preview, "displaced")) {
            pen_print(&pen, INK_BAD, "%s%s", before, label_of(lost, "").text);
            before = ", ";
        }
        pen_text(&pen, INK_BAD, ", into the bag.");
    }
    canvas_wrap_game_text(canvas, refused ? INK_BAD : INK_PLAIN,
                          refused ? rpg_doc_text(preview, "refusal")
                                  : rpg_doc_text(candidate, "description"));
}

/* Every stat, and what a candidate would do. With no candidate, the stats as they are. */
static void preview_draw(struct canvas canvas, const rpg_doc *preview, const rpg_doc *member,
                         const rpg_doc *candidate)
{
    enum { STATS_HEIGHT = 3 };
    struct label title = label_of(member, "");
    if (candidate && !rpg_doc_has(preview, "refusal"))
        text_append(title.text, sizeof title.text, " with %s", label_of(candidate, "").text);
    canvas_rule(&canvas, title.text);
    canvas_cut_left(&canvas, LIST_MARGIN);
    if (rpg_doc_has(preview, "stats/0"))
        draw_stats(canvas_cut_top(&canvas, STATS_HEIGHT), rpg_doc_get(preview, "stats"),
                   candidate != NULL);
    if (candidate)
        draw_remarks(canvas, preview, candidate);
}

/* What a draw needs besides the view's state. */
struct layout {
    struct view *view;
    const rpg_doc *preview; /* Of the candidate under the cursor. */
    int slot_width, name_width;
};

/* Rows are tried on as they are drawn, so the cost follows the screen and not the list.
 * NULL until the game's scripts have answered. */
static const rpg_doc *try_on(struct view *view, const rpg_doc *candidate)
{
    struct equipment *equipment = view->state;
    for (size_t i = 0; i < equipment->trial_count; i++)
        if (equipment->trials[i].candidate == candidate)
            return equipment->trials[i].preview;
    rpg_fitting fitting = { .actor = rpg_doc_int(equipment->tabs.member, "id"),
                            .slot = list_index(&equipment->slots),
                            .id = rpg_doc_int(candidate, "id"),
                            .force = view->app->settings.force };
    rpg_doc *preview = NULL;
    if (!candidate ||
        rpg_table_parse(rpg_doc_text(candidate, "kind"), &fitting.table, NULL) == RPG_OK)
        rpg_report_fitting(view->app->save, &fitting, &preview, NULL);
    if (view->app->wait.gave_up) {
        rpg_doc_free(preview);
        return NULL;
    }
    equipment->trials = cli_need(
        realloc(equipment->trials, (equipment->trial_count + 1) * sizeof *equipment->trials));
    equipment->trials[equipment->trial_count++] = (struct trial){ candidate, preview };
    return preview;
}

static struct label slot_name(const rpg_doc *slot)
{
    return rpg_doc_has(slot, "slot") ? label_of(slot, "slot") : label_format("Slot");
}

static void draw_slot(struct pen *pen, const void *slot, const void *context)
{
    const struct layout *layout = context;
    const struct equipment *equipment = layout->view->state;
    bool current = slot == list_current(&equipment->slots);
    pen_cell(pen, layout->slot_width, current ? INK_ACCENT : INK_FAINT, slot_name(slot).text);
    RPG_DOC_EACH (lost, rpg_doc_get(layout->preview, "displaced")) {
        if (slot == equipment->slots.rows[rpg_doc_int(lost, "slot")].item) {
            pen_at_end(pen, INK_BAD, " (off)");
            pen_cell(pen, pen_room(pen), INK_BAD, label_of(slot, "item").text);
            return;
        }
    }
    if (rpg_doc_has(slot, "item"))
        pen_text(pen, INK_PLAIN, label_of(slot, "item").text);
    else
        pen_text(pen, INK_FAINT, "-");
}

static void draw_candidate(struct pen *pen, const void *candidate, const void *context)
{
    const struct layout *layout = context;
    const rpg_doc *preview = try_on(layout->view, candidate);
    pen_cell_right(pen, COUNT_WIDTH, INK_FAINT, rpg_doc_text(candidate, "count"));
    pen_cell(pen, layout->name_width, rpg_doc_has(preview, "refusal") ? INK_FAINT : INK_PLAIN,
             label_of(candidate, "").text);
    preview_draw_line(pen, preview);
}

static int widest(const struct list *list, int most)
{
    int width = 0;
    for (size_t i = 0; i < list->count && width < most; i++)
        canvas_widen(&width, label_of(list->rows[i].item, "").text, most);
    return width;
}

static void draw_candidates(struct layout *layout, struct canvas canvas)
{
    struct equipment *equipment = layout->view->state;
    int most = canvas.width * 2 / 5;
    layout->name_width = widest(&equipment->candidates, most < WIDEST_NAME ? most : WIDEST_NAME);
    canvas_rule(&canvas, equipment->everything ? "In the game" : "In the bag");
    struct list_look look = { draw_candidate, layout, .when_empty = "Nothing fits this slot.",
                              .unfocused = !equipment->choosing };
    if (!layout->view->app->game)
        look.when_empty = "What fits is unknown without the game's database. Give it with --data.";
    else if (layout->view->app->is_partial)
        look.when_empty = "Waiting for the game's scripts...";
    else if (layout->view->app->scripts == SCRIPTS_FAILED)
        look.when_empty = "What fits is unknown, since the game's scripts failed.";
    else if (!equipment->everything)
        look.when_empty = "Nothing held fits this slot. Press a to list all that the game has.";
    list_draw(&equipment->candidates, canvas, &look);
}

static void draw_slots(struct layout *layout, struct canvas canvas)
{
    struct equipment *equipment = layout->view->state;
    for (size_t i = 0; i < equipment->slots.count; i++)
        canvas_widen(&layout->slot_width, slot_name(equipment->slots.rows[i].item).text,
                     canvas.width / 3);
    canvas_rule(&canvas, "Worn");
    struct list_look look = { draw_slot, layout, .when_empty = "No slots.",
                              .unfocused = equipment->choosing };
    list_draw(&equipment->slots, canvas, &look);
}

static void equipment_draw(struct view *view, struct canvas canvas)
{
    struct equipment *equipment = view->state;
    const rpg_doc *chosen = equipment->choosing ? list_current(&equipment->candidates) : NULL;
    const rpg_doc *preview = try_on(view, chosen);
    struct layout layout = { .view = view, .preview = chosen ? preview : NULL };
    member_tabs_draw(&equipment->tabs, &canvas);
    /* A preview that is on its way keeps its place, so that the lists do not jump. */
    bool has_preview = view->app->wait.gave_up || rpg_doc_has(preview, "stats/0/old");
    if (canvas.height >= 2 * PREVIEW_HEIGHT && has_preview)
        preview_draw(canvas_cut_bottom(&canvas, PREVIEW_HEIGHT), preview, equipment->tabs.member,
                     chosen);

    int width = canvas.width * 2 / 5;
    draw_slots(&layout, canvas_cut_left(&canvas, width < WIDEST_SLOTS ? width : WIDEST_SLOTS));
    canvas_cut_left(&canvas, 1);
    draw_candidates(&layout, canvas);
}

static struct list *equipment_focus(struct view *view)
{
    struct equipment *equipment = view->state;
    return equipment->choosing ? &equipment->candidates : &equipment->slots;
}

static bool equipment_applies(const struct view *view, int action)
{
    const struct equipment *equipment = view->state;
    const rpg_doc *slot = list_current(&equipment->slots);
    switch (action) {
    case ACT_CHOOSE:
        return !equipment->choosing && slot && view->app->game;
    case ACT_WEAR:
        return equipment->choosing && list_current(&equipment->candidates);
    case ACT_SLOTS:
        return equipment->choosing;
    case ACT_REMOVE:
        return !equipment->choosing && rpg_doc_has(slot, "item");
    case ACT_ALL:
        return !equipment->everything && view->app->game;
    case ACT_HELD:
        return equipment->everything;
    case ACT_OPTIMIZE:
        return !equipment->choosing && equipment->tabs.member && app_knows_rules(view->app);
    default:
        return !equipment->choosing && equipment->tabs.member;
    }
}

static void leave_candidates(struct equipment *equipment)
{
    equipment->choosing = false;
    list_filter(&equipment->candidates, "");
    list_move(&equipment->candidates, ACT_FIRST);
}

static void wear(struct view *view, int actor, size_t slot)
{
    struct equipment *equipment = view->state;
    const rpg_doc *chosen = list_current(&equipment->candidates);
    struct label kind = label_format("%s", rpg_doc_text(chosen, "kind"));
    int id = rpg_doc_int(chosen, "id");
    struct label add = { "" };
    const rpg_doc *preview = try_on(view, chosen);
    if (view->app->wait.gave_up)
        return;
    if (rpg_doc_has(preview, "refusal")) {
        app_say(view->app, INK_BAD, "Refused: %s", rpg_doc_text(preview, "refusal"));
        return;
    }
    if (rpg_doc_number(chosen, "count") == 0) {
        struct label question = label_format("Add one %s and equip it?", label_of(chosen, "").text);
        if (!dialog_confirm(view->app, "Not in the bag", question.text))
            return;
        add = label_format("%s %d +1\n", kind.text, id);
    }
    if (app_edit(view->app, "%sequip %d %s:%d %zu", add.text, actor, kind.text, id, slot))
        leave_candidates(equipment);
}

static void equipment_act(struct view *view, int action)
{
    struct equipment *equipment = view->state;
    int actor = rpg_doc_int(equipment->tabs.member, "id");
    size_t slot = list_index(&equipment->slots) + 1;
    switch (action) {
    case ACT_CHOOSE:
        equipment->choosing = true;
        break;
    case ACT_SLOTS:
        leave_candidates(equipment);
        break;
    case ACT_WEAR:
        wear(view, actor, slot);
        break;
    case ACT_REMOVE:
        app_edit(view->app, "unequip %d %zu", actor, slot);
        break;
    case ACT_OPTIMIZE:
        app_edit(view->app, "optimize %d", actor);
        break;
    case ACT_CLEAR:
        app_edit(view->app, "unequip %d all", actor);
        break;
    case ACT_ALL:
    case ACT_HELD:
        equipment->everything = action == ACT_ALL;
        view->stale = true;
        break;
    default:
        member_tabs_step(&equipment->tabs, view, action == ACT_NEXT_MEMBER);
    }
}

static void equipment_release(void *state)
{
    struct equipment *equipment = state;
    drop_gear(equipment);
    list_free(&equipment->candidates);
}

const struct view_ops equipment_view = {
    .name = "Equipment",
    .state_size = sizeof(struct equipment),
    .keymap = keymap,
    .feature = "equipment",
    .load = equipment_load,
    .draw = equipment_draw,
    .focus = equipment_focus,
    .applies = equipment_applies,
    .act = equipment_act,
    .release = equipment_release,
};
