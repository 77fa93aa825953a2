/* Raw: a folding tree of the whole save, for what plugins keep in it. */
#include <rpgkit/edit.h>
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

#include "partyedit/widgets/list.h"
#include "raw_tree.h"

enum {
    ACT_OPEN = ACT_VIEW,
    ACT_SHOW,
    ACT_CLOSE,
    ACT_EDIT,
    ACT_INWARD,
    ACT_OUTWARD,
    ACT_ADD,
    ACT_DELETE,
    ACT_GO,
    ACT_CLOSE_ALL,
};

static const struct binding keymap[] = {
    { { K_ENTER }, ACT_SHOW, "go there", .help = "Show what was found in its place" },
    { { K_ENTER, ' ' }, ACT_OPEN, "open", .help = "Open a branch" },
    { { K_ENTER, ' ' }, ACT_CLOSE, "close", .help = "Close a branch" },
    { { K_ENTER, 'e' }, ACT_EDIT, "change", .help = "Change a value" },
    { { K_RIGHT, 'l' }, ACT_INWARD, NULL, .help = "Open a branch, or step into it" },
    { { K_LEFT, 'h' }, ACT_OUTWARD, "out", .help = "Close a branch, or step out to its holder" },
    { { 'a' },
      ACT_ADD,
      "add",
      .help = "Add a key or an entry to this branch, or beside this value" },
    { { 'x', K_DELETE }, ACT_DELETE, "delete", .help = "Delete this" },
    { { 'g' }, ACT_GO, "go to", .help = "Go to a pointer" },
    { { 'c' }, ACT_CLOSE_ALL, "close all", .help = "Close every branch" },
    { .action = ACT_NONE },
};

enum { INDENT = 2, VALUE_COLUMN = 30, WIDE_VALUE_COLUMN = 44, WIDE_ROW = 110 };

static bool is_a(const rpg_doc *member, const char *type)
{
    return strcmp(rpg_doc_text(member, "type"), type) == 0;
}

static void draw_value(struct pen *pen, const struct raw_row *row)
{
    const rpg_doc *member = row->member;
    const char *preview = rpg_doc_text(member, "preview");
    if (rpg_doc_flag(member, "reference"))
        pen_text(pen, INK_MAGIC, "-> ");
    if (!rpg_doc_has(member, "count")) {
        enum ink ink = is_a(member, "string") ? INK_GOOD : INK_ACCENT;
        pen_text(pen, is_a(member, "null") ? INK_FAINT : ink, preview);
        return;
    }
    pen_print(pen, INK_PLAIN, is_a(member, "array") ? "[%s] " : "{%s} ",
              rpg_doc_text(member, "count"));
    if (*rpg_doc_text(member, "class"))
        pen_print(pen, INK_PLAIN, "%s ", rpg_doc_text(member, "class"));
    if (*rpg_doc_text(member, "name"))
        pen_print(pen, INK_STRONG, "%s ", rpg_doc_text(member, "name"));
    if (!row->open)
        pen_text(pen, INK_FAINT, preview);
}

static void draw_row(struct pen *pen, const void *item, const void *context)
{
    const struct raw_row *row = item;
    const struct list *list = context;
    int room = pen_room(pen);
    int value_at = pen->x + (room >= WIDE_ROW ? WIDE_VALUE_COLUMN : VALUE_COLUMN);
    /* Hits have no parent rows, so each shows its whole pointer. */
    const char *key = list->filter ? raw_pointer(row) : rpg_doc_text(row->member, "key");
    int indent = list->filter ? 0 : row->depth * INDENT;
    const char *fold = row->open ? "- " : "+ ";
    pen_space(pen, indent < room / 2 ? indent : room / 2);
    pen_text(pen, INK_ACCENT, raw_is_branch(row) ? fold : "  ");
    pen_text(pen, INK_PLAIN, *key ? key : "\"\"");
    pen_space(pen, pen->x < value_at ? value_at - pen->x : 1);
    draw_value(pen, row);
}

