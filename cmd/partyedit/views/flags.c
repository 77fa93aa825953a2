/* Switches and Variables: each by name, with its value. */
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

#include "flag_uses.h"

enum { ACT_TOGGLE = ACT_VIEW, ACT_TYPE, ACT_MORE, ACT_FEWER, ACT_SHOW, ACT_USES, ACT_CLOSE };

static const char show_help[] = "List those in use, only those that are set, or all";
static const char uses_help[] = "List the events that read or change it";
static const char close_help[] = "Go back to the list";

static const struct binding switch_keymap[] = {
    { { K_ENTER, ' ' }, ACT_TOGGLE, "toggle", .help = "Turn on or off" },
    { { 'a' }, ACT_SHOW, "which", .help = show_help },
    { { 'e' }, ACT_USES, "events", .help = uses_help },
    { { K_ESCAPE }, ACT_CLOSE, "back", .help = close_help },
    { .action = ACT_NONE },
};

static const struct binding variable_keymap[] = {
    { { K_ENTER }, ACT_TYPE, "edit", .help = "Type a number, or any JSON" },
    { { '+', '=' }, ACT_MORE, "more", .help = "Add one" },
    { { '-' }, ACT_FEWER, "less", .help = "Take one away" },
    { { 'a' }, ACT_SHOW, "which", .help = show_help },
    { { 'e' }, ACT_USES, "events", .help = uses_help },
    { { K_ESCAPE }, ACT_CLOSE, "back", .help = close_help },
    { .action = ACT_NONE },
};

enum shown { SHOW_IN_USE, SHOW_SET, SHOW_ALL, SHOW_COUNT };
enum { ID_WIDTH = 5, NAME_WIDTH = 40, VALUE_ROOM = 16, LONGEST_PREFILL = 2000 };

struct flags {
    struct list list;
    rpg_table table;
    rpg_save *save;
    rpg_flag *items;
    enum shown shown;
    int edited;             /* One more than the id of the last one edited, which keeps its row. */
    rpg_doc *shared;        /* From rpg_save_shared_flags. */
    const char **overrides; /* For each of the items, the shared file that stores it, or NULL. */
    struct flag_uses uses;
};

static bool flag_matches(const void *item, const char *filter)
{
    const rpg_flag *flag = item;
    char *end;
    return (strtol(filter, &end, 10) == flag->id && end > filter && *end == '\0') ||
           (flag->name && rpg_text_matches(flag->name, filter));
}

/* Where nothing has a name, any of them may be in use. */
static bool is_shown(const struct flags *flags, const rpg_flag *flag)
{
    if (flag->is_set || flag->id + 1 == flags->edited || flags->shown == SHOW_ALL)
        return true;
    return flags->shown == SHOW_IN_USE && (!flag->name || flag->name[0]);
}

static int compare_id(const void *id, const void *flag)
{
    return *(const int *)id - ((const rpg_flag *)flag)->id;
}

static rpg_status load_overrides(struct flags *flags, size_t count, rpg_error *err)
{
    free((void *)flags->overrides);
    flags->overrides = (const char **)cli_need(calloc(count + 1, sizeof *flags->overrides));
    rpg_status status = flags->shared
                            ? RPG_OK
                            : rpg_save_shared_flags(flags->save, flags->table, &flags->shared, err);
    RPG_DOC_EACH (entry, flags->shared) {
        int id = rpg_doc_int(entry, "id");
        const rpg_flag *flag = bsearch(&id, flags->items, count, sizeof *flag, compare_id);
        if (flag)
            flags->overrides[flag - flags->items] = rpg_doc_text(entry, "file");
    }
    return status;
}

static rpg_status flags_load(struct view *view, rpg_error *err)
{
    struct flags *flags = view->state;
    const rpg_flag *current = list_current(&flags->list);
    int id = current ? current->id : 0;
    flags->table = view->ops->keymap == switch_keymap ? RPG_SWITCHES : RPG_VARIABLES;
    flags->save = view->app->save;
    flags->list.matches = flag_matches;
    list_clear(&flags->list);
    free(flags->items);

    size_t count = rpg_save_flags(flags->save, flags->table, NULL, 0);
    flags->items = cli_need(calloc(count + 1, sizeof *flags->items));
    rpg_save_flags(flags->save, flags->table, flags->items, count);
    bool has_names = count > 0 && flags->items[0].name;
    size_t cursor = 0;
    for (size_t i = 0; i < count; i++) {
        rpg_flag *flag = &flags->items[i];
        if (has_names && !flag->name)
            flag->name = "";
        if (is_shown(flags, flag))
            list_add(&flags->list, flag);
        if (flag->id < id)
            cursor = flags->list.shown;
    }
    flags->list.cursor = cursor < flags->list.shown ? cursor : 0;
    return load_overrides(flags, count, err);
}

/* Free it with free(). */
static char *value_of(const struct flags *flags, const rpg_flag *flag)
{
    char *json;
    rpg_save_flag(flags->save, flags->table, flag->id, &json, NULL);
    return json ? json : text_format("%s", "?");
}

static int name_width(const struct pen *pen)
{
    int spare = pen_room(pen) - VALUE_ROOM;
    return spare < NAME_WIDTH ? spare : NAME_WIDTH;
}

static const char *override_of(const struct flags *flags, const rpg_flag *flag)
{
    return flag ? flags->overrides[flag - flags->items] : NULL;
}

