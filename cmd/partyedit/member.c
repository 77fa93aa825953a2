/* Member: one member's level, class, points and stats, with their skills and states. */
#include "member.h"

#include <rpgkit/member.h>
#include <stdlib.h>
#include <string.h>

#include "prompt.h"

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
    ACT_NEXT_PANE,
    ACT_PREVIOUS_PANE,
    ACT_NEXT_MEMBER,
    ACT_PREVIOUS_MEMBER
};

static const struct binding keymap[] = {
    { .keys = { K_ENTER }, .action = ACT_TAKE, .hint = "choose", .help = "Take this choice" },
    { .keys = { K_ESCAPE, K_LEFT, 'h' },
      .action = ACT_CANCEL,
      .hint = "back",
      .help = "Choose nothing" },
    { .keys = { K_ENTER },
      .digits = true,
      .action = ACT_AMOUNT,
      .hint = "set",
      .help = "Type an amount; for a stat, its bonus" },
    { .keys = { K_ENTER },
      .action = ACT_CHANGE,
      .hint = "change",
      .help = "Change the name or the class" },
    { .keys = { '+', '=' }, .action = ACT_MORE, .hint = "more", .help = "Add one" },
    { .keys = { '-' }, .action = ACT_LESS, .help = "Take one away" },
    { .keys = { 'x', '-', K_DELETE },
      .action = ACT_FORGET,
      .hint = "forget",
      .help = "Forget this skill" },
    { .keys = { 'x', '-', K_DELETE },
      .action = ACT_CURE,
      .hint = "cure",
      .help = "Cure this state" },
    { .keys = { ']', 'n' },
      .action = ACT_NEXT_MEMBER,
      .hint = "member",
      .help = "Show the next member" },
    { .keys = { '[', 'p' }, .action = ACT_PREVIOUS_MEMBER, .help = "Show the previous member" },
    { .keys = { K_RIGHT, 'l' },
      .action = ACT_NEXT_PANE,
      .hint = "pane",
      .help = "Go on through stats, skills and states" },
    { .keys = { K_LEFT, 'h' }, .action = ACT_PREVIOUS_PANE, .help = "Go back through them" },
    { .keys = { 'a' }, .action = ACT_LEARN, .hint = "learn", .help = "Choose a skill to learn" },
    { .keys = { 'A' }, .action = ACT_AFFLICT, .hint = "afflict", .help = "Choose a state to add" },
    { .keys = { 'H' }, .action = ACT_HEAL, .hint = "heal", .help = "Heal this member" },
    { .action = ACT_NONE },
};

static const struct offer classes = { RPG_CLASSES, "class", "Change to a class" };
static const struct offer skills = { RPG_SKILLS, "learn", "Learn a skill" };
static const struct offer states = { RPG_STATES, "afflict", "Add a state" };

static int actor_of(const struct member *member)
{
    return rpg_doc_int(member->tabs.member, "id");
}

static void drop_reports(struct member *member)
{
    for (size_t pane = 0; pane < PANE_COUNT; pane++)
        list_clear(&member->panes[pane]);
    list_clear(&member->choices);
    rpg_doc_free(member->sheet);
    rpg_doc_free(member->offered);
    member->sheet = NULL;
    member->offered = NULL;
}

static rpg_status member_load(struct view *view, rpg_error *err)
{
    static const char *const keys[PANE_COUNT] = { "rows", "skills", "states" };
    struct member *member = view->state;
    rpg_save *save = app_save(view->app);
    drop_reports(member);
    rpg_status status = member_tabs_load(&member->tabs, view->app, err);
    if (status == RPG_OK && member->tabs.member)
        status = rpg_report_member(save, actor_of(member), &member->sheet, err);
    if (!member->sheet) {
        member->offer = NULL;
        member->pane = PANE_ROWS;
        /* The other members stay within reach of one who does not exist. */
        return status == RPG_ERR_NOT_FOUND ? RPG_OK : status;
    }
    for (size_t pane = 0; pane < PANE_COUNT; pane++)
        list_add_each(&member->panes[pane], rpg_doc_get(member->sheet, keys[pane]));
    if (member->offer)
        status = rpg_report_member_choices(save, actor_of(member), member->offer->table,
                                           &member->offered, err);
    list_add_each(&member->choices, member->offered);
    return status;
}

static struct list *member_focus(struct view *view)
{
    struct member *member = view->state;
    return member->offer ? &member->choices : &member->panes[member->pane];
}

static bool takes(const rpg_doc *row, const char *what)
{
    return strcmp(rpg_doc_text(row, "takes"), what) == 0;
}

static bool member_applies(const struct view *view, int action)
{
    const struct member *member = view->state;
    const rpg_doc *current = list_current(&member->panes[member->pane]);
    if (member->offer)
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
        return current && member->pane == PANE_STATES;
    case ACT_HEAL:
        return member->sheet != NULL;
    case ACT_NEXT_MEMBER:
    case ACT_PREVIOUS_MEMBER:
        return member->tabs.member != NULL;
    default:
        return rpg_doc_has(member->sheet, "skills");
    }
}

static void set_offer(struct view *view, const struct offer *offer)
{
    struct member *member = view->state;
    member->offer = offer;
    list_filter(&member->choices, "");
    list_move(&member->choices, ACT_FIRST);
    view->stale = true;
}

static void take_choice(struct view *view)
{
    const struct member *member = view->state;
    int id = rpg_doc_int(list_current(&member->choices), "id");
    if (app_edit(view->app, "%s %d %d", member->offer->verb, actor_of(member), id))
        set_offer(view, NULL);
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
    struct prompt prompt = { .label = label.text,
                             .initial = rpg_doc_text(row, "value"),
                             .hint = "Ctrl-U clears" };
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
        set_offer(view, NULL);
        break;
    case ACT_AMOUNT:
        ask_amount(view, current);
        break;
    case ACT_CHANGE:
        if (takes(current, "class"))
            set_offer(view, &classes);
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
        set_offer(view, action == ACT_LEARN ? &skills : &states);
        break;
    case ACT_HEAL:
        app_edit(view->app, "heal %d", actor_of(member));
        break;
    case ACT_NEXT_PANE:
    case ACT_PREVIOUS_PANE:
        member->pane = (member->pane + (action == ACT_NEXT_PANE ? 1 : PANE_COUNT - 1)) % PANE_COUNT;
        break;
    default:
        member_tabs_step(&member->tabs, view, action == ACT_NEXT_MEMBER);
    }
}

static void member_release(struct view *view)
{
    struct member *member = view->state;
    drop_reports(member);
    for (size_t pane = 0; pane < PANE_COUNT; pane++)
        list_free(&member->panes[pane]);
    list_free(&member->choices);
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
