/* What the Raw view asks the user, and the edits that come of it. The state of each view that is
 * passed is a raw_tree. */
#ifndef PARTYEDIT_RAW_EDIT_H
#define PARTYEDIT_RAW_EDIT_H

#include "raw_tree.h"
#include "view.h"

void raw_edit_value(struct view *view, const struct raw_row *row);
/* holder is a branch, or NULL for the root. */
void raw_add_member(struct view *view, const struct raw_row *holder);
void raw_delete(struct view *view, const struct raw_row *row);
void raw_go_to(struct view *view);

#endif
