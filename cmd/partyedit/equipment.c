/* Equipment: a member's slots on one side, and what could go in them on the other. */
#include <rpgkit/text.h>
#include <stdlib.h>

#include "prompt.h"
#include "view.h"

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
    { .keys = { K_ENTER, K_RIGHT, 'l' },
      .action = ACT_CHOOSE,
      .hint = "change",
      .help = "Choose something for this slot" },
    { .keys = { K_ENTER },
      .action = ACT_WEAR,
      .hint = "equip",
      .help = "Put on what is chosen, offering to add it if none is held" },
    { .keys = { K_ESCAPE, K_LEFT, 'h' },
      .action = ACT_SLOTS,
      .hint = "back",
      .help = "Go back to the slots" },
    { .keys = { ']', 'n' },
      .action = ACT_NEXT_MEMBER,
      .hint = "member",
      .help = "Show the next member" },
    { .keys = { '[', 'p' }, .action = ACT_PREVIOUS_MEMBER, .help = "Show the previous member" },
    { .keys = { 'x', '-', K_DELETE },
      .action = ACT_REMOVE,
      .hint = "remove",
      .help = "Put what is in this slot in the bag" },
    { .keys = { 'o' },
      .action = ACT_OPTIMIZE,
      .hint = "optimize",
      .help = "Put on the best in the bag, as the game's menu does" },
    { .keys = { 'c' }, .action = ACT_CLEAR, .hint = "clear", .help = "Take everything off" },
    { .keys = { 'a' }, .action = ACT_ALL, .hint = "all", .help = "Offer all that the game has" },
    { .keys = { 'a' }, .action = ACT_HELD, .hint = "held", .help = "Offer only what is held" },
    { .action = ACT_NONE },
};

enum { COUNT_WIDTH = 3, STATS_HEIGHT = 3, REFUSAL_HEIGHT = 2, WIDEST_SLOTS = 48 };

struct equipment {
    const rpg_doc *party;
    const rpg_doc *member;
    size_t position;
    bool choosing; /* The cursor is among the candidates. */
    bool everything;
    rpg_doc *gear;
    struct list slots;
    struct list candidates;
};

static bool slot_matches(const void *slot, const char *filter)
{
    return rpg_text_matches(rpg_doc_text(slot, "slot/name"), filter) ||
           rpg_text_matches(rpg_doc_text(slot, "item/name"), filter);
}

/* The leader stands in for an actor who is not in the party. */
static void find_member(struct equipment *equipment, int id)
{
    size_t position = 0;
    equipment->position = 0;
    RPG_DOC_EACH (member, equipment->party) {
        if (rpg_doc_int(member, "id") == id)
            equipment->position = position;
        position++;
    }
    equipment->member = rpg_doc_at(equipment->party, equipment->position);
}

static rpg_status equipment_load(struct view *view, rpg_error *err)
{
    struct equipment *equipment = view->state;
    list_clear(&equipment->slots);
    list_clear(&equipment->candidates);
    rpg_doc_free(equipment->gear);
    equipment->gear = NULL;

    const rpg_doc *summary;
    rpg_status status = app_summary(view->app, &summary, err);
    equipment->party = rpg_doc_get(summary, "party");
    find_member(equipment, app_actor(view->app));
    equipment->slots.matches = slot_matches;
    equipment->slots.reloads = true;
    list_add_each(&equipment->slots, rpg_doc_get(equipment->member, "equips"));
    if (!list_current(&equipment->slots)) {
        equipment->choosing = false;
        return status;
    }
    if (app_game(view->app))
        status = rpg_report_gear(app_save(view->app), rpg_doc_int(equipment->member, "id"),
                                 list_index(&equipment->slots), equipment->everything,
                                 &equipment->gear, err);

    /* What can be put on comes first. */
    RPG_DOC_EACH (candidate, equipment->gear) {
        if (!rpg_doc_has(candidate, "refusal"))
            list_add(&equipment->candidates, candidate);
    }
    RPG_DOC_EACH (candidate, equipment->gear) {
        if (rpg_doc_has(candidate, "refusal"))
            list_add(&equipment->candidates, candidate);
    }
    return status;
}

static void draw_members(struct pen pen, const struct equipment *equipment)
{
    struct label *tabs = cli_need(calloc(rpg_doc_count(equipment->party) + 1, sizeof *tabs));
    size_t count = 0;
    RPG_DOC_EACH (member, equipment->party)
        tabs[count++] = label_of(member, "");
    pen_tabs(&pen, tabs, count, equipment->position);
    free(tabs);
}

static struct label slot_name(const rpg_doc *slot)
{
    return rpg_doc_has(slot, "slot") ? label_of(slot, "slot") : label_format("Slot");
}

static void draw_slot(struct pen *pen, const void *slot, const void *current)
{
    pen_cell(pen, pen_room(pen) / 3, slot == current ? INK_ACCENT : INK_FAINT,
             slot_name(slot).text);
    if (rpg_doc_has(slot, "item"))
        pen_text(pen, INK_PLAIN, label_of(slot, "item").text);
    else
        pen_text(pen, INK_FAINT, "-");
}

static char *refusal_of(const rpg_doc *candidate)
{
    return cli_need(rpg_text_plain(rpg_doc_text(candidate, "refusal")));
}

static void draw_candidate(struct pen *pen, const void *candidate, const void *context)
{
    (void)context;
    pen_cell_right(pen, COUNT_WIDTH, INK_FAINT, rpg_doc_text(candidate, "count"));
    if (!rpg_doc_has(candidate, "refusal")) {
        pen_text(pen, INK_PLAIN, label_of(candidate, "").text);
        return;
    }
    char *refusal = refusal_of(candidate);
    pen_print(pen, INK_FAINT, "%s (%s)", label_of(candidate, "").text, refusal);
    free(refusal);
}

