/* An actor, as the reports show one. */
#ifndef RPG_RPGMAKER_VIEW_SAVE_MEMBER_H
#define RPG_RPGMAKER_VIEW_SAVE_MEMBER_H

#include "base/doc.h"
#include "rpgmaker/save/model.h"

/* {"id", "name"}, with the name that the save's game gives it. */
struct doc report_reference(struct model *model, struct doc parent, const char *key,
                            rpg_table table, int id);

/* {"kind", "id", "name"}. */
struct doc report_goods(struct model *model, struct doc parent, const char *key, rpg_table table,
                        int id);

/* NaN if it cannot be known. */
double report_param(struct model *model, const struct actor *actor, enum param param);

void report_member(struct model *model, struct doc list, int id);

#endif
