/* What the Member view's keys and its drawing share. */
#ifndef PARTYEDIT_MEMBER_H
#define PARTYEDIT_MEMBER_H

#include "member_tabs.h"

enum pane { PANE_ROWS, PANE_SKILLS, PANE_STATES, PANE_COUNT };

/* Something that is added to a member by choosing it from a list. */
struct offer {
    rpg_table table;
    const char *verb;
    const char *title;
};

struct member {
    struct member_tabs tabs;
    rpg_doc *sheet;
    struct list panes[PANE_COUNT];
    enum pane pane;
    const struct offer *offer; /* NULL unless the cursor is among its choices. */
    rpg_doc *offered;
    struct list choices;
};

void member_draw(struct view *view, struct canvas canvas);

#endif