static void draw_stats(struct canvas canvas, const rpg_doc *member)
{
    static const struct {
        const char *key, *name;
    } stats[] = {
        { "mhp", "Max HP" }, { "atk", "Attack" },  { "mat", "M.Attack" },  { "agi", "Agility" },
        { "mmp", "Max MP" }, { "def", "Defense" }, { "mdf", "M.Defense" }, { "luk", "Luck" },
    };
    enum { PER_LINE = 4, VALUE_WIDTH = 6, WIDEST = 20 };
    const rpg_doc *params = rpg_doc_get(member, "params");
    canvas_rule(&canvas, label_of(member, "").text);
    int width = (canvas.width - LIST_MARGIN) / PER_LINE;
    if (width > WIDEST)
        width = WIDEST;
    for (size_t first = 0; first < COUNT_OF(stats); first += PER_LINE) {
        struct pen pen = list_heading(&canvas);
        for (size_t i = first; i < first + PER_LINE; i++) {
            pen_cell_right(&pen, width - VALUE_WIDTH - 2, INK_FAINT, stats[i].name);
            pen_cell(&pen, VALUE_WIDTH, INK_STRONG, rpg_doc_text(params, stats[i].key));
        }
    }
}

static void draw_candidates(struct view *view, struct canvas canvas)
{
    struct equipment *equipment = view->state;
    const rpg_doc *chosen = list_current(&equipment->candidates);
    canvas_rule(&canvas, equipment->everything ? "In the game" : "In the bag");
    if (equipment->choosing && canvas.height > 3 * REFUSAL_HEIGHT) {
        struct canvas reason = canvas_cut_bottom(&canvas, REFUSAL_HEIGHT);
        canvas_cut_left(&reason, LIST_MARGIN);
        char *refusal = refusal_of(chosen);
        canvas_wrap(reason, INK_BAD, refusal);
        free(refusal);
    }
    struct list_look look = { .draw_row = draw_candidate,
                              .when_empty = "Nothing fits this slot.",
                              .unfocused = !equipment->choosing };
    if (!app_game(view->app))
        look.when_empty = "What fits is unknown without the game's database. Give it with --data.";
    else if (!equipment->everything)
        look.when_empty = "Nothing held fits this slot. Press a to list all that the game has.";
    list_draw(&equipment->candidates, canvas, &look);
}

static void equipment_draw(struct view *view, struct canvas canvas)
{
    struct equipment *equipment = view->state;
    if (canvas.height >= 4 * STATS_HEIGHT) {
        canvas_rule(&canvas, "");
        if (rpg_doc_has(equipment->member, "params/mhp"))
            draw_stats(canvas_cut_bottom(&canvas, STATS_HEIGHT), equipment->member);
    }
    draw_members(canvas_line(&canvas), equipment);

    int width = canvas.width * 9 / 20;
    struct canvas left = canvas_cut_left(&canvas, width < WIDEST_SLOTS ? width : WIDEST_SLOTS);
    canvas_cut_left(&canvas, 1);
    canvas_rule(&left, "Worn");
    struct list_look look = { .draw_row = draw_slot,
                              .context = list_current(&equipment->slots),
                              .when_empty = "No slots.",
                              .unfocused = equipment->choosing };
    list_draw(&equipment->slots, left, &look);
    draw_candidates(view, canvas);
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
        return !equipment->choosing && slot && app_game(view->app);
    case ACT_WEAR:
        return equipment->choosing && list_current(&equipment->candidates);
    case ACT_SLOTS:
        return equipment->choosing;
    case ACT_REMOVE:
        return !equipment->choosing && rpg_doc_has(slot, "item");
    case ACT_ALL:
        return !equipment->everything && app_game(view->app);
    case ACT_HELD:
        return equipment->everything;
    default:
        return !equipment->choosing && equipment->member;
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
    if (rpg_doc_number(chosen, "count") == 0) {
        struct label question = label_format("Add one %s and equip it?", label_of(chosen, "").text);
        if (!dialog_confirm(view->app, "Not in the bag", question.text))
            return;
        add = label_format("%s %d +1\n", kind.text, id);
    }
    if (app_edit(view->app, "%sequip %d %s:%d %zu", add.text, actor, kind.text, id, slot))
        leave_candidates(equipment);
}

static void step_member(struct view *view, bool forward)
{
    const struct equipment *equipment = view->state;
    size_t count = rpg_doc_count(equipment->party);
    size_t position = (equipment->position + (forward ? 1 : count - 1)) % count;
    app_select_actor(view->app, rpg_doc_int(rpg_doc_at(equipment->party, position), "id"));
    view->stale = true;
}

static void equipment_act(struct view *view, int action)
{
    struct equipment *equipment = view->state;
    int actor = rpg_doc_int(equipment->member, "id");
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
        step_member(view, action == ACT_NEXT_MEMBER);
    }
}

static void equipment_release(struct view *view)
{
    struct equipment *equipment = view->state;
    rpg_doc_free(equipment->gear);
    list_free(&equipment->slots);
    list_free(&equipment->candidates);
}

static bool equipment_available(const struct app *app)
{
    return app_has_feature(app, "equipment");
}

const struct view_ops equipment_view = {
    .name = "Equipment",
    .state_size = sizeof(struct equipment),
    .keymap = keymap,
    .available = equipment_available,
    .load = equipment_load,
    .draw = equipment_draw,
    .focus = equipment_focus,
    .applies = equipment_applies,
    .act = equipment_act,
    .release = equipment_release,
};
