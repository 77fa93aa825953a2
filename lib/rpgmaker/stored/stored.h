/* VX and XP, by what their saves store. Their stats, states and items' effects are not worked out,
 * so what rests on those is unknown or refused. */
#pragma once

#include "rpgmaker/stock/stock.h"

/* Gives a loaded model these engines' rules and caps, and XP's members. */
void stored_load(struct model *model);
/* Adds what these engines keep in fields of their own. node is NULL for an actor that the game has
 * not built yet. */
void stored_actor_load(struct model *model, struct node *node, struct actor *actor);
/* In seconds, or NaN. */
double stored_playtime(struct model *model);
/* Refuses a verb that would need the engine's rules. */
rpg_status stored_admit(struct model *model, const char *verb, rpg_error *err);

/* The fields of a Game_Actor. */
enum { STORED_SLOTS = 5 };
extern const char *const stored_slot_keys[STORED_SLOTS];
/* XP calls MP "SP". */
const char *stored_mp_key(const struct model *model);

/* The rest is for this folder. */

extern const struct rules stored_rules;

/* Writes the changes that are laid out in these engines' own way, and marks them as stored. */
void stored_write(struct model *model);

/* The total that a level needs, from the actor's @exp_list. NaN for a level that it cannot have. */
double stored_exp_for_level(struct model *model, int actor, int level);
int stored_max_level(struct model *model, const struct actor *actor);
bool stored_on_curve(struct model *model, const struct actor *actor);
/* ACTION_CHANGE_LEVEL and ACTION_CHANGE_EXP */
rpg_status stored_grow(const struct call *call);

int stored_slot_type(struct model *model, int actor, size_t slot);
bool stored_slot_is_fixed(struct model *model, int actor, size_t slot);
/* NULL if the menu would make this ACTION_CHANGE_EQUIP, whatever the bag holds. */
const char *stored_gear_objection(struct model *model, const struct actor *actor,
                                  const struct action *change);
/* ACTION_CHANGE_EQUIP and ACTION_CLEAR_EQUIPMENTS */
rpg_status stored_change_equip(const struct call *call);
rpg_status stored_clear_equipments(const struct call *call);
