/* Drawing an rpg_report_fitting. Every change has a sign as well as a colour. */
#ifndef PARTYEDIT_EQUIPMENT_PREVIEW_H
#define PARTYEDIT_EQUIPMENT_PREVIEW_H

#include "partyedit/widgets/canvas.h"

enum { PREVIEW_HEIGHT = 6 };

/* The stats that change, as in "atk+5 agi-2", or the refusal. */
void preview_draw_line(struct pen *pen, const rpg_doc *preview);

/* Every stat, and what a candidate would do. With no candidate, the stats as they are. */
void preview_draw(struct canvas canvas, const rpg_doc *preview, const rpg_doc *member,
                  const rpg_doc *candidate);

#endif
