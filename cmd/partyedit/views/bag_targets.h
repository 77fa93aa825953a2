/* Choosing whom to use an item on, or who puts a medal on or takes it off. */
#ifndef PARTYEDIT_BAG_TARGETS_H
#define PARTYEDIT_BAG_TARGETS_H

#include "partyedit/app.h"

enum target_purpose { TARGET_USE, TARGET_PUT_ON, TARGET_TAKE_OFF };

/* Its rows are borrowed from reports, so close it whenever the view loads. */
struct targets {
    bool open;
    enum target_purpose purpose;
    const rpg_doc *thing;
    const rpg_doc *summary; /* As a row, it stands for the whole party. */
    struct list list;
};

void targets_open(struct targets *targets, struct app *app, const rpg_doc *thing,
                  enum target_purpose purpose);
void targets_draw(struct targets *targets, struct canvas canvas);
void targets_choose(struct targets *targets, struct app *app);
void targets_close(struct targets *targets);

#endif
