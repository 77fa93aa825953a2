/* Member: one member's level, class, points and stats, with their skills and states. */
#include <rpgkit/member.h>
#include <stdlib.h>
#include <string.h>

#include "member_tabs.h"

enum pane { PANE_ROWS, PANE_SKILLS, PANE_STATES, PANE_COUNT };

/* Something that is added to a member by choosing it from a list. */
struct picker {
    rpg_table table;
    const char *verb;
    const char *title;
};

struct member {
    struct list choices;
    struct member_tabs tabs;
    rpg_doc *report;
    struct list panes[PANE_COUNT];
    enum pane pane;
    const struct picker *picker; /* NULL unless the cursor is among its choices. */
    rpg_doc *picker_report;
};

enum {
    ACT_TAKE = ACT_VIEW,
    ACT_CANCEL,
    ACT_AMOUNT,
    ACT_CHANGE,
    ACT_MORE,
    ACT_LESS,
    ACT_FORGET,
    ACT_CURE,
    ACT_LEARN,
    ACT_AFFLICT,
    ACT_HEAL,
    ACT_MAX,
    ACT_NEXT_PANE,
    ACT_PREVIOUS_PANE,
    ACT_NEXT_MEMBER,
    ACT_PREVIOUS_MEMBER
};

static const struct binding keymap[] = {
    { { K_ENTER }, ACT_TAKE, "choose", .help = "Take this choice" },
    { { K_ESCAPE, K_LEFT, 'h' }, ACT_CANCEL, "back", .help = "Choose nothing" },
    { { K_ENTER },
      ACT_AMOUNT,
      "set",
      .help = "Type an amount; for a stat, its bonus",
      .digits = true },
    { { K_ENTER }, ACT_CHANGE, "change", .help = "Change the name or the class" },
    { { '+', '=' }, ACT_MORE, "more", .help = "Add one" },
    { { '-' }, ACT_LESS, NULL, .help = "Take one away" },
    { { 'x', '-', K_DELETE }, ACT_FORGET, "forget", .help = "Forget this skill" },
    { { 'x', '-', K_DELETE }, ACT_CURE, "cure", .help = "Cure this state" },
    { { ']', 'n' }, ACT_NEXT_MEMBER, "member", .help = "Show the next member" },
    { { '[', 'p' }, ACT_PREVIOUS_MEMBER, NULL, .help = "Show the previous member" },
    { { K_RIGHT, 'l' }, ACT_NEXT_PANE, "pane", .help = "Go on through stats, skills and states" },
    { { K_LEFT, 'h' }, ACT_PREVIOUS_PANE, NULL, .help = "Go back through them" },
    { { 'a' }, ACT_LEARN, "learn", .help = "Choose a skill to learn" },
    { { 'A' }, ACT_AFFLICT, "afflict", .help = "Choose a state to add" },
    { { 'm' },
      ACT_MAX,
      "max out",
      .help = "Max out this member's level, skills, stats and health" },
    { { 'H' }, ACT_HEAL, "heal", .help = "Heal this member" },
    { .action = ACT_NONE },
};

static const struct picker class_picker = { RPG_CLASSES, "class", "Change to a class" };
static const struct picker skill_picker = { RPG_SKILLS, "learn", "Learn a skill" };
static const struct picker state_picker = { RPG_STATES, "afflict", "Add a state" };

static int actor_of(const struct member *member)
{
    return rpg_doc_int(member->tabs.member, "id");
}

static void drop_reports(struct member *member)
{
    for (size_t pane = 0; pane < PANE_COUNT; pane++)
        list_clear(&member->panes[pane]);
    list_clear(&member->choices);
    rpg_doc_free(member->report);
    rpg_doc_free(member->picker_report);
    member->report = NULL;
    member->picker_report = NULL;
}

static rpg_status member_load(struct view *view, rpg_error *err)
{
    static const char *const keys[PANE_COUNT] = { "rows", "skills", "states" };
    struct member *member = view->state;
    rpg_save *save = view->app->save;
    drop_reports(member);
    rpg_status status = member_tabs_load(&member->tabs, view->app, err);
    if (status == RPG_OK && member->tabs.member)
        status = rpg_report_member(save, actor_of(member), &member->report, err);
    if (!member->report) {
        member->picker = NULL;
        member->pane = PANE_ROWS;
        /* A missing actor is no failure, so that the other tabs can still be reached. */
        return status == RPG_ERR_NOT_FOUND ? RPG_OK : status;
    }
    for (size_t pane = 0; pane < PANE_COUNT; pane++)
        list_add_each(&member->panes[pane], rpg_doc_get(member->report, keys[pane]));
    if (member->picker)
        status = rpg_report_member_choices(save, actor_of(member), member->picker->table,
                                           &member->picker_report, err);
    list_add_each(&member->choices, member->picker_report);
    return status;
}

enum { VALUE_WIDTH = 9, LONGEST_BAR = 20, WIDEST_ROWS = 48, DESCRIPTION_HEIGHT = 3 };

