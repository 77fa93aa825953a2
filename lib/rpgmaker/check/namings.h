/* Which records a text that is meant for a plugin or a script could name. */
#pragma once

#include "rpgmaker/db/game.h"

/* A set of tables has a bit for each. */
enum { EVERY_TABLE = (1 << TABLE_FILE_COUNT) - 1 };

/* Takes the next run of letters and digits off some JSON. It is empty at the end. */
struct slice take_word(struct slice *text);

/* The tables that a text speaks of, as "<Learn Skill: 5>" does of skills. */
unsigned tables_spoken_of(struct slice text);

/* The tables from which a script takes a record by anything but a plain number. */
unsigned tables_computed(struct slice script);

/* The tables whose records may be put into play by the plugins that have this name, or this word in
 * their code. All of them, if that cannot be told. kept has a number for each plugin, zeroed at
 * first, so that none is read twice. */
unsigned tables_of_plugins(rpg_game *game, struct slice word, unsigned *kept);
