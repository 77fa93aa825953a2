/* The game's own rules, from its scripts. */
#pragma once

#include "rpgmaker/live/session.h"

/* If the scripts fail, its facts are what the save stores, with NaN for the rest. */
extern const struct rules live_rules;

/* The rest is for this folder. Those named as in struct rules have its contracts. */

rpg_status live_apply(struct model *model, const struct action *action, rpg_error *err);
rpg_status live_try_on(struct model *model, const struct action *change, struct arena *arena,
                       struct battler_facts *out, rpg_error *err);
rpg_status live_judge_gear(struct model *model, const struct action *change, const char **objection,
                           rpg_error *err);
rpg_status live_price(struct model *model, rpg_table table, int id, int count, double *out,
                      rpg_error *err);
rpg_status live_judge_use(struct model *model, int item, struct item_use *out, rpg_error *err);

/* Is called only if session_change was. */
rpg_status live_finish(struct model *model, bool force, rpg_error *err);

/* Reads what describeActor or describeEnemy in facts.js gives. */
void live_read_battler(struct model *model, struct json battler, struct arena *arena,
                       struct battler_facts *out);