static void draw_flag(struct pen *pen, const void *item, const void *context)
{
    const struct flags *flags = context;
    const rpg_flag *flag = item;
    char *name = cli_need(rpg_text_plain(flag->name ? flag->name : ""));
    char *value = value_of(flags, flag);
    bool is_plain = strcmp(value, "true") == 0 || strcmp(value, "false") == 0;
    pen_cell_right(pen, ID_WIDTH, INK_FAINT, label_format("%d", flag->id).text);
    pen_cell(pen, name_width(pen), INK_PLAIN, name);
    if (override_of(flags, flag))
        pen_at_end(pen, INK_ACCENT, " may be overridden ");
    if (flags->table == RPG_SWITCHES && is_plain)
        pen_text(pen, flag->is_set ? INK_GOOD : INK_FAINT, flag->is_set ? "ON" : "off");
    else
        pen_text(pen, flag->is_set ? INK_STRONG : INK_FAINT, label_format("%s", value).text);
    free(name);
    free(value);
}

static void flags_draw(struct view *view, struct canvas canvas)
{
    static const char *const titles[SHOW_COUNT] = { " in use ", " set ", " all " };
    struct flags *flags = view->state;
    if (flags->uses.stage != USES_CLOSED) {
        flag_uses_draw(&flags->uses, canvas);
        return;
    }
    const char *file = override_of(flags, list_current(&flags->list));
    if (file) {
        struct label text =
            label_format("%s also stores it, and the game may use that value.", file);
        detail_draw(&canvas, "Shared by all slots",
                    &(const struct paragraph){ .ink = INK_ACCENT, .text = text.text }, 1);
    }
    struct pen heading = list_heading(&canvas);
    pen_cell_right(&heading, ID_WIDTH, INK_FAINT, "Id");
    pen_cell(&heading, name_width(&heading), INK_FAINT, "Name");
    pen_text(&heading, INK_FAINT, "Value");
    pen_at_end(&heading, INK_FAINT, titles[flags->shown]);
    const struct list_look look = { draw_flag, flags,
                                    .when_empty = "None. Press a to list others." };
    list_draw(&flags->list, canvas, &look);
}

static bool holds_whole_number(const struct flags *flags, const rpg_flag *flag, long long *out)
{
    char *value = value_of(flags, flag);
    char *end;
    *out = strtoll(value, &end, 10);
    bool whole = end > value && *end == '\0' && end - value < 16;
    free(value);
    return whole;
}

static bool flags_applies(const struct view *view, int action)
{
    const struct flags *flags = view->state;
    const rpg_flag *flag = list_current(&flags->list);
    long long number;
    if (flags->uses.stage != USES_CLOSED || action == ACT_CLOSE)
        return flags->uses.stage != USES_CLOSED && action == ACT_CLOSE;
    if (action == ACT_USES)
        return flag && view->app->game && has_feature(view->app->summary, "maps");
    if (action == ACT_MORE || action == ACT_FEWER)
        return flag && holds_whole_number(flags, flag, &number);
    return action == ACT_SHOW || flag;
}

/* An object may be shared or have a class, which typing it again would lose; Raw edits inside it.
 */
static void type_value(struct view *view, const rpg_flag *flag)
{
    char *value = value_of(view->state, flag);
    bool is_scalar = value[0] != '{' && value[0] != '[' && strlen(value) < LONGEST_PREFILL;
    struct label label = label_format("Variable %d: ", flag->id);
    const struct prompt prompt = {
        .label = label.text,
        .initial = is_scalar && flag->is_set ? value : NULL,
        .hint = "a number, \"text\" or other JSON",
    };
    app_edit_answer(view->app, &prompt, label_format("variable %d", flag->id).text);
    free(value);
}

static void flags_act(struct view *view, int action)
{
    struct flags *flags = view->state;
    const rpg_flag *flag = list_current(&flags->list);
    long long number;
    flags->edited = flag && action != ACT_SHOW ? flag->id + 1 : 0;
    if (action == ACT_CLOSE) {
        flag_uses_close(&flags->uses);
    } else if (action == ACT_SHOW || !flag) {
        flags->shown = (flags->shown + 1) % SHOW_COUNT;
        view->stale = true;
    } else if (action == ACT_USES) {
        flag_uses_open(&flags->uses, view->app->game_path, flags->table, flag->id);
    } else if (action == ACT_TOGGLE) {
        app_edit(view->app, "switch %d %s", flag->id, flag->is_set ? "off" : "on");
    } else if (action == ACT_TYPE) {
        type_value(view, flag);
    } else if (holds_whole_number(flags, flag, &number)) {
        app_edit(view->app, "variable %d %lld", flag->id, number + (action == ACT_MORE ? 1 : -1));
    }
}

static struct list *flags_focus(struct view *view)
{
    struct flags *flags = view->state;
    return flags->uses.stage == USES_CLOSED ? &flags->list : &flags->uses.list;
}

static bool flags_work(struct view *view)
{
    struct flags *flags = view->state;
    return flag_uses_poll(&flags->uses);
}

static void flags_release(void *state)
{
    struct flags *flags = state;
    free(flags->items);
    free((void *)flags->overrides);
    rpg_doc_free(flags->shared);
    flag_uses_close(&flags->uses);
}

const struct view_ops switches_view = {
    .name = "Switches",
    .state_size = sizeof(struct flags),
    .keymap = switch_keymap,
    .load = flags_load,
    .draw = flags_draw,
    .focus = flags_focus,
    .applies = flags_applies,
    .act = flags_act,
    .work = flags_work,
    .release = flags_release,
};

const struct view_ops variables_view = {
    .name = "Variables",
    .state_size = sizeof(struct flags),
    .keymap = variable_keymap,
    .load = flags_load,
    .draw = flags_draw,
    .focus = flags_focus,
    .applies = flags_applies,
    .act = flags_act,
    .work = flags_work,
    .release = flags_release,
};
