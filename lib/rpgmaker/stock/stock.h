/* The rules of the engine as it ships, worked out on a save's model. */
#pragma once

#include "rpgmaker/rules/changes.h"
#include "rpgmaker/save/model.h"

extern const struct rules stock_rules;

/* What the save shows of an actor that stock rules cannot give, in words that follow the name; or
 * NULL. Only for an engine whose scripts are never run. */
const char *stock_contradiction(struct model *model, const struct actor *actor);

/* The rest is for this folder. Those named as in struct rules have its contracts. */

/* An action that is being applied. */
struct call {
    struct model *model;
    struct party *party; /* The model's own party and actor, or copies to try gear on. */
    struct actor *actor; /* NULL if the action names none. */
    const struct action *action;
    rpg_error *err;
};

static inline const char *call_actor_label(const struct call *call)
{
    return model_label(call->model, RPG_ACTORS, call->action->actor);
}

/* Refuses, unless forced, an action that rests on a rule which the save contradicts. */
rpg_status stock_check_basis(const struct call *call);
rpg_status stock_apply(struct model *model, const struct action *action, rpg_error *err);
rpg_status stock_finish(struct model *model, bool force, rpg_error *err);

struct item_facts stock_item_facts(struct model *model, rpg_table table, int id);
rpg_status stock_gain_item(const struct call *call);
rpg_status stock_use_item(const struct call *call);
/* Turns gains of independent items into copies, and refuses a bag that has gone over a cap. */
rpg_status stock_finish_bag(struct model *model, rpg_table table, bool force, rpg_error *err);

/* NULL if the actor can put this gear in this slot, or, with NULL gear, empty it. */
const char *stock_gear_objection(struct model *model, const struct actor *actor, size_t slot,
                                 const struct record *gear);
/* Trades with the bag, which holds the gear. NULL empties the slot. */
rpg_status stock_wear(const struct call *call, const struct record *gear);
rpg_status stock_change_equip(const struct call *call);