static void raw_draw(struct view *view, struct canvas canvas)
{
    struct raw_tree *tree = view->state;
    const struct raw_row *row = list_current(&tree->list);
    const char *found = tree->has_more
                            ? "The first hits in the whole save; type more to narrow them"
                            : "Found in the whole save";
    canvas_rule(&canvas, tree->list.filter ? found : "The save as the game sees it");
    if (row) {
        bool shared = rpg_doc_flag(row->member, "reference");
        struct label title = label_format("%s%s", rpg_doc_text(row->member, "type"),
                                          shared ? ", shared with another place" : "");
        const char *pointer =
            *raw_pointer(row) ? raw_pointer(row) : "No pointer can name this key.";
        detail_draw(&canvas, title.text, &(struct paragraph){ NULL, INK_STRONG, pointer }, 1);
    }
    const char *when_empty = tree->list.filter ? "No key or value holds that." : "Empty.";
    struct list_look look = { draw_row, &tree->list, .when_empty = when_empty };
    list_draw(&tree->list, canvas, &look);
}

static bool raw_applies(const struct view *view, int action)
{
    const struct raw_tree *tree = view->state;
    const struct raw_row *row = list_current(&tree->list);
    if (tree->list.filter && action != ACT_EDIT && action != ACT_DELETE && action != ACT_GO)
        return action == ACT_SHOW && *raw_pointer(row);
    switch (action) {
    case ACT_SHOW:
        return false;
    case ACT_OPEN:
        return raw_is_branch(row) && !row->open;
    case ACT_CLOSE:
        return row && row->open;
    case ACT_EDIT:
        return *raw_pointer(row) && !raw_is_branch(row);
    case ACT_INWARD:
        return raw_is_branch(row);
    case ACT_OUTWARD:
        return row && (row->open || row->parent);
    case ACT_DELETE:
        return *raw_pointer(row) != '\0';
    case ACT_CLOSE_ALL:
        return row && tree->opened;
    default:
        return true;
    }
}

/* value is JSON, or NULL to delete. */
static bool raw_set(struct app *app, const char *pointer, const char *value)
{
    const char *words[] = { value ? "set" : "unset", pointer, value };
    char *script = cli_need(rpg_edit_join(words, value ? 3 : 2));
    bool applied = app_edit(app, "%s", script);
    free(script);
    return applied;
}

/* After a refusal it asks again, so that what was typed is not lost. */
static bool ask_and_set(struct app *app, const char *pointer, const char *initial)
{
    struct prompt prompt = {
        .label = "Value: ",
        .initial = initial,
        .hint = "JSON: 5, true, \"text\", [] or {}",
    };
    char *value = prompt_ask(app, &prompt);
    while (value && *value && !raw_set(app, pointer, value)) {
        prompt.initial = value;
        prompt.is_begun = true;
        char *again = prompt_ask(app, &prompt);
        free(value);
        value = again;
    }
    bool applied = value && *value;
    free(value);
    return applied;
}

/* Prompts draw, which may load the rows again, so these copy each pointer before asking. */
static void raw_edit_value(struct view *view, const struct raw_row *row)
{
    char *pointer = cli_need(strdup(raw_pointer(row)));
    char *json = NULL;
    rpg_error err;
    if (rpg_save_get(view->app->save, pointer, &json, &err) != RPG_OK)
        app_say(view->app, INK_BAD, "%s", err.message);
    /* The prompt would hand back its stand-ins for what it cannot show. */
    char *shown = cli_need(rpg_text_printable(json ? json : ""));
    bool is_intact = !json || strcmp(shown, json) == 0;
    if (!is_intact)
        app_say(view->app, INK_ACCENT, "This text has control characters, so type it afresh.");
    ask_and_set(view->app, pointer, is_intact ? json : NULL);
    free(shown);
    free(json);
    free(pointer);
}

static char *pointer_to_key(const char *parent, const char *key)
{
    char *escaped = cli_need(calloc(strlen(key) + 1, 2));
    for (char *end = escaped; *key; key++) {
        if (*key == '~' || *key == '/') {
            *end++ = '~';
            *end++ = *key == '~' ? '0' : '1';
        } else {
            *end++ = *key;
        }
    }
    char *pointer = text_format("%s/%s", parent, escaped);
    free(escaped);
    return pointer;
}

