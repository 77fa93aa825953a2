/* Event commands in words, as the editor shows them. The wording is in the command table. */
#pragma once

#include "rpgmaker/db/game.h"
#include "schema/walk.h"

/* Where names come from. Any of these may be absent. */
struct command_scope {
    rpg_game *game;
    struct json map;
    struct json troop;
};

/* Each adds one element of a list. What is unknown or misshapen is shown as it is stored. */
void word_command(const struct command_scope *scope, struct json value, struct buffer *out);
void word_step(const struct command_scope *scope, struct json value, struct buffer *out);

/* A command of the list that a walk is in. Adds nothing if it is absent, or too long to quote. */
void word_walked_command(const struct walker *walker, struct json value, struct buffer *out);