static void draw_amount(struct pen *pen, const rpg_doc *row)
{
    struct label value =
        label_format("%s", rpg_doc_has(row, "value") ? rpg_doc_text(row, "value") : "?");
    if (rpg_doc_has(row, "most"))
        text_append(value.text, sizeof value.text, "/%s", rpg_doc_text(row, "most"));
    int width = canvas_text_width(value.text);
    pen_cell(pen, width > VALUE_WIDTH ? width : VALUE_WIDTH, INK_STRONG, value.text);

    double bonus = rpg_doc_number(row, "bonus");
    int bar = pen_room(pen) - 1 < LONGEST_BAR ? pen_room(pen) - 1 : LONGEST_BAR;
    if (rpg_doc_has(row, "most"))
        pen_bar(pen, bar, INK_GOOD, rpg_doc_number(row, "value"), rpg_doc_number(row, "most"));
    else if (rpg_doc_has(row, "to_next"))
        pen_print(pen, INK_FAINT, "%s to next", rpg_doc_text(row, "to_next"));
    else if (rpg_doc_has(row, "bonus") && bonus == 0)
        pen_text(pen, INK_FAINT, "bonus 0");
    else if (rpg_doc_has(row, "bonus"))
        pen_print(pen, bonus > 0 ? INK_GOOD : INK_BAD, "bonus %+.15g", bonus);
}

static void draw_row(struct pen *pen, const void *row, const void *name_width)
{
    pen_cell(pen, *(const int *)name_width + 1, INK_PLAIN, rpg_doc_text(row, "name"));
    if (strcmp(rpg_doc_text(row, "takes"), "amount") == 0) {
        draw_amount(pen, row);
        return;
    }
    pen_game_text(pen, INK_STRONG, rpg_doc_text(row, "value"));
}

static void draw_rows(struct member *member, struct canvas canvas)
{
    int name_width = 0;
    RPG_DOC_EACH (row, rpg_doc_get(member->report, "rows"))
        canvas_widen(&name_width, rpg_doc_text(row, "name"), canvas.width);
    struct list_look look = { draw_row, &name_width,
                              .when_empty = member->tabs.member ? "The game has no such actor."
                                                                : "The party is empty.",
                              .unfocused = member->picker || member->pane != PANE_ROWS };
    canvas_rule(&canvas, "Stats");
    list_draw(&member->panes[PANE_ROWS], canvas, &look);
}

static void draw_records(struct list *list, struct canvas canvas, const char *title,
                         const char *when_empty, bool focused)
{
    canvas_rule(&canvas, title);
    if (focused && canvas.height >= 3 * DESCRIPTION_HEIGHT) {
        struct canvas below = canvas_cut_bottom(&canvas, DESCRIPTION_HEIGHT);
        canvas_cut_left(&below, LIST_MARGIN);
        canvas_wrap_game_text(below, INK_FAINT, rpg_doc_text(list_current(list), "description"));
    }
    struct list_look look = { list_draw_record, .when_empty = when_empty, .unfocused = !focused };
    list_draw(list, canvas, &look);
}

/* The states go beside the skills if there is room, and else below them. */
static struct canvas cut_states(struct canvas *canvas, size_t count)
{
    enum { TWO_PANES = 76 };
    if (canvas->width >= TWO_PANES) {
        struct canvas states = *canvas;
        *canvas = canvas_cut_left(&states, states.width * 3 / 5);
        canvas_cut_left(&states, 1);
        return states;
    }
    int most = canvas->height / 3;
    int wanted = count > 0 ? (int)count + 1 : 2;
    return canvas_cut_bottom(canvas, wanted < most ? wanted : most);
}

static void member_draw(struct view *view, struct canvas canvas)
{
    struct member *member = view->state;
    member_tabs_draw(&member->tabs, &canvas);
    if (!rpg_doc_has(member->report, "skills")) {
        draw_rows(member, canvas);
        return;
    }
    int width = canvas.width / 2 < WIDEST_ROWS ? canvas.width / 2 : WIDEST_ROWS;
    draw_rows(member, canvas_cut_left(&canvas, width));
    canvas_cut_left(&canvas, 1);
    if (member->picker) {
        const char *when_empty = view->app->game
                                     ? "There are no others."
                                     : "This needs the game's database. Give it with --data.";
        draw_records(&member->choices, canvas, member->picker->title, when_empty, true);
        return;
    }
    struct canvas states = cut_states(&canvas, member->panes[PANE_STATES].count);
    draw_records(&member->panes[PANE_SKILLS], canvas, "Skills", "None. Press a to learn one.",
                 member->pane == PANE_SKILLS);
    draw_records(&member->panes[PANE_STATES], states, "States",
                 app_knows_rules(view->app) ? "None. Press A to add one." : "None.",
                 member->pane == PANE_STATES);
}

static struct list *member_focus(struct view *view)
{
    struct member *member = view->state;
    return member->picker ? &member->choices : &member->panes[member->pane];
}

static bool takes(const rpg_doc *row, const char *what)
{
    return strcmp(rpg_doc_text(row, "takes"), what) == 0;
}