/* Whether something is there, without printing all that is under it. */
static bool exists(rpg_save *save, const char *pointer)
{
    char *parent = text_prefix(pointer, (size_t)(strrchr(pointer, '/') - pointer));
    rpg_doc *members = NULL;
    bool found = false;
    if (rpg_report_members(save, parent, &members, NULL) == RPG_OK)
        RPG_DOC_EACH (member, members)
            found |= strcmp(rpg_doc_text(member, "pointer"), pointer) == 0;
    rpg_doc_free(members);
    free(parent);
    return found;
}

static void show(struct view *view, const char *pointer)
{
    struct raw_tree *tree = view->state;
    list_filter(&tree->list, "");
    raw_tree_reveal(tree, pointer);
    view->stale = true;
}

/* NULL if the user cancels. */
static char *ask_new_pointer(struct app *app, const struct raw_row *parent)
{
    if (parent && strcmp(rpg_doc_text(parent->member, "type"), "array") == 0)
        return pointer_to_key(raw_pointer(parent), rpg_doc_text(parent->member, "count"));
    char *place = cli_need(strdup(raw_pointer(parent)));
    char *hint = text_format("in %s", parent ? place : "the top level");
    char *key = prompt_ask(app, &(struct prompt){ .label = "New key: ", .hint = hint });
    char *pointer = key && *key ? pointer_to_key(place, key) : NULL;
    free(key);
    free(hint);
    free(place);
    return pointer;
}

/* parent is a branch, or NULL for the root. */
static void raw_add_member(struct view *view, const struct raw_row *parent)
{
    char *pointer = ask_new_pointer(view->app, parent);
    if (!pointer)
        return;
    if (exists(view->app->save, pointer)) {
        app_say(view->app, INK_BAD, "%s is there already.", pointer);
        show(view, pointer);
    } else {
        app_say(view->app, INK_PLAIN, "Adding %s", pointer);
        if (ask_and_set(view->app, pointer, NULL))
            show(view, pointer);
        else
            app_say(view->app, INK_PLAIN, "Nothing was added.");
    }
    free(pointer);
}

static void raw_go_to(struct view *view)
{
    struct prompt prompt = { .label = "Go to: ", .hint = "a pointer, such as /party/_gold" };
    char *typed = prompt_ask(view->app, &prompt);
    if (typed && *typed) {
        char *pointer = text_format("%s%s", *typed == '/' ? "" : "/", typed);
        if (exists(view->app->save, pointer))
            show(view, pointer);
        else
            app_say(view->app, INK_BAD, "There is nothing at %s", pointer);
        free(pointer);
    }
    free(typed);
}

static void fold(struct raw_tree *tree, const struct raw_row *row, int action)
{
    if (action == ACT_CLOSE_ALL) {
        while (row->parent)
            row = row->parent;
        raw_tree_reveal(tree, raw_pointer(row));
        raw_tree_close_all(tree);
    } else if (action == ACT_INWARD && row->open) {
        if (rpg_doc_int(row->member, "count") > 0)
            list_move(&tree->list, ACT_DOWN);
    } else if (action == ACT_OUTWARD && !row->open) {
        raw_tree_reveal(tree, raw_pointer(row->parent));
    } else {
        raw_tree_set_open(tree, raw_pointer(row), !row->open);
    }
}

static void raw_act(struct view *view, int action)
{
    const struct raw_row *row = list_current(view_list(view));
    switch (action) {
    case ACT_SHOW:
        show(view, raw_pointer(row));
        break;
    case ACT_EDIT:
        raw_edit_value(view, row);
        break;
    case ACT_ADD:
        raw_add_member(view, !row || raw_is_branch(row) ? row : row->parent);
        break;
    case ACT_DELETE:
        raw_set(view->app, raw_pointer(row), NULL);
        break;
    case ACT_GO:
        raw_go_to(view);
        break;
    default:
        fold(view->state, row, action);
        view->stale = true;
    }
}

const struct view_ops raw_view = {
    .name = "Raw",
    .state_size = sizeof(struct raw_tree),
    .keymap = keymap,
    .load = raw_tree_load,
    .draw = raw_draw,
    .applies = raw_applies,
    .act = raw_act,
    .release = raw_tree_release,
};
