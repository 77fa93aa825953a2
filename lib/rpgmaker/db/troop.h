/* Reading a troop into the struct that the rules use. */
#pragma once

#include "rpgmaker/db/game.h"
#include "rpgmaker/rules/troop.h"

/* Sets up the troop that a typed name or id stands for. It lasts as long as the arena and the
 * game. Fails, with the cause, if there is none or Troops.json or Enemies.json cannot be read. */
rpg_status troop_read(rpg_game *game, const char *name, struct arena *arena, struct troop *out,
                      rpg_error *err);

struct troop_page troop_page_read(struct json page);
