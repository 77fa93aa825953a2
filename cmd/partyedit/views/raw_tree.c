#include "raw_tree.h"

#include <stdlib.h>
#include <string.h>

struct raw_branch {
    struct raw_branch *next;
    rpg_doc *members;
    struct raw_row *rows;
};

struct raw_opened {
    struct raw_opened *next;
    char *pointer;
};

const char *raw_pointer(const struct raw_row *row)
{
    return row ? rpg_doc_text(row->member, "pointer") : "";
}

bool raw_is_branch(const struct raw_row *row)
{
    return row && rpg_doc_has(row->member, "count") && *raw_pointer(row);
}

static struct raw_opened **find_opened(struct raw_tree *tree, const char *pointer)
{
    struct raw_opened **link = &tree->opened;
    while (*link && strcmp((*link)->pointer, pointer) != 0)
        link = &(*link)->next;
    return link;
}

static void drop_opened(struct raw_opened **link)
{
    struct raw_opened *opened = *link;
    *link = opened->next;
    free(opened->pointer);
    free(opened);
}

void raw_tree_set_open(struct raw_tree *tree, const char *pointer, bool open)
{
    struct raw_opened **link = find_opened(tree, pointer);
    tree->is_current = false;
    if (*link && !open) {
        drop_opened(link);
    } else if (!*link && open) {
        *link = cli_need(calloc(1, sizeof **link));
        (*link)->pointer = cli_need(strdup(pointer));
    }
}

void raw_tree_close_all(struct raw_tree *tree)
{
    tree->is_current = false;
    while (tree->opened)
        drop_opened(&tree->opened);
}

void raw_tree_reveal(struct raw_tree *tree, const char *pointer)
{
    char *wanted = cli_need(strdup(pointer));
    for (char *slash = strchr(wanted, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        raw_tree_set_open(tree, wanted, true);
        *slash = '/';
    }
    free(tree->wanted);
    tree->wanted = wanted;
    tree->is_current = false;
}

/* The search has already chosen the rows. */
static bool row_matches(const void *item, const char *filter)
{
    (void)item;
    (void)filter;
    return true;
}

static struct raw_branch *add_branch(struct raw_tree *tree)
{
    struct raw_branch *branch = cli_need(calloc(1, sizeof *branch));
    branch->next = tree->branches;
    tree->branches = branch;
    return branch;
}

static rpg_status add_hits(struct raw_tree *tree, rpg_save *save, rpg_error *err)
{
    struct raw_branch *branch = add_branch(tree);
    rpg_status status = rpg_report_find(save, tree->sought, RPG_FIND_BRIEF | RPG_FIND_ANY_ACCENT,
                                        &branch->members, err);
    const rpg_doc *hits = rpg_doc_get(branch->members, "found");
    tree->has_more = rpg_doc_flag(branch->members, "more");
    branch->rows = cli_need(calloc(rpg_doc_count(hits) + 1, sizeof *branch->rows));
    struct raw_row *row = branch->rows;
    RPG_DOC_EACH (hit, hits) {
        row->member = hit;
        list_add(&tree->list, row++);
    }
    return status;
}

static rpg_status add_rows(struct raw_tree *tree, rpg_save *save, const struct raw_row *parent,
                           rpg_error *err)
{
    struct raw_branch *branch = add_branch(tree);
    rpg_status status = rpg_report_members(save, raw_pointer(parent), &branch->members, err);
    branch->rows = cli_need(calloc(rpg_doc_count(branch->members) + 1, sizeof *branch->rows));
    struct raw_row *row = branch->rows;
    RPG_DOC_EACH (member, branch->members) {
        *row = (struct raw_row){ member, parent, parent ? parent->depth + 1 : 0, false };
        row->open = raw_is_branch(row) && *find_opened(tree, raw_pointer(row));
        list_add(&tree->list, row);
        if (row->open && status == RPG_OK)
            status = add_rows(tree, save, row, err);
        row++;
    }
    return status;
}

static void drop_rows(struct raw_tree *tree)
{
    list_clear(&tree->list);
    while (tree->branches) {
        struct raw_branch *branch = tree->branches;
        tree->branches = branch->next;
        rpg_doc_free(branch->members);
        free(branch->rows);
        free(branch);
    }
}

/* If no row has the pointer any more, the cursor keeps its place. */
static void select_pointer(struct list *list, const char *pointer)
{
    for (size_t i = 0, place = 0; *pointer && i < list->count; i++) {
        if (list->rows[i].hidden)
            continue;
        if (strcmp(raw_pointer(list->rows[i].item), pointer) == 0)
            list->cursor = place;
        place++;
    }
}

rpg_status raw_tree_load(struct view *view, rpg_error *err)
{
    struct raw_tree *tree = view->state;
    const char *sought = tree->list.filter ? tree->list.filter : "";
    bool is_same_search = tree->sought && strcmp(tree->sought, sought) == 0;
    if (tree->is_current && is_same_search && tree->revision == view->app->revision)
        return RPG_OK;
    if (*sought && !is_same_search) {
        tree->list.cursor = 0;
        raw_tree_reveal(tree, "");
    }
    free(tree->sought);
    tree->sought = cli_need(strdup(sought));
    if (!tree->wanted)
        tree->wanted = cli_need(strdup(raw_pointer(list_current(&tree->list))));
    drop_rows(tree);
    tree->list.matches = row_matches;
    tree->list.reloads = true;
    tree->has_more = false;
    rpg_save *save = view->app->save;
    rpg_status status = *sought ? add_hits(tree, save, err) : add_rows(tree, save, NULL, err);
    tree->is_current = status == RPG_OK;
    tree->revision = view->app->revision;
    select_pointer(&tree->list, tree->wanted);
    free(tree->wanted);
    tree->wanted = NULL;
    return status;
}

void raw_tree_release(void *state)
{
    struct raw_tree *tree = state;
    drop_rows(tree);
    raw_tree_close_all(tree);
    free(tree->sought);
    free(tree->wanted);
}
