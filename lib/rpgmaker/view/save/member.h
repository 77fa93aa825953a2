/* The parts that several reports on a save share. */
#pragma once

#include "base/doc.h"
#include "rpgmaker/save/model.h"

/* {"id", "name"}, with the name that the save's game gives it. */
struct doc report_reference(struct model *model, struct doc parent, const char *key,
                            rpg_table table, int id);

/* {"kind", "id", "name"}. */
struct doc report_goods(struct model *model, struct doc parent, const char *key, rpg_table table,
                        int id);

/* {"mhp", "mmp", ...}, or the like for other names. Null for a battler whose stats are unknown. */
void report_params(struct doc parent, const char *key, const struct battler_facts *battler,
                   const char *const *names, const double *values, size_t count);

/* RPG_ERR_NOT_FOUND if there is no such actor. */
rpg_status member_facts(rpg_save *save, int id, struct model **model,
                        const struct battler_facts **out, rpg_error *err);

rpg_status report_member(struct model *model, struct doc list, int id, rpg_error *err);

/* Adds the switches, variables and self switches that are set. */
rpg_status report_flags(struct model *model, struct doc root, rpg_error *err);

/* Adds notes on what is unknown to an array. Call it last, when every table that was needed has
 * been read. */
void report_notes(struct model *model, struct doc notes);

/* Only those on what the game's scripts threw. */
void report_script_notes(struct model *model, struct doc notes);

/* Adds "rules". Call it after the last question to them. */
void report_rules(struct model *model, struct doc root);

/* Says which switches and variables a file that all slots share may override. With an old save,
 * only those that differ from it count. */
rpg_status report_shared_flags(rpg_save *save, rpg_save *old, struct doc notes, rpg_error *err);
