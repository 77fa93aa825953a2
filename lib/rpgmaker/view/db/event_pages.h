/* The "pages" of an event, a common event or a troop, with their commands in words. */
#pragma once

#include "base/doc.h"
#include "rpgmaker/db/command_words.h"

/* Adds "route" and "commands" to a page's entry. */
void page_add_commands(const struct command_scope *scope, struct json page, struct doc entry);

/* Adds a condition's words to a list, and empties them. */
void page_add_condition(struct doc list, struct buffer *words);

/* Adds nothing for a record that has no commands. */
void record_add_pages(rpg_game *game, rpg_table table, struct json record, struct doc report);
