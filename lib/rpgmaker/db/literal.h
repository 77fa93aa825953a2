/* JavaScript's array and object literals, respelt as JSON. Nothing is run. */
#ifndef RPG_RPGMAKER_DB_LITERAL_H
#define RPG_RPGMAKER_DB_LITERAL_H

#include "base/buffer.h"

/* Adds the array that a script assigns to a variable. Comments and trailing commas become spaces,
 * and keys and strings get double quotes. Lines keep their numbers, and so do columns where the
 * literal was JSON already. What is no literal is copied, for the JSON parser to reject. */
void literal_to_json(struct slice script, const char *variable, struct buffer *out);

#endif
