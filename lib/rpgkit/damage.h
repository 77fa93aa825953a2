/* How hard each side of a battle hits the other. */
#ifndef RPGKIT_DAMAGE_H
#define RPGKIT_DAMAGE_H

#include <rpgkit/save.h>

RPG_BEGIN_DECLS

/* Each HP-damage attack and skill of a party on a troop, which is given by id or name, and of the
 * troop on the party. The party is that of a save of this game, with its pending edits, or the
 * starting party if save is NULL. The game's own scripts give the numbers: without them this is
 * RPG_ERR_REFUSED. On success the caller owns *out; on failure it is NULL. A number that cannot be
 * known is null. Where a formula fails, "problem" gives the cause, the range is null, and "base" is
 * what the game deals all the same. dbinfo-json(5) describes each key.
 *   {"troop": {"id", "name"}, "rules", "notes",
 *    "hits": [{"user": {"side", "index", "name"}, "target": {"side", "index", "name", "hp"},
 *              "skill": {"id", "name"}, "base", "min", "max", "critical", "critical_chance",
 *              "hit", "repeats", "hits_to_kill", "random", "problem"}]} */
RPG_API rpg_status rpg_info_damage(rpg_game *game, rpg_save *save, const char *name, rpg_doc **out,
                                   rpg_error *err);

RPG_END_DECLS

#endif
