/* The rows of the Raw view: the members of each open branch. Branches and the cursor are remembered
 * by pointer, so they outlast edits, and a cycle unfolds only as far as the user opens it. */
#pragma once

#include <rpgkit/report.h>

#include "partyedit/app.h"

struct raw_row {
    const rpg_doc *member; /* From rpg_report_members. */
    const struct raw_row *parent;
    int depth;
    bool open;
};

/* A zeroed one has every branch closed. */
struct raw_tree {
    struct list list; /* Of raw_row. */
    struct raw_branch *branches;
    struct raw_opened *opened;
    char *wanted; /* The pointer that the next load puts the cursor on. */
    /* What the rows were loaded for, so that a move of the cursor loads nothing. */
    char *sought; /* The filter. Unless it is "", the rows are its hits in the whole save. */
    size_t revision;
    bool is_current;
    bool has_more; /* There are more hits than rows. */
};

/* "" for NULL, which stands for the root, and for a row that no pointer names. */
const char *raw_pointer(const struct raw_row *row);
bool raw_is_branch(const struct raw_row *row);

rpg_status raw_tree_load(struct view *view, rpg_error *err);

/* These take effect at the next load. */
void raw_tree_set_open(struct raw_tree *tree, const char *pointer, bool open);
void raw_tree_close_all(struct raw_tree *tree);
/* Opens the way to a pointer, and moves the cursor there. */
void raw_tree_reveal(struct raw_tree *tree, const char *pointer);

void raw_tree_release(void *state);