static bool member_applies(const struct view *view, int action)
{
    const struct member *member = view->state;
    const rpg_doc *current = list_current(&member->panes[member->pane]);
    if (member->picker)
        return action == ACT_CANCEL || (action == ACT_TAKE && list_current(&member->choices));
    switch (action) {
    case ACT_TAKE:
    case ACT_CANCEL:
        return false;
    case ACT_AMOUNT:
    case ACT_MORE:
    case ACT_LESS:
        return takes(current, "amount");
    case ACT_CHANGE:
        return takes(current, "text") || takes(current, "class");
    case ACT_FORGET:
        return current && member->pane == PANE_SKILLS;
    case ACT_CURE:
        return current && member->pane == PANE_STATES && app_knows_rules(view->app);
    case ACT_HEAL:
        return member->report && app_knows_rules(view->app);
    case ACT_AFFLICT:
    case ACT_MAX:
        return member->report && has_feature(view->app->summary, "states");
    case ACT_NEXT_MEMBER:
    case ACT_PREVIOUS_MEMBER:
        return member->tabs.member != NULL;
    default:
        return rpg_doc_has(member->report, "skills");
    }
}

static void set_picker(struct view *view, const struct picker *picker)
{
    struct member *member = view->state;
    member->picker = picker;
    list_filter(&member->choices, "");
    list_move(&member->choices, ACT_FIRST);
    view->stale = true;
}

static void take_choice(struct view *view)
{
    const struct member *member = view->state;
    int id = rpg_doc_int(list_current(&member->choices), "id");
    if (app_edit(view->app, "%s %d %d", member->picker->verb, actor_of(member), id))
        set_picker(view, NULL);
}

static void ask_amount(struct view *view, const rpg_doc *row)
{
    struct label edit = label_format("%s", rpg_doc_text(row, "edit"));
    struct label question =
        label_format("%s%s", rpg_doc_text(row, "name"), rpg_doc_has(row, "bonus") ? " bonus" : "");
    app_edit_amount(view->app, question.text, edit.text);
}

/* The inside of a quoted argument. Free it with free(). */
static char *double_quotes(const char *text)
{
    char *doubled = cli_need(calloc(2 * strlen(text) + 1, 1));
    for (char *end = doubled; *text; text++) {
        if (*text == '"')
            *end++ = '"';
        *end++ = *text;
    }
    return doubled;
}

static void ask_text(struct view *view, const rpg_doc *row)
{
    struct label edit = label_format("%s", rpg_doc_text(row, "edit"));
    struct label label = label_format("%s: ", rpg_doc_text(row, "name"));
    struct prompt prompt = { .label = label.text, .initial = rpg_doc_text(row, "value") };
    char *text = prompt_ask(view->app, &prompt);
    if (text && *text) {
        char *doubled = double_quotes(text);
        app_edit(view->app, "%s \"%s\"", edit.text, doubled);
        free(doubled);
    }
    free(text);
}

static void member_act(struct view *view, int action)
{
    struct member *member = view->state;
    const rpg_doc *current = list_current(&member->panes[member->pane]);
    switch (action) {
    case ACT_TAKE:
        take_choice(view);
        break;
    case ACT_CANCEL:
        set_picker(view, NULL);
        break;
    case ACT_AMOUNT:
        ask_amount(view, current);
        break;
    case ACT_CHANGE:
        if (takes(current, "class"))
            set_picker(view, &class_picker);
        else
            ask_text(view, current);
        break;
    case ACT_MORE:
    case ACT_LESS:
        app_edit(view->app, "%s %+d", rpg_doc_text(current, "edit"), action == ACT_MORE ? 1 : -1);
        break;
    case ACT_FORGET:
    case ACT_CURE:
        app_edit(view->app, "%s %d %d", action == ACT_FORGET ? "forget" : "cure", actor_of(member),
                 rpg_doc_int(current, "id"));
        break;
    case ACT_LEARN:
    case ACT_AFFLICT:
        set_picker(view, action == ACT_LEARN ? &skill_picker : &state_picker);
        break;
    case ACT_HEAL:
        app_edit(view->app, "heal %d", actor_of(member));
        break;
    case ACT_MAX:
        member_max_out(view->app, label_format("%d", actor_of(member)).text);
        break;
    case ACT_NEXT_PANE:
    case ACT_PREVIOUS_PANE:
        member->pane = (member->pane + (action == ACT_NEXT_PANE ? 1 : PANE_COUNT - 1)) % PANE_COUNT;
        break;
    default:
        member_tabs_step(&member->tabs, view, action == ACT_NEXT_MEMBER);
    }
}

static void member_release(void *state)
{
    struct member *member = state;
    drop_reports(member);
    for (size_t pane = 0; pane < PANE_COUNT; pane++)
        list_free(&member->panes[pane]);
}

const struct view_ops member_view = {
    .name = "Member",
    .state_size = sizeof(struct member),
    .keymap = keymap,
    .load = member_load,
    .draw = member_draw,
    .focus = member_focus,
    .applies = member_applies,
    .act = member_act,
    .release = member_release,
};
