/* Switches, variables and self switches. */
#ifndef RPG_RPGMAKER_VIEW_SAVE_FLAGS_H
#define RPG_RPGMAKER_VIEW_SAVE_FLAGS_H

#include "base/doc.h"
#include "rpgmaker/save/model.h"

/* Adds the lists of those that are set to an object. */
rpg_status report_flags(struct model *model, struct doc root, rpg_error *err);

#endif
