/* Whose rules a command follows, and the wait for a game's scripts. */
#pragma once

#include <rpgkit/doc.h>
#include <rpgkit/game.h>

/* A row for a command's options. */
/* clang-format off */
#define OPTION_RULES(name)                                                                         \
    { "rules", 0, "WHOSE", "game (its own scripts; the default if it has them) or stock",          \
      .value = &(name), .choices = rules_names }
/* clang-format on */

/* By rpg_rules, and then NULL. */
extern const char *const rules_names[];

/* Opens a game under the rules that one of rules_names stands for, or with NULL its default. A long
 * wait for its scripts is shown on a terminal. */
rpg_status open_with_rules(const char *path, const char *name, rpg_game **out, rpg_error *err);

/* Whether a report lacks its computed values because the game's scripts did not answer. */
bool rules_failed(const rpg_doc *report);
