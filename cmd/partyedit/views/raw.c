/* Raw: a folding tree of the whole save, for what plugins keep in it. */
#include <string.h>

#include "partyedit/widgets/list.h"
#include "raw_tree.h"

enum {
    ACT_OPEN = ACT_VIEW,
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

static rpg_status raw_load(struct view *view, rpg_error *err)
{
    return raw_tree_load(view->state, view->app->save, err);
}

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
    /* A filter hides the holders, so each row then says where it is. */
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
    canvas_rule(&canvas, "The save as the game sees it");
    if (row) {
        bool shared = rpg_doc_flag(row->member, "reference");
        struct label title = label_format("%s%s", rpg_doc_text(row->member, "type"),
                                          shared ? ", shared with another place" : "");
        const char *pointer =
            *raw_pointer(row) ? raw_pointer(row) : "No pointer can name this key.";
        detail_draw(&canvas, title.text, &(struct paragraph){ NULL, INK_STRONG, pointer }, 1);
    }
    struct list_look look = { .draw_row = draw_row,
                              .context = &tree->list,
                              .when_empty = "Empty." };
    list_draw(&tree->list, canvas, &look);
}

static bool raw_applies(const struct view *view, int action)
{
    const struct raw_tree *tree = view->state;
    const struct raw_row *row = list_current(&tree->list);
    switch (action) {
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
    .load = raw_load,
    .draw = raw_draw,
    .applies = raw_applies,
    .act = raw_act,
    .release = raw_tree_release,
};
