/* Which equipment an actor can wear, and where. */
#pragma once

#include "rpgmaker/rules/actor.h"

/* The equipment type of a slot, counted from 0; 0 past the last slot. */
int actor_slot_type(const struct catalog *catalog, const struct actor *actor, size_t slot);

enum gear_verdict {
    GEAR_FITS,
    GEAR_WRONG_SLOT,
    GEAR_WRONG_TYPE, /* No trait grants its weapon type or armor type. */
    GEAR_SEALED,
};

/* Game_BattlerBase.canEquip. Whatever the slot. */
enum gear_verdict gear_judge_wearer(const struct catalog *catalog, const struct actor *actor,
                                    const struct record *gear);
enum gear_verdict gear_judge(const struct catalog *catalog, const struct actor *actor, size_t slot,
                             const struct record *gear);

/* The record that locks or seals a slot against the menu, or NULL. */
const struct record *actor_slot_blocker(const struct catalog *catalog, const struct actor *actor,
                                        size_t slot);

struct worn worn_of(const struct record *gear);

/* Game_Actor.initEquips. Puts on a list of ids as Actors.json has them, checking nothing: an id is
 * a weapon's if its slot, as it is with nothing on, holds weapons. */
void actor_dress(struct arena *arena, const struct catalog *catalog, struct actor *actor,
                 const int *ids, size_t count);

/* Game_Actor.releaseUnequippableItems. Takes off, and destroys, whatever does not fit, as the
 * engine does to a new actor. */
void actor_strip_unfit(const struct catalog *catalog, struct actor *actor);

/* Both of those. Where the engine returns unfit gear, it is listed in the actor's unworn. */
void actor_outfit(struct arena *arena, const struct catalog *catalog, struct actor *actor,
                  const int *ids, size_t count);

/* Game_Actor.setup. An actor as the engine builds one at first mention. False if there is no such
 * record. */
bool actor_create(struct arena *arena, const struct catalog *catalog, int id, struct actor *out);
