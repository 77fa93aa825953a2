/* Which records a text that is meant for a plugin or a script could name. */
#pragma once

#include "rpgmaker/db/game.h"

/* A set of tables has a bit for each. */
enum { EVERY_TABLE = (1 << TABLE_FILE_COUNT) - 1 };

/* Takes the next run of letters and digits off some JSON. It is empty at the end. */
struct slice take_word(struct slice *text);

enum { SHORTEST_NOUN = 3 }; /* In bytes. */

/* For each of a noun's first bytes, the tables with a noun that has it. That rules out most texts.
 */
struct noun_filter {
    unsigned tables[SHORTEST_NOUN][UINT8_MAX + 1];
};

/* The filter must be zeroed. */
void noun_filter_fill(struct noun_filter *filter);

/* The tables that a text speaks of, as "<Learn Skill: 5>" does of skills. */
unsigned tables_spoken_of(const struct noun_filter *filter, struct slice text);

/* The tables from which a script takes a record by anything but a plain number. */
unsigned tables_computed(struct slice script);

/* The tables whose records may be put into play by the plugins that have this name, or this word in
 * their code. All of them, if that cannot be told. kept has a number for each plugin, zeroed at
 * first, so that none is read twice. */
unsigned tables_of_plugins(rpg_game *game, struct slice word, unsigned *kept);
