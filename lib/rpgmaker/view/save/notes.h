/* What a reader should know about the figures in a report. */
#ifndef RPG_RPGMAKER_VIEW_SAVE_NOTES_H
#define RPG_RPGMAKER_VIEW_SAVE_NOTES_H

#include "base/doc.h"
#include "rpgmaker/save/model.h"

/* Adds sentences to an array. Call it last, when every table that was needed has been read. */
void report_notes(struct model *model, struct doc notes);

/* Names the plugins that replace the engine's order of turns. */
void report_battle_plugins(rpg_game *game, struct doc notes);

/* Says which switches and variables a file that all slots share may override. With an old save,
 * only those that differ from it count. */
rpg_status report_shared_flags(rpg_save *save, rpg_save *old, struct doc notes, rpg_error *err);

#endif
