/* What the Member view's keys and its drawing share. */
#ifndef PARTYEDIT_MEMBER_H
#define PARTYEDIT_MEMBER_H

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

void member_draw(struct view *view, struct canvas canvas);

#endif
