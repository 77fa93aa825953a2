/* What the verbs on whole records share. */
#pragma once

#include "rpgmaker/db/uses.h"
#include "rpgmaker/edit/draft.h"

/* Empties a record as the editor would. It keeps its id. */
void record_blank(struct draft_file *file, struct node *record);

rpg_status require_no_engine_use(struct draft_file *file, int id);

/* Refuses an id that a file which cannot be read may use. Unless the draft is forced, it also
 * refuses one with uncertain uses, and lists them. */
rpg_status require_no_uncertain_use(struct draft_file *file, int id, const struct uses *uses);
/* The same, and also for certain uses. */
rpg_status require_no_use(struct draft_file *file, int id, const struct uses *uses);

rpg_status draft_renumber(struct edit *edit);
