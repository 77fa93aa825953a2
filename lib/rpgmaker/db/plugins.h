/* A game's plugin settings: the list in js/plugins.js, read as data. */
#pragma once

#include "rpgmaker/db/game.h"

#define PLUGIN_FILE "../js/plugins.js"

/* Adds the array that a script assigns to a variable. Comments and trailing commas become spaces,
 * and keys and strings get double quotes. Lines keep their numbers, and so do columns where the
 * literal was JSON already. What is no literal is copied, for the JSON parser to reject. */
void literal_to_json(struct slice script, const char *variable, struct buffer *out);

void plugin_file_read(const struct source *source, struct data_file *file);

/* The functions below take a NULL game as one in which nothing is known. */

/* Every entry, enabled or not. Absent if the file is not there, or cannot be read. */
struct json plugin_list(rpg_game *game);

/* The entry of an enabled plugin, or absent. */
struct json plugin_find(rpg_game *game, const char *name);

/* A plugin's parameter as a number, or NaN. With inner, the parameter is a structure, which is
 * stored as JSON inside a string, and inner is its key. */
double plugin_number(struct arena *arena, struct json plugin, const char *parameter,
                     const char *inner);
/* The same as text, or NULL. */
const char *plugin_text(struct arena *arena, struct json plugin, const char *parameter,
                        const char *inner);
